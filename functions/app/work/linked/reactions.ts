import { isFinal } from '../../../domain/items/item.ts';
import type { RecordedChange } from '../../../domain/items/transition.ts';
import { addJob } from '../../basics/jobs.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';

/** When an item that fills a step of a linked case ends, the case records that. */
export function advanceLinkedCase(tx: Transaction, { before, item, transition }: RecordedChange): void {
  if (!item.linkedTo || !isFinal(item) || item.status === before?.status) return;
  addJob(tx, {
    kind: 'advancePlan',
    itemId: item.linkedTo.itemId,
    childId: item.id,
    endedById: transition.entry.actor.id,
  });
}
