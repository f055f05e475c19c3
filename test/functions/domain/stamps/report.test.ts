import { describe, expect, it, vi } from 'vitest';
import { csvFile } from '../../../../functions/app/basics/csv.ts';
import { keyIn, keys, partitions } from '../../../../functions/app/basics/storage/keys.ts';
import { Transaction } from '../../../../functions/app/basics/storage/transaction.ts';
import { getStampReport } from '../../../../functions/app/stamps/report.ts';
import { StampReportQuery } from '../../../../functions/contract/stamps.ts';
import { memoryStore } from '../../app/memory-store.ts';
import { as, person } from '../builders.ts';

const { principal } = as(person('dewi', 'finance', { permissions: ['meterai.manage'] }));

function storeWith(stamps: [at: string, projectId?: string][]) {
  const store = memoryStore();
  for (const id of ['hr', 'sales']) store.set(keys.project(id), { id, name: id.toUpperCase() });
  for (const [index, [at, projectId = 'hr']] of stamps.entries()) {
    const stamp = { at, projectId, declaration: {}, by: {}, dutyIdr: 10_000 };
    for (const list of [partitions.reportedStamps(), partitions.reportedStamps(projectId)])
      store.set(keyIn(list, `${at}#${index}`), stamp);
  }
  return store;
}

async function rowsOf(store, query = {}) {
  const call = { tx: new Transaction(store), principal: async () => principal };
  const { text } = await getStampReport(call, {
    query: StampReportQuery.parse({ month: '2026-02', ...query }),
  });
  return text.trimEnd().split('\r\n').slice(1);
}

const timesOf = async (store, query = {}) => (await rowsOf(store, query)).map((row) => row.split(',')[2]);

describe('the monthly report', () => {
  const edges = storeWith([
    ['2026-01-31T16:59:59.999Z'],
    ['2026-01-31T17:00:00.000Z'],
    ['2026-02-28T16:59:59.000Z', 'sales'],
    ['2026-02-28T17:00:00.000Z'],
    ['2026-02-10T00:00:00.000Z'],
  ]);

  it('takes the month in Jakarta, or in the zone that is asked for', async () => {
    expect(await timesOf(edges)).toEqual([
      '2026-02-01 00:00:00',
      '2026-02-10 07:00:00',
      '2026-02-28 23:59:59',
    ]);
    expect(await timesOf(edges, { timeZone: 'Asia/Tokyo' })).toEqual([
      '2026-02-01 01:59:59',
      '2026-02-01 02:00:00',
      '2026-02-10 09:00:00',
    ]);
  });

  it('can be narrowed to a project, or to some days', async () => {
    expect(await timesOf(edges, { projectId: 'sales' })).toEqual(['2026-02-28 23:59:59']);
    expect(await timesOf(edges, { firstDay: 10, lastDay: 10 })).toEqual(['2026-02-10 07:00:00']);
    await expect(rowsOf(edges, { firstDay: 11, lastDay: 10 })).rejects.toMatchObject({
      code: 'invalid_request',
    });
  });

  it('gives the totals of each project', async () => {
    expect(await rowsOf(edges, { rows: 'projects', separator: 'semicolon' })).toEqual([
      'hr;HR;2;20000',
      'sales;SALES;1;10000',
    ]);
  });

  it('reads one page beyond its month at most', async () => {
    const many = (at: string) => Array(600).fill([at]);
    const store = storeWith(['01', '02', '03'].flatMap((month) => many(`2026-${month}-15T00:00:00.000Z`)));
    const list = vi.spyOn(store, 'list');
    expect(await rowsOf(store)).toHaveLength(600);
    expect(list).toHaveBeenCalledTimes(3);
  });

  it('is refused past its limit, and never cut short', async () => {
    const store = storeWith(Array(10_001).fill(['2026-02-15T00:00:00.000Z']));
    await expect(rowsOf(store)).rejects.toMatchObject({ code: 'limit_exceeded' });
  });
});

describe('a cell', () => {
  it.each([
    ['@SUM(A1)', "'@SUM(A1)"],
    ['＝1+1', "'＝1+1"],
    ['A;=1+1', "A;'=1+1"],
    ['Siti, "S.H."', '"Siti, ""S.H."""'],
  ])('with %s is written as %s', (cell, written) => {
    expect(csvFile('a', [[cell]], 'comma').text).toBe(`\uFEFF${written}\r\n`);
  });
});
