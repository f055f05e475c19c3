import { hasPassed, isFinal } from '../../../domain/items/item.ts';
import type { RecordedChange } from '../../../domain/items/transition.ts';
import { addJob } from '../../basics/jobs.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';

export function sealAndRetain(tx: Transaction, { item }: RecordedChange): void {
  const { id: itemId, revision: sequence } = item;
  addJob(tx, { kind: 'seal', itemId, sequence });
  // Each new bundle is locked until a later date than the last, so the documents' lock is extended to match.
  if (hasPassed(item) || isFinal(item)) addJob(tx, { kind: 'retain', itemId });
}
