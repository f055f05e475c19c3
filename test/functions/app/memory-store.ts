import { randomUUID } from 'node:crypto';
import { Conflict } from '../../../functions/app/basics/ports/store.ts';
import { formatVersionOf, inTodaysFormat } from '../../../functions/app/basics/storage/row-formats.ts';
import { withItemHooks } from '../../../functions/app/engine/item-hooks.ts';

/** For use cases that need thousands of rows, or rows that the table has dropped. Nothing about concurrency. */
export function memoryStore() {
  const partitions = new Map();
  const rowsIn = (pk) => partitions.get(pk) ?? partitions.set(pk, new Map()).get(pk);
  const holds = ({ key, expect }) =>
    expect === 'anything' ||
    rowsIn(key.pk).get(key.sk)?.etag === (expect === 'absent' ? undefined : expect.etag);
  const set = (key, data, dueAt?, formatVersion = formatVersionOf(key.type)) =>
    rowsIn(key.pk).set(key.sk, { ...key, data, dueAt, formatVersion, etag: randomUUID() });
  const read = (row) => row && { ...row, data: inTodaysFormat(row.type, row.formatVersion, row.data) };
  const drop = (key) => rowsIn(key.pk).delete(key.sk);
  const meter = { rowsRead: 0 };

  return withItemHooks({
    meter,
    set,
    drop,
    async get(key) {
      meter.rowsRead += 1;
      return read(rowsIn(key.pk).get(key.sk));
    },
    async list({ pk }, { limit, after, descending }) {
      const all = [...rowsIn(pk).values()].sort((a, b) => (a.sk < b.sk ? -1 : 1));
      const beyond = ({ sk }) => !after || (descending ? sk < after : sk > after);
      const page = (descending ? all.reverse() : all).filter(beyond).slice(0, limit);
      meter.rowsRead += page.length;
      return { rows: page.map(read), last: page.length === limit ? page.at(-1).sk : undefined };
    },
    async commit(writes) {
      if (writes.length > 100)
        throw new Error(`DynamoDB would refuse a transaction of ${writes.length} writes.`);
      if (!writes.every(holds)) throw new Conflict();
      for (const { op, key, data, dueAt } of writes) {
        if (op === 'put') set(key, JSON.parse(JSON.stringify(data)), dueAt);
        if (op === 'remove') drop(key);
      }
    },
    ofType: (type) =>
      [...partitions.values()].flatMap((rows) =>
        [...rows.values()].filter((row) => row.type === type).map((row) => read(row).data),
      ),
  });
}
