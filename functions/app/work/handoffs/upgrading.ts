import type { Item } from '../../../domain/items/item.ts';
import { isUnsettled } from '../../../domain/work/handoffs/handoff.ts';
import { matchesRef } from '../../../domain/work/handoffs/handoff-refs.ts';
import { troubleOf } from '../../../domain/work/handoffs/trouble.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';

/** Lists the unsettled hand-offs of an item of 0.1.0, and notes on the item those that need a person. */
export async function upgradeHandoffs(tx: Transaction, item: Item): Promise<Item> {
  if (!item.handoffs) return item;
  const { id: itemId, projectId, queue } = item;
  const handoffs = await Promise.all(
    item.handoffs.map(async (ref) => {
      const { id: handoffId, product } = ref;
      const row = await tx.get(keys.handoff(itemId, handoffId));
      const handoff = row && (await matchesRef(ref, row)) ? row : undefined;
      // A row that is missing or fails its check is listed too, so that the list reports it as tampered.
      if (!handoff || isUnsettled(handoff)) {
        const key = keyIn(partitions.handoffsIn(projectId, 'unsettled'), handoffId);
        tx.overwrite(key, { itemId, handoffId, product, queue });
      }
      return { ...ref, trouble: handoff && troubleOf(handoff) };
    }),
  );
  return { ...item, handoffs };
}
