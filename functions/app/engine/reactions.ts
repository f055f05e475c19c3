import { awaitedChildOf, type Item } from '../../domain/items/item.ts';
import type { RecordedChange } from '../../domain/items/transition.ts';
import { addJob } from '../basics/jobs.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { expectEngine, scheduleReview } from '../items/timers.ts';

/** Sets when the sweep checks that the state machine is running, and when it next reviews the step. */
export function setTimers(tx: Transaction, { before, item, transition: { signals } }: RecordedChange): void {
  if (signals.start || signals.wake) expectEngine(tx, item.id);
  if (reviewStateOf(before) !== reviewStateOf(item)) scheduleReview(tx, item);
}

function reviewStateOf(item: Item | undefined): 'none' | 'open' | 'blocked' {
  if (!item?.run?.visit?.openedAt) return 'none';
  return item.blocked ? 'blocked' : 'open';
}

/** A child that ends tells its parent, and a parent that stops waiting tells its child. */
export function tellParentOrChild(tx: Transaction, { before, item }: RecordedChange): void {
  if (item.parent && before?.run?.visit && !item.run?.visit) {
    addJob(tx, { kind: 'follow', itemId: item.parent.itemId, relativeId: item.id });
  }
  const childId = before && awaitedChildOf(before);
  if (childId && childId !== awaitedChildOf(item))
    addJob(tx, { kind: 'follow', itemId: childId, relativeId: item.id });
}
