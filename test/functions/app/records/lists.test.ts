import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { transact } from '../../../../functions/app/basics/storage/transaction.ts';
import { updateLists } from '../../../../functions/app/items/list-rows.ts';
import { recount } from '../../../../functions/app/records/search/counting.ts';
import { codeOf, idsIn } from '../company.ts';
import { openRingi } from '../ringi.ts';

async function withHistory() {
  const company = await openRingi();
  const { submit, file, decide, passTime, settle, clerk, manager, colleague } = company;
  const spending = (title, counterparty, amount, date, rest) => ({
    queue: 'ringi',
    title,
    fields: { counterparty, amount, date },
    ...rest,
  });
  const items = {
    servers: await submit(clerk, spending('サーバー購入の件', '株式会社 山田商事', 99_999, '2026/12/25')),
    desks: await submit(
      clerk,
      spending('Ｄｅｓｋｓ for Sales', 'PT Maju', '200,001.00', '2026-11-01', { priority: 'high' }),
    ),
    late: await submit(
      clerk,
      spending('Chairs', 'PT Maju Bersama', 5, '2026-10-01', { externalRef: 'PO-7' }),
    ),
    note: await file(colleague, { type: 'case', title: 'Note' }),
  };
  passTime(2);
  await decide(manager, items.servers);
  await clerk.markItemDone(items.servers);
  passTime(99);
  await decide(manager, items.desks);
  await colleague.updateItem({ ...items.note, body: { expectedRevision: 1, assigneeId: clerk.id } });
  await settle();
  const namesIn = async (page) =>
    (await idsIn(page)).map((id) => Object.keys(items).find((name) => items[name].itemId === id));
  return { ...company, items, namesIn };
}

describe('a list', () => {
  it('takes every filter, finished items included', async () => {
    const { admin, clerk, namesIn } = await withHistory();
    const expectations = [
      [{}, 'note late desks servers'],
      [{ queue: 'misc' }, 'note'],
      [{ department: 'finance' }, 'late desks servers'],
      [{ department: 'unmapped' }, 'note'],
      [{ status: 'new' }, 'note'],
      [{ status: 'done,backlog' }, 'note servers'],
      [{ type: 'case' }, 'note'],
      [{ priority: 'high' }, 'desks'],
      [{ assignee: clerk.id }, 'note'],
      [{ assignee: 'none', status: 'awaiting_review' }, 'late desks'],
      [{ overdue: true }, 'late desks'],
      [{ overdue: false }, 'note servers'],
      [{ stageOverdue: true }, 'late'],
      [{ stage: 'finance' }, 'desks'],
      [{ mine: true }, ''],
      [{ q: '購入' }, 'servers'],
      [{ q: 'さーばー　山田' }, 'servers'],
      [{ q: 'ｻｰﾊﾞｰ' }, 'servers'],
      [{ q: 'sales desks' }, 'desks'],
      [{ q: '2026-0002' }, 'desks'],
      [{ number: 'ＦＩＮ-2026-0003' }, 'late'],
      [{ externalRef: 'PO-7' }, 'late'],
      [{ externalRef: 'PO-7', priority: 'high' }, ''],
      [{ counterparty: '株式会社山田' }, 'servers'],
      [{ counterparty: 'pt maju' }, 'late desks'],
      [{ dateFrom: '2026/11/1', dateTo: '2026-12-25' }, 'desks servers'],
      [{ amountMin: '99,999', amountMax: '200000.99' }, 'servers'],
      [{ amountMin: '200001' }, 'desks'],
    ];
    for (const [query, names] of expectations) {
      const page = await admin.listItems({ query });
      expect([query, (await namesIn(page)).join(' '), page.total]).toEqual([
        query,
        names,
        page.entries.length,
      ]);
    }
    for (const query of [{ department: 'nope' }, { dateFrom: '03/04/2026' }, { amountMax: '1.000' }]) {
      expect(await codeOf(admin.listItems({ query }))).toBe('invalid_request');
    }
  });

  it('gives an approver what they acted on as it is now, and their own turn', async () => {
    const { manager, accountant, director, namesIn } = await withHistory();
    expect(await namesIn(manager.listItems({ query: { status: 'done' } }))).toEqual(['servers']);
    const turns = await Promise.all(
      [manager, accountant, director].map((one) => namesIn(one.listItems({ query: { awaitingMe: true } }))),
    );
    expect(turns).toEqual([['late'], ['desks'], ['late']]);
  });

  it('pages with totals and counts, from the counters and from the rows alike', async () => {
    const { admin, clerk, namesIn } = await withHistory();
    for (const caller of [admin, clerk]) {
      const first = await caller.listItems({ query: { limit: 1, status: 'awaiting_review' } });
      expect(first).toMatchObject({
        total: 2,
        isExact: true,
        counts: { backlog: 1, awaiting_review: 2, done: 1 },
      });
      const second = await caller.listItems({
        query: { limit: 1, status: 'awaiting_review', cursor: first.nextCursor },
      });
      expect([await namesIn(first), await namesIn(second), second.nextCursor, second.total]).toEqual([
        ['late'],
        ['desks'],
        undefined,
        undefined,
      ]);
    }
  });
});

