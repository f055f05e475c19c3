import { deadlinesOf } from '../../domain/approval/deadlines.ts';
import { backOff, earliest, later } from '../../domain/basics/time.ts';
import { activeStepOf, type Item } from '../../domain/items/item.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

/** Sets when the sweep starts a new execution, if the state machine has not reported by then. */
export function expectEngine(
  tx: Transaction,
  itemId: string,
  { afterSeconds = 0, recoveries = 0 } = {},
): void {
  const dueAt = backOff(later(tx.now, { seconds: afterSeconds }), recoveries);
  tx.overwrite(keys.engineDue(itemId), { recoveries }, { dueAt });
}

/** A blocked step is looked at again on every pass of the sweep, and an open one daily or at its next deadline. */
export function scheduleReview(tx: Transaction, item: Item): void {
  const key = keys.reviewDue(item.id);
  const active = activeStepOf(item);
  if (!active?.visit.openedAt) {
    tx.remove(key);
    return;
  }
  const { overdue, escalation } = deadlinesOf(active);
  const dueAt = item.blocked ? tx.now : earliest(later(tx.now, { days: 1 }), overdue, escalation);
  tx.overwrite(key, { itemId: item.id }, { dueAt });
}
