import type { Partition, Row } from '../ports/store.ts';
import type { Store } from './transaction.ts';

export interface Walk {
  after?: string;
  descending: boolean;
  /**
   * How many rows the first read of each list takes. Each later read takes four times as many, since the filter is
   * evidently sparse.
   */
  firstRead: number;
}

interface Reader<Data> {
  partition: Partition<Data>;
  rows: Row<Data>[];
  after?: string;
  limit: number;
  isDone: boolean;
}

const largestRead = 1000;

/** Walks several lists as one. Gives each sort key once, with its row from every list that has one. */
export async function* walkTogether<Data>(
  store: Store,
  lists: Partition<Data>[],
  { after, descending, firstRead }: Walk,
): AsyncGenerator<{ sk: string; rows: { list: number; data: Data }[] }> {
  const readers = lists.map(
    (partition): Reader<Data> => ({ partition, rows: [], after, limit: firstRead, isDone: false }),
  );
  const refill = async (reader: Reader<Data>) => {
    while (reader.rows.length === 0 && !reader.isDone) {
      const { rows, last } = await store.list(reader.partition, {
        limit: reader.limit,
        after: reader.after,
        descending,
      });
      Object.assign(reader, {
        rows,
        after: last,
        isDone: !last,
        limit: Math.min(reader.limit * 4, largestRead),
      });
    }
  };

  while (true) {
    await Promise.all(readers.map(refill));
    const heads = readers.flatMap(({ rows }) => rows[0]?.sk ?? []).sort();
    const sk = descending ? heads.at(-1) : heads[0];
    if (sk === undefined) return;
    const rows = readers.flatMap((reader, list) => {
      const row = reader.rows[0]?.sk === sk ? reader.rows.shift() : undefined;
      return row ? [{ list, data: row.data }] : [];
    });
    yield { sk, rows };
  }
}
