import { describe, expect, it } from 'vitest';
import { codeOf, friday, idsIn, openCompany, refusalOf } from '../company.ts';
import { openRingi } from '../ringi.ts';

describe('a ringi number', () => {
  it("counts for each queue and fiscal year, and a cancelled item's is not used again", async () => {
    const { spend, submit, decide, passTime, clerk } = await openRingi();
    const numberOf = async (item) => (await clerk.getItem(await item)).number;
    const first = await spend(1);
    await decide(clerk, first, 'cancel');
    const numbers = [
      await numberOf(first),
      await numberOf(spend(1)),
      await numberOf(submit(clerk, { type: 'case' })),
    ];
    passTime((Date.parse('2027-03-31T23:59:00+09:00') - Date.now()) / 3_600_000);
    numbers.push(await numberOf(spend(1)));
    passTime(0.1);
    expect([...numbers, await numberOf(spend(1))]).toEqual([
      'FIN-2026-0001',
      'FIN-2026-0002',
      'MISC-2026-0001',
      'FIN-2026-0003',
      'FIN-2027-0001',
    ]);
  });
});

describe('filing', () => {
  it('puts an item in a queue that takes its type, with the due time of its SLA', async () => {
    const { file, clerk } = await openRingi();
    const fieldOf = async (body) => (await refusalOf(file(clerk, body))).errors?.[0].field;
    expect([
      await fieldOf({}),
      await fieldOf({ queue: 'nope' }),
      await fieldOf({ type: 'leave' }),
      await fieldOf({ queue: 'ringi', type: 'case' }),
    ]).toEqual(['queue', 'queue', 'type', 'type']);
    const item = await clerk.getItem(await file(clerk, { queue: 'ringi' }));
    expect([item.type, item.priority, Date.parse(item.dueAt) - Date.parse(item.createdAt)]).toEqual([
      'request',
      'normal',
      100 * 3_600_000,
    ]);
    expect((await clerk.getItem(await file(clerk, { queue: 'ringi', dueAt: friday }))).dueAt).toBe(friday);
  });

  it('keeps a numbered item in its queue, until the policy drops that queue', async () => {
    const { spend, decide, stored, admin, clerk, manager } = await openRingi();
    const item = await spend(5_000_000);
    await decide(manager, item, 'send_back');
    const move = async () =>
      clerk.updateItem({
        ...item,
        body: { expectedRevision: (await stored(item)).revision, queue: 'misc', type: 'case' },
      });
    expect(await codeOf(move())).toBe('invalid_request');
    await admin.setPolicy({ body: { text: 'queues: [{ id: misc }]' } });
    expect((await refusalOf(clerk.submitItem({ ...item, body: {} }))).errors).toMatchObject([
      { field: 'queue' },
    ]);
    expect(await move()).toMatchObject({ queue: 'misc', number: 'FIN-2026-0001' });
  });

  it('changes priority, due time and assignee without ending the round', async () => {
    const { spend, decide, clerk, manager, colleague } = await openRingi();
    const item = await spend(1);
    const body = { expectedRevision: 2, priority: 'urgent', dueAt: null, assigneeId: colleague.id };
    const changed = await clerk.updateItem({ ...item, body });
    expect([changed.status, changed.priority, changed.dueAt, await idsIn(colleague.listItems())]).toEqual([
      'awaiting_review',
      'urgent',
      undefined,
      [item.itemId],
    ]);
    expect((await decide(manager, item, 'approve', { expectedRevision: 2 })).status).toBe('approved');
  });

  it('works in a project with no policy, with one stage', async () => {
    const { submit, decide, hire } = await openCompany();
    const [one, other] = [await hire('one'), await hire('other', { roles: ['approver'] })];
    expect(await decide(other, await submit(one))).toMatchObject({ status: 'approved', checks: [] });
  });
});
