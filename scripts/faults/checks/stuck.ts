import { keys } from '../../../functions/app/basics/storage/keys.ts';
import { activeStepOf, awaitedChildOf, type Item, isFinal } from '../../../functions/domain/items/item.ts';
import { dataOf, itemsOf, overdueJobsOf, type RunRecord, rowsOf } from '../record.ts';

/** Each item has ended, is blocked, or awaits someone who has been asked. No work is left over. */
export function* stuckItems(record: RunRecord) {
  const items = new Map(itemsOf(record).map((item) => [item.id, item]));
  const watched = new Set(
    rowsOf(record, 'engineDue')
      .filter(({ dueAt }) => dueAt)
      .map(({ pk }) => pk),
  );
  const inInboxes = new Set(
    dataOf(record, 'task')
      .filter(({ turn }) => turn)
      .map(({ itemId }) => itemId),
  );

  function* faultsOf(item: Item): Generator<string, void, void> {
    const active = activeStepOf(item);
    const isWatched = watched.has(keys.engineDue(item.id).pk);
    if (isFinal(item)) {
      if (item.status === 'done' && !item.certificate && !item.parent) yield 'is done, with no certificate';
      if (isWatched) yield 'has ended, and its run has not finished';
      if (inInboxes.has(item.id)) yield 'has ended, and is still in an inbox';
      return;
    }
    if (!active) return yield `is ${item.status}, with no step`;
    const parent = item.parent && items.get(item.parent.itemId);
    if (item.parent && (!parent || awaitedChildOf(parent) !== item.id)) yield 'has outlived its parent';
    if (!isWatched) yield 'would never be swept';
    if (!record.mailedAbout.has(item.id)) yield 'waits, and nobody was told';
    if (item.blocked) return;
    if (!active.visit.openedAt) yield 'is at a step that was never opened';
    if (active.visit.stampId) yield 'has a stamp that never settled';
    if (active.step.kind === 'approve' && !inInboxes.has(item.id)) yield 'is in no inbox';
    if (active.step.kind === 'subflow' && !items.get(awaitedChildOf(item) ?? '')?.run?.visit)
      yield 'waits for a child that is not running';
  }

  for (const item of items.values()) {
    for (const fault of faultsOf(item)) yield `${item.title} (${item.id}) ${fault}`;
  }
  yield* record.abandoned;
  for (const { phases, failedItemIds } of dataOf(record, 'rebuild')) {
    if (phases.length > 0) yield `A rebuild stopped in its phase ${phases[0]}`;
    for (const id of failedItemIds) yield `${id} was never rebuilt`;
  }
  for (const { id, work } of overdueJobsOf(record)) yield `The ${work.kind} job ${id} was never done`;
}
