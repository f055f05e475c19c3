import type { Item } from '../../../domain/items/item.ts';
import { isUnsettled } from '../../../domain/work/handoffs/handoff.ts';
import type { Handoff } from '../../../domain/work/handoffs/handoff-record.ts';
import { keyIn, partitions } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';

/** A hand-off is in the list of its state, and in that of the unsettled until it is paid or withdrawn. */
export function updateHandoffLists(
  tx: Transaction,
  { id: itemId, projectId, queue }: Item,
  before: Handoff | undefined,
  after: Handoff,
): void {
  const { id: handoffId, product } = after;
  const listsOf = (handoff: Handoff) => [
    handoff.state,
    ...(isUnsettled(handoff) ? (['unsettled'] as const) : []),
  ];
  const [was, is] = [before ? listsOf(before) : [], listsOf(after)];
  for (const list of was.filter((one) => !is.includes(one)))
    tx.remove(keyIn(partitions.handoffsIn(projectId, list), handoffId));
  for (const list of is.filter((one) => !was.includes(one)))
    tx.overwrite(keyIn(partitions.handoffsIn(projectId, list), handoffId), {
      itemId,
      handoffId,
      product,
      queue,
    });
}