describe('stats', () => {
  it("lead to each stage's items", async () => {
    const { admin } = await withHistory();
    const { stages } = await admin.getStats();
    const totalOf = async (query) => (await admin.listItems({ query })).total;
    expect(stages).toHaveLength(2);
    for (const { routeId: route, stageId: stage, waiting } of stages)
      expect([await totalOf({ route, stage }), await totalOf({ route: 'other', stage })]).toEqual([
        waiting,
        0,
      ]);
  });

  it('are the same from the counters and from the rows, also when a deadline has only just passed', async () => {
    const { spend, settle, passTime, admin, clerk } = await withHistory();
    await spend(1);
    await settle();
    passTime(49);
    const pace = {
      overdue: 2,
      blocked: 0,
      stageOverdue: 2,
      stages: [
        { routeId: 'spending', stageId: 'finance', waiting: 1, overdue: 0, escalated: 0 },
        { routeId: 'spending', stageId: 'manager', waiting: 2, overdue: 2, escalated: 1 },
      ],
      timeToApprove: { windowDays: 30, count: 1, medianHours: 2, p90Hours: 2 },
    };
    const expected = {
      isExact: true,
      total: 5,
      byStatus: { backlog: 1, awaiting_review: 3, done: 1 },
      byQueue: { misc: 1, ringi: 4 },
      ...pace,
      queues: [
        {
          queue: 'misc',
          byStatus: { backlog: 1 },
          overdue: 0,
          blocked: 0,
          stageOverdue: 0,
          stages: [],
          timeToApprove: { windowDays: 30, count: 0 },
        },
        { queue: 'ringi', byStatus: { awaiting_review: 3, done: 1 }, ...pace },
      ],
    };
    expect([await admin.getStats(), await clerk.getStats()]).toEqual([
      { ...expected, scope: 'all' },
      { ...expected, scope: 'visible' },
    ]);
    await settle();
    expect(await admin.getStats()).toEqual({ ...expected, scope: 'all' });
    for (const caller of [admin, clerk]) {
      expect(await caller.getStats({ query: { department: 'unmapped' } })).toMatchObject({
        total: 1,
        stages: [],
      });
      expect(await caller.getStats({ query: { queue: 'ringi', windowDays: 2 } })).toMatchObject({
        total: 4,
        timeToApprove: { count: 0 },
      });
    }
  });

  it('time approvals from the first submit', async () => {
    const { spend, decide, settle, passTime, admin, clerk, manager } = await openRingi();
    const items = [];
    for (let count = 0; count < 10; count += 1) items.push(await spend(1));
    for (const item of items) {
      passTime(1);
      await decide(manager, item, 'send_back');
      await clerk.submitItem({ ...item, body: {} });
      await decide(manager, item);
    }
    await settle();
    expect((await admin.getStats()).timeToApprove).toEqual({
      windowDays: 30,
      count: 10,
      medianHours: 5.5,
      p90Hours: 9,
    });
  });
});

describe('a list ten times as long', () => {
  it('costs a page no more rows, nor totals and stats once they are past their limit', async () => {
    const { spend, settle, stored, store, admin, manager } = await openRingi();
    const first = await spend(1);
    await settle();
    const model = await stored(first);
    let count = 1;
    const growTo = async (size) => {
      for (; count < size; count += 1) {
        const item = { ...model, id: `itm_f${String(count).padStart(31, '0')}` };
        store.set(keys.item(item.id), item);
        await transact(store, async (tx) => updateLists(tx, undefined, item, item.requestedBy));
        await recount(store, item.id);
      }
    };
    const costs = async (reads) => {
      const rows = [];
      for (const read of reads) {
        store.meter.rowsRead = 0;
        await read();
        rows.push(store.meter.rowsRead);
      }
      return rows;
    };
    const query = { queue: 'ringi', limit: 10 };
    const pages = [
      () => manager.listInbox({ query: { limit: 10 } }),
      () => manager.listItems({ query: { ...query, totals: false } }),
      () => admin.listItems({ query }),
      () => admin.getStats(),
    ];
    const withTotals = [() => manager.listItems({ query }), () => manager.getStats()];

    await growTo(12);
    const few = await costs(pages);
    await growTo(1001 + 1);
    const many = await costs(withTotals);
    await growTo(10_020);
    expect([await costs(pages), await costs(withTotals)]).toEqual([few, many]);
    expect(await manager.listItems({ query })).toMatchObject({ total: 1000, isExact: false });
    expect(await admin.listItems({ query })).toMatchObject({ total: 10_020, isExact: true });

    const none = await admin.listItems({ query: { q: 'nothing like it' } });
    expect([none.entries, none.isExact, typeof none.nextCursor]).toEqual([[], false, 'string']);
  });
});
