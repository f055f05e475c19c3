import { limits } from '../../../contract/limits.ts';
import type { ItemFilters } from '../../../contract/lists.ts';
import { later } from '../../../domain/basics/time.ts';
import { seesAllItems } from '../../../domain/items/guards.ts';
import type { CounterRow } from '../../../domain/records/search/counters.ts';
import { countersOf, negated, statsOf } from '../../../domain/records/search/counters.ts';
import { isInView } from '../../../domain/records/search/filters.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { partitions } from '../../basics/storage/keys.ts';
import { readAll } from '../../basics/storage/paging.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { passedDeadlines } from './scanning.ts';
import { findCards, openView } from './search.ts';
import type { View } from './sources.ts';
export const getStats: Operation<'getStats'> = async (call, { params: { projectId }, query }) => {
  const { tx } = call;
  const { windowDays, ...filters } = query;
  const view = await openView(call, projectId);
  const firstDay = later(tx.now, { days: -windowDays }).slice(0, 10);
  const seesAll = seesAllItems(view.principal, projectId);
  const { counters, isExact } = seesAll
    ? await storedCounters(tx, projectId, firstDay)
    : await visibleCounters(call, view, filters);
  const wanted = counters.filter(
    ({ queue, day = firstDay }) => day >= firstDay && isInView(queue, filters, view.policy),
  );
  return { scope: seesAll ? 'all' : 'visible', isExact, ...statsOf(wanted, windowDays) };
};

/** The counters, with the deadlines that have passed since they were written. */
async function storedCounters(
  tx: Transaction,
  projectId: string,
  firstDay: string,
): Promise<{ counters: CounterRow[]; isExact: boolean }> {
  const [counts, times, passed] = await Promise.all([
    readAll(tx.store, partitions.counts(projectId)),
    readAll(tx.store, partitions.approvalTimes(projectId), firstDay),
    passedDeadlines(tx, projectId, limits.countedRows),
  ]);
  const since = passed.rows.flatMap(({ data: { card, at } }) => [
    ...countersOf(card, tx.now),
    ...negated(countersOf(card, at)),
  ]);
  return { counters: [...counts, ...times, ...since], isExact: passed.last === undefined };
}

async function visibleCounters(
  call: Call,
  view: View,
  filters: ItemFilters,
): Promise<{ counters: CounterRow[]; isExact: boolean }> {
  const { cards, isExact } = await findCards(call, view, filters);
  return { counters: cards.flatMap((card) => countersOf(card, call.tx.now)), isExact };
}
