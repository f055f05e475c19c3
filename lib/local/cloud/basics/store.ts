import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';

export type Write = { type: 'put'; key: string; value: unknown } | { type: 'del'; key: string };

/** A set of records that is read from memory and written through to disk. */
export interface Collection<T> {
  get(key: string): T | undefined;
  set(key: string, value: T): void;
  delete(key: string): void;
  /** In the order of their keys when loaded, then in the order added. */
  values(): T[];
}

export type Store = Awaited<ReturnType<typeof openStore>>;

/**
 * Everything written in one synchronous run reaches the disk as one batch, and batches keep their
 * order. So whatever moment the process dies at, the disk holds a state that the cloud was once in.
 */
export async function openStore(dataDir: string) {
  const db = await openDatabase(dataDir);
  let pending: Write[] = [];
  let lastBatch = Promise.resolve();

  function write(change: Write): void {
    pending.push(change);
    if (pending.length > 1) return;
    lastBatch = lastBatch.then(() => {
      const batch = pending;
      pending = [];
      return db.batch(batch);
    });
    // A failed write is reported to everyone who awaits `flushed`.
    lastBatch.catch(() => {});
  }

  async function collection<T>(name: string): Promise<Collection<T>> {
    const prefix = `${name}!`;
    const stored = await db.iterator(startingWith(prefix)).all();
    const records = new Map(stored.map(([key, value]) => [key.slice(prefix.length), value as T]));
    return {
      get: (key) => records.get(key),
      values: () => [...records.values()],
      set(key, value) {
        records.set(key, value);
        write({ type: 'put', key: prefix + key, value });
      },
      delete(key) {
        records.delete(key);
        write({ type: 'del', key: prefix + key });
      },
    };
  }

  return {
    db,
    write,
    collection,
    flushed: () => lastBatch,
    close: () => lastBatch.finally(() => db.close()),
  };
}

export function startingWith(prefix: string): { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix}\u{10ffff}` };
}

/** Keys that sort in the order they were made, after the last one in use. */
export function sequenceAfter(last: string | undefined): () => string {
  let count = Number(last ?? 0);
  return () => String(++count).padStart(21, '0');
}

async function openDatabase(dataDir: string): Promise<Level<string, unknown>> {
  await mkdir(dataDir, { recursive: true });
  const db = new Level<string, unknown>(join(dataDir, 'state'), { valueEncoding: 'json' });
  try {
    await db.open();
    return db;
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== 'LEVEL_LOCKED') throw error;
    throw new Error(
      `Another local cloud is using ${dataDir}. Stop it, or choose another folder with --data.`,
    );
  }
}
