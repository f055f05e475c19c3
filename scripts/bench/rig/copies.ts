import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import pMap from 'p-map';
import type { CounterRow } from '../../../functions/domain/records/search/counters.ts';
import type { BenchCloud } from './cloud.ts';
import { openTable, type Row } from './table.ts';

type Plain = Record<string, string | number>;

const ROWS_PER_WRITE = 100;

/** The item, its cards, its inbox rows and its deadline. */
const listed = /^(ITEM|LIST|INBOX|COUNTS)#/;

/**
 * Filing 20,000 items through the API would take a quarter of an hour. So those of a project are copied under
 * new ids, as the product wrote them, and the counters are multiplied to match.
 */
export async function copierOf(cloud: BenchCloud, itemIds: string[]) {
  const table = await openTable(cloud);
  const rows = (await table.rows())
    .map((row): Plain => unmarshall(row))
    .filter(({ pk }) => listed.test(String(pk)));
  const counters = rows.filter(({ pk }) => /^COUNTS#[^#]+$/.test(String(pk)));
  const originals = itemIds.map((id) => ({
    id,
    text: JSON.stringify(rows.filter(({ pk, sk }) => `${pk} ${sk}`.includes(id))),
  }));
  let sets = 1;

  function* copiesUpTo(wantedSets: number): Generator<Row[]> {
    const waiting: Row[] = [];
    for (; sets < wantedSets; sets += 1) {
      for (const { id, text } of originals) {
        const copyId = `${id.slice(0, -8)}${String(sets).padStart(8, '0')}`;
        const copies: Plain[] = JSON.parse(text.replaceAll(id, copyId));
        waiting.push(...copies.map((row) => marshall(row)));
      }
      while (waiting.length >= ROWS_PER_WRITE) yield waiting.splice(0, ROWS_PER_WRITE);
    }
    if (waiting.length > 0) yield waiting;
  }

  return async function growTo(items: number): Promise<void> {
    await pMap(copiesUpTo(items / itemIds.length), (batch) => table.write(batch), { concurrency: 2 });
    await table.write(counters.map((row) => multiplied(row, sets)));
  };
}

function multiplied(row: Plain, factor: number): Row {
  const counter: CounterRow = JSON.parse(String(row.data));
  const figures = Object.entries(counter.figures).map(([name, figure]) => [name, figure * factor]);
  return marshall({ ...row, data: JSON.stringify({ ...counter, figures: Object.fromEntries(figures) }) });
}
