import { Readable } from 'node:stream';
import type { Store, Write } from '../basics/store.ts';
import type { TableSpec } from '../template/deployment.ts';
import { type ActionName, type Callback, type Input, options, perform, type Row } from './dynalite.ts';
import { requireWithinLimits } from './row-limits.ts';

export interface RowChange {
  readonly table: TableSpec;
  readonly before?: Row;
  readonly after?: Row;
}

/** What an action would do. Nothing is stored until the draft is committed. */
export interface Draft {
  readonly output: object;
  readonly writes: Write[];
  readonly change: RowChange;
}

type Range = Partial<Record<'gt' | 'gte' | 'lt' | 'lte', string>> & { reverse: boolean; limit: number };

export const rowsPrefix = (table: TableSpec) => `rows!${table.id}!`;

/** Runs a dynalite action against the stored rows, and collects its writes instead of making them. */
export async function draft(
  store: Store,
  table: TableSpec,
  action: ActionName,
  input: Input,
): Promise<Draft> {
  const writes: Write[] = [];
  let before: Row | undefined;
  let after: Row | undefined;

  const section = (prefix: string, onPut?: (row: Row) => void) => ({
    // No lock is needed, since writes already run one at a time.
    lock: (_key: string, run: (release: (done: unknown) => unknown) => void) => run((done) => done),
    get(key: string, done: Callback<Row>) {
      before = store.db.getSync(prefix + key) as Row | undefined;
      done(null, before);
    },
    put(key: string, value: Row, done: Callback) {
      writes.push({ type: 'put', key: prefix + key, value });
      onPut?.(value);
      done(null);
    },
    del(key: string, done: Callback) {
      writes.push({ type: 'del', key: prefix + key });
      done(null);
    },
    createValueStream: (range: Range) => Readable.from(store.db.values(within(prefix, range))),
  });

  const output = await perform(action, input, {
    options,
    getTable: (name: string, done: Callback<object>) => done(null, { ...table, TableName: name }),
    getIndexDb: (_kind: string, _table: string, index: string) => section(`index!${table.id}!${index}!`),
    getItemDb: () =>
      section(rowsPrefix(table), (row) => {
        after = row;
      }),
  });
  if (after) requireWithinLimits(table, after);
  return { output, writes, change: { table, before, after } };
}

function within(prefix: string, range: Range): Range {
  const prefixed = { ...range };
  for (const bound of ['gt', 'gte', 'lt', 'lte'] as const) {
    if (range[bound] !== undefined) prefixed[bound] = prefix + range[bound];
  }
  return prefixed;
}
