import Big from 'big.js';
import type { Labels, Language } from '../../../contract/primitives.ts';
import { type Cell, clockIn } from '../../basics/csv-table.ts';
import { labelIn } from '../../basics/labels.ts';
import { fieldOf, isBlank, shorten } from '../../basics/values/reading.ts';
import { languageOfReader } from '../../directory/locale.ts';
import type { Principal } from '../../directory/principal.ts';
import { activeStepOf, hasPassed, type Item } from '../../items/item.ts';
import { type Policy, queueOf } from '../../policy/policy.ts';
import { headings, provisionalStatusNames, statusNames } from './wording.ts';

export interface Column<Row> {
  heading: string;
  cell(row: Row): Cell;
}

export function headingsOf<Row>(columns: Column<Row>[]): Cell[] {
  return columns.map(({ heading }) => heading);
}

export function cellsOf<Row>(columns: Column<Row>[], row: Row): Cell[] {
  return columns.map(({ cell }) => cell(row));
}

export function usualLanguageOf(principal: Principal, policy: Policy): Language {
  return languageOfReader(principal.kind === 'person' ? principal.person : {}, policy.language);
}

export function columnsIn<Row>(language: Language) {
  return (name: keyof typeof headings, cell: Column<Row>['cell']): Column<Row> => ({
    heading: headings[name][language],
    cell,
  });
}

/** What a bookkeeper looks a record up by. */
export function recordColumns(policy: Policy, language: Language): Column<Item>[] {
  const column = columnsIn<Item>(language);
  // A subflow's child has its parent's amount, which a sum must not count twice.
  const amountColumn: typeof column = (name, cell) =>
    column(name, (item) => (item.parent ? undefined : cell(item)));
  return [
    column('number', ({ number }) => number),
    column('date', ({ search }) => search.date),
    column('counterparty', ({ search: { counterparty, counterpartyLabel: label } }) =>
      label ? labelIn(language, label) : counterparty,
    ),
    amountColumn('amount', ({ search }) => search.amount && new Big(search.amount)),
    amountColumn('currency', ({ search }) => search.amount && policy.currency),
    amountColumn('otherAmount', (item) => otherAmountOf(item, policy)),
    column('title', ({ title }) => title),
    column('status', (item) => statusOf(item)[language]),
    column('itemId', ({ id }) => id),
  ];
}

export function searchColumns(policy: Policy, language: Language): Column<Item>[] {
  const column = columnsIn<Item>(language);
  const localTime = clockIn(policy.timezone);
  const time = (
    name: keyof typeof headings,
    instantOf: (item: Item) => string | undefined,
  ): Column<Item> => ({
    heading: `${headings[name][language]} (${policy.timezone})`,
    cell: (item) => {
      const instant = instantOf(item);
      return instant && localTime(instant);
    },
  });
  return [
    ...recordColumns(policy, language),
    column('externalRef', ({ externalRef }) => externalRef),
    column('queue', ({ queue }) => queue && labelIn(language, queueOf(policy, queue)?.name ?? queue)),
    column('step', (item) => {
      const step = activeStepOf(item)?.step;
      return step?.names?.[language] ?? step?.name;
    }),
    column('requester', ({ requestedBy }) => requestedBy.name),
    column('assignee', ({ assignee }) => assignee?.name),
    time('filedAt', ({ createdAt }) => createdAt),
    time('dueAt', ({ dueAt }) => dueAt),
    time('passedAt', ({ run }) => run?.endedAt),
    column('parentId', ({ parent }) => parent?.itemId),
  ];
}

function statusOf(item: Item): Required<Labels> {
  const isProvisional = hasPassed(item) && item.run?.override?.outcome === 'provisional';
  if (!isProvisional) return statusNames[item.status];
  return provisionalStatusNames[item.status === 'done' ? 'done' : 'approved'];
}

/**
 * An amount that is in another currency or cannot be read, as typed. It has its own column, so that it is neither
 * summed nor taken for empty.
 */
function otherAmountOf({ search, fields, queue }: Item, policy: Policy): string | undefined {
  const amount = fieldOf(fields, queueOf(policy, queue)?.search?.amount ?? 'amount');
  if (search.amount !== undefined || isBlank(amount)) return undefined;
  const entered = [amount, fieldOf(fields, 'currency')].filter((value) => !isBlank(value));
  return shorten(
    entered.map((value) => (typeof value === 'string' ? value : JSON.stringify(value))).join(' '),
  );
}
