import { exportLimits, limits } from '../../../contract/limits.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { dayOf } from '../../../domain/basics/values/dates.ts';
import {
  cellsOf,
  headingsOf,
  searchColumns,
  usualLanguageOf,
} from '../../../domain/records/exports/item-columns.ts';
import type { Operation } from '../../basics/call.ts';
import { csvFile } from '../../basics/csv.ts';
import { rebuildOf } from '../../policy/rebuild-start.ts';
import { findItemIds, openView, readFound } from '../search/search.ts';
import { isRebuildingLists } from './rebuilding.ts';

/** These read what the rebuild derives. */
const derivedFilters = [
  'q',
  'counterparty',
  'dateFrom',
  'dateTo',
  'amountMin',
  'amountMax',
  'blocked',
] as const;

export const getItemsCsv: Operation<'getItemsCsv'> = async (call, { params: { projectId }, query }) => {
  const { language, separator, ...filters } = query;
  const view = await openView(call, projectId);
  const { principal, policy } = view;
  const isDerived = derivedFilters.some((name) => filters[name] !== undefined);
  if (isDerived && isRebuildingLists(await rebuildOf(call.tx, projectId))) {
    throw new Refusal(
      'busy',
      'The search is being brought up to date, so the file could lack items. Try again shortly.',
    );
  }
  const { itemIds, last } = await findItemIds(call, view, filters, {
    limit: exportLimits.csvItems,
    mostRows: exportLimits.searchedRows,
  });
  if (last) throw tooMuch(itemIds.length);

  const columns = searchColumns(policy, language ?? usualLanguageOf(principal, policy));
  const table = [headingsOf(columns)];
  for (let start = 0; start < itemIds.length; start += limits.pageSize) {
    const page = itemIds.slice(start, start + limits.pageSize);
    // A separate transaction for each page, since a transaction keeps in memory every row that it has read.
    const items = await call.apart((reading) => readFound(reading, view, filters, page));
    table.push(...items.map((item) => cellsOf(columns, item)));
  }
  return csvFile(`${projectId}-items-${dayOf(call.tx.now, policy.timezone)}`, table, separator);
};

function tooMuch(found: number): Refusal {
  const { csvItems, searchedRows } = exportLimits;
  return new Refusal(
    'limit_exceeded',
    found === csvItems
      ? `A CSV file holds at most ${csvItems} items. Narrow the search, as with dateFrom and dateTo.`
      : `A CSV file is searched from at most ${searchedRows} items. Give a queue or unfinished statuses, or export a period.`,
    { details: { limit: 'csvItems', most: csvItems } },
  );
}
