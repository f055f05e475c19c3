import type { MissingItem } from '../../../contract/exports.ts';
import type { Item } from '../../../domain/items/item.ts';
import { type KeptFile, missingItemOf } from '../../../domain/records/exports/export.ts';
import { BrokenLink } from '../../../evidence/broken-link.ts';
import { keys } from '../../basics/storage/keys.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { packHeadOf } from '../evidence/pack-head.ts';
import { ItemFailure, isOutage } from './faults.ts';
import { type GatheredFile, gatherItem, type ItemFile, streamItem } from './item-files.ts';
import { childIdsOf, comesWithAncestor, type ExportContext } from './selection.ts';

/** What became of one item. `large` waits for a part of its own, and `repeat` comes with an ancestor. */
export type Taken =
  | { kind: 'large' | 'repeat' }
  | { kind: 'gathered'; files: GatheredFile[]; childIds: string[] }
  | { kind: 'streamed'; files: ItemFile[]; zip: KeptFile; childIds: string[] }
  | { kind: 'missing'; missing: MissingItem; item?: Item; childIds: string[] };

export interface ItemToTake {
  itemId: string;
  /** True if the item is exported as its parent's child, and not because the filters selected it. */
  isBrought: boolean;
  /** Present while the part is empty, so that a large pack can be the whole of it. */
  keep?(pack: AsyncIterable<Uint8Array>): Promise<KeptFile>;
}

export async function takeItem(context: ExportContext, wanted: ItemToTake): Promise<Taken> {
  const { itemId } = wanted;
  const givenUp = context.exported.givenUp?.find((one) => one.itemId === itemId);
  const known: { item?: Item; childIds: string[] } = { childIds: [] };
  const leaveOut = (fault: MissingItem): Taken => ({
    kind: 'missing',
    missing: missingItemOf(fault, known.item),
    ...known,
  });
  try {
    const tx = new Transaction(context.services.store);
    const item = await tx.require(keys.item(itemId));
    known.item = item;
    if (!wanted.isBrought && (await comesWithAncestor(context, item))) return { kind: 'repeat' };
    const childIds = await childIdsOf(context, item);
    known.childIds = childIds;
    if (givenUp) return leaveOut(givenUp);

    const head = packHeadOf(item, tx.now);
    const files = await gatherItem(context.services, item, head);
    if (files) return { kind: 'gathered', files, childIds };
    if (!wanted.keep) return { kind: 'large' };
    await context.noteStreaming(itemId);
    return { kind: 'streamed', ...(await streamItem(context.services, item, head, wanted.keep)), childIds };
  } catch (error) {
    if (error instanceof BrokenLink) {
      const code = error.code === 'too_large' ? error.code : 'evidence_broken';
      return leaveOut({ itemId, code, message: error.message });
    }
    if (givenUp && !isOutage(error)) return leaveOut(givenUp);
    throw new ItemFailure(itemId, error);
  }
}
