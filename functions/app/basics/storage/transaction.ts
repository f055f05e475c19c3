import { setTimeout as sleep } from 'node:timers/promises';
import type { Instant } from '../../../contract/primitives.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import type { Item } from '../../../domain/items/item.ts';
import type { RecordedChange } from '../../../domain/items/transition.ts';
import {
  Conflict,
  type Expectation,
  type Key,
  type Row,
  type Table,
  type Timers,
  type Write,
} from '../ports/store.ts';

/** Stages what one area must write when an item changes. It runs in the transaction that records the change. */
export type Reaction = (tx: Transaction, recorded: RecordedChange) => void | Promise<void>;

/** The table, with what the later areas add to reading and writing an item. `engine/item-hooks.ts` supplies that. */
export interface Store extends Table {
  itemHooks: {
    reactions: Reaction[];
    /** Whether something is overdue on the item, such as a deadline's mark or a check under a new policy. */
    isBehind(tx: Transaction, item: Item): Promise<boolean>;
    /** Records what is overdue, in a transaction of its own. */
    catchUp(store: Store, itemId: string): Promise<void>;
  };
}

/**
 * One attempt at a command. It reads each row once, and commits only if the rows that it writes or holds are still as
 * they were read.
 */
export class Transaction {
  readonly now: Instant = new Date().toISOString();
  readonly store: Store;
  readonly #reads = new Map<string, Promise<Row<unknown> | undefined>>();
  readonly #seen = new Map<string, { key: Key<unknown>; etag?: string }>();
  readonly #writes = new Map<string, Write>();

  constructor(store: Store) {
    this.store = store;
  }

  async row<Data>(key: Key<Data>): Promise<Row<Data> | undefined> {
    const id = idOf(key);
    const read = this.#reads.get(id) ?? this.store.get(key);
    this.#reads.set(id, read);
    const row = await read;
    this.#seen.set(id, { key, etag: row?.etag });
    return row as Row<Data> | undefined;
  }

  async get<Data>(key: Key<Data>): Promise<Data | undefined> {
    return (await this.row(key))?.data;
  }

  /** The row as this transaction will leave it. */
  async latest<Data>(key: Key<Data>): Promise<Data | undefined> {
    const write = this.#writes.get(idOf(key));
    if (!write || write.op === 'check') return this.get(key);
    return write.op === 'put' ? (write.data as Data) : undefined;
  }

  /** Throws if the row is missing. For a row that another row points to. */
  async require<Data>(key: Key<Data>): Promise<Data> {
    const row = await this.row(key);
    if (!row) throw new Error(`A row of type ${key.type} is missing.`);
    return row.data;
  }

  /** The row must be as it was read, or absent if it was never read. */
  put<Data>(key: Key<Data>, data: NoInfer<Data>, timers: Timers = {}): void {
    this.#write({ op: 'put', key, data, ...timers, expect: this.#expectationOf(key) });
  }

  /**
   * Writes without having to read first, for rows derived from another row of this transaction. If it was read, it must
   * be unchanged.
   */
  overwrite<Data>(key: Key<Data>, data: NoInfer<Data>, timers: Timers = {}): void {
    this.#write({ op: 'put', key, data, ...timers, expect: this.#expectationOf(key, 'anything') });
  }

  remove(key: Key<unknown>): void {
    this.#write({ op: 'remove', key, expect: this.#expectationOf(key, 'anything') });
  }

  /** Makes the commit fail if this row has changed since it was read, without writing it. */
  hold(key: Key<unknown>): void {
    if (!this.#writes.has(idOf(key))) this.#write({ op: 'check', key, expect: this.#expectationOf(key) });
  }

  discardWrites(): void {
    this.#writes.clear();
  }

  async commit(): Promise<void> {
    const writes = [...this.#writes.values()];
    if (writes.some((write) => write.op !== 'check')) await this.store.commit(writes);
    this.#writes.clear();
    this.#seen.clear();
  }

  /**
   * Whether any row has changed since it was read. Rows are read one by one, so together they may show a state that
   * never existed.
   */
  async mayHaveSeenAMixture(): Promise<boolean> {
    const seen = [...this.#seen.values()];
    if (seen.length < 2) return false;
    const current = await Promise.all(seen.map(({ key }) => this.store.get(key)));
    return seen.some(({ etag }, index) => etag !== current[index]?.etag);
  }

  #expectationOf(key: Key<unknown>, ifUnread: Expectation = 'absent'): Expectation {
    const seen = this.#seen.get(idOf(key));
    if (!seen) return ifUnread;
    return seen.etag ? { etag: seen.etag } : 'absent';
  }

  #write(write: Write): void {
    this.#writes.set(idOf(write.key), write);
  }
}

function idOf({ pk, sk }: Key<unknown>): string {
  return JSON.stringify([pk, sk]);
}

const attempts = 16;

/**
 * Runs `work` and commits, and starts again after a conflict. It also starts again after a refusal if a row that it
 * read has changed since, as when the same request was sent twice at once.
 */
export async function transact<Result>(
  store: Store,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; attempt <= attempts; attempt += 1) {
    const tx = new Transaction(store);
    try {
      const result = await work(tx);
      await tx.commit();
      return result;
    } catch (error) {
      const isDoubtful = error instanceof Refusal && (await tx.mayHaveSeenAMixture());
      if (!isDoubtful && !(error instanceof Conflict)) throw error;
      await sleep(Math.random() * Math.min(10 * 2 ** attempt, 500));
    }
  }
  throw new Refusal('busy', 'Many others are changing the same thing. Nothing was changed; try again.');
}
