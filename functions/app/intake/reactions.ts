import { type Item, isAtIntake, outstandingOf } from '../../domain/items/item.ts';
import type { RecordedChange } from '../../domain/items/transition.ts';
import { keyIn, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

/** Lists the item under each item that it waits for, so that the end of one can reach it. */
export function updateDependents(tx: Transaction, { before, item: after }: RecordedChange): void {
  const awaitedBy = (item?: Item) => (item && isAtIntake(item) ? outstandingOf(item) : []);
  const [was, is] = [awaitedBy(before), awaitedBy(after)];
  const keyOf = (otherId: string) => keyIn(partitions.dependents(after.projectId, otherId), after.id);
  for (const id of was.filter((one) => !is.includes(one))) tx.remove(keyOf(id));
  for (const id of is.filter((one) => !was.includes(one))) tx.overwrite(keyOf(id), { itemId: after.id });
}
