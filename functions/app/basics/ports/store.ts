import type { Instant } from '../../../contract/primitives.ts';
import type { RowType } from '../storage/row-types.ts';

/** Rows of one type, in order of their sort key. `data` is never set: it only carries the type. */
export interface Partition<Data> {
  pk: string;
  type: RowType;
  data?: Data;
}

export interface Key<Data> extends Partition<Data> {
  sk: string;
}

export interface Row<Data> {
  sk: string;
  data: Data;
  /** New at every write. */
  etag: string;
  dueAt?: Instant;
}

export interface Timers {
  /** When the sweep should look at the row. */
  dueAt?: Instant;
  /** When DynamoDB may delete the row. No rule may rely on it, since deletion can be days late. */
  discardAt?: Instant;
}

export type Expectation = 'anything' | 'absent' | { etag: string };

export type Write = { key: Key<unknown>; expect: Expectation } & (
  | ({ op: 'put'; data: unknown } & Timers)
  | { op: 'remove' }
  | { op: 'check' }
);

export interface Range {
  limit: number;
  after?: string;
  descending?: boolean;
}

export interface Rows<Data> {
  rows: Row<Data>[];
  /** The sort key to go on from, if there may be more. */
  last?: string;
}

/**
 * A commit lost to another writer, or what was read is stale. Nothing was written, so the command can be tried again.
 */
export class Conflict extends Error {
  override readonly name = 'Conflict';
}

/** Every read but `due` is strongly consistent. */
export interface Table {
  get<Data>(key: Key<Data>): Promise<Row<Data> | undefined>;
  list<Data>(partition: Partition<Data>, range: Range): Promise<Rows<Data>>;
  /** All or nothing. Throws `Conflict` if an expectation fails. */
  commit(writes: Write[]): Promise<void>;
  /** From an index that lags, so read the row before acting on it. */
  due(shard: number, now: Instant): AsyncIterable<{ pk: string; sk: string }>;
}
