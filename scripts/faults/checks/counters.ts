import { isDeepStrictEqual } from 'node:util';
import { activeStepOf, type Item } from '../../../functions/domain/items/item.ts';
import { dataOf, itemsOf, type RunRecord } from '../record.ts';

export function countBy<Thing>(things: Thing[], keyOf: (thing: Thing) => string | undefined) {
  const counts: Record<string, number> = {};
  for (const key of things.flatMap((thing) => keyOf(thing) || []).sort())
    counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

/** The statistics, the lists' cards, the ringi numbers and the change feed agree with the items themselves. */
export function* wrongCounters(record: RunRecord) {
  const items = itemsOf(record);
  for (const [projectId, stats] of Object.entries(record.stats)) {
    const counted: Record<string, unknown> = {
      byStatus: stats.byStatus,
      byQueue: stats.byQueue,
      waiting: Object.fromEntries(stats.stages.map((one) => [`${one.routeId} ${one.stageId}`, one.waiting])),
      blocked: stats.blocked,
      approved: stats.timeToApprove.count,
    };
    for (const [name, figure] of Object.entries(
      recount(items.filter((item) => item.projectId === projectId)),
    )) {
      if (isDeepStrictEqual(counted[name], figure)) continue;
      yield `${name} is ${JSON.stringify(counted[name])}, and a recount gives ${JSON.stringify(figure)}`;
    }
  }

  const statuses = new Map(items.map(({ id, status }) => [id, status]));
  for (const { itemId, card } of dataOf(record, 'listed')) {
    if (card.status !== statuses.get(itemId)) yield `A list has ${itemId} as ${card.status}`;
  }

  const numbers = items.flatMap(({ number }) => number ?? []);
  if (new Set(numbers).size < numbers.length) yield 'Two items have the same number';

  const inFeed = countBy(dataOf(record, 'change'), ({ itemId, revision }) => `${itemId} ${revision}`);
  for (const { entry } of dataOf(record, 'transition')) {
    const times = inFeed[`${entry.itemId} ${entry.sequence}`] ?? 0;
    if (times !== 1) yield `Revision ${entry.sequence} of ${entry.itemId} is in the feed ${times} times`;
  }
}

function recount(items: Item[]) {
  const stageOf = (item: Item) => {
    const active = activeStepOf(item);
    return active && `${(active.run.route ?? active.run.definition)?.id} ${active.step.id}`;
  };
  return {
    byStatus: countBy(items, ({ status }) => status),
    byQueue: countBy(items, ({ queue }) => queue),
    waiting: countBy(items, stageOf),
    blocked: items.filter(({ blocked }) => blocked).length,
    approved: items.filter(({ status, parent }) => (status === 'done' || status === 'approved') && !parent)
      .length,
  };
}
