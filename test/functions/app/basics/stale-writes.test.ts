import { describe, expect, it } from 'vitest';
import { codeOf, refusalOf } from '../company.ts';
import { openRingi, ringiPolicy } from '../ringi.ts';

describe('two changes from one revision', () => {
  it.each([
    ['priority', () => ['high', 'low']],
    ['dueAt', () => ['2027-02-01T00:00:00.000Z', null]],
    ['labels', () => [['one'], ['two']]],
    ['assigneeId', ({ manager, colleague }) => [manager.id, colleague.id]],
    ['cycleId', () => ['one', 'two']],
    ['title', () => ['One', 'Two']],
  ])('of %s refuse the second', async (member, valuesOf) => {
    const company = await openRingi();
    const { spend, stored, admin } = company;
    for (const id of ['one', 'two'])
      await admin.createCycle({ body: { id, name: id, startsOn: '2027-02-01', endsOn: '2027-02-07' } });
    const item = await spend(1);
    const set = (value, expectedRevision) =>
      admin.updateItem({ ...item, body: { expectedRevision, [member]: value } });
    const [[first, second], { revision }] = [valuesOf(company), await stored(item)];
    const changed = await set(first, revision);
    expect(await refusalOf(set(second, revision))).toMatchObject({
      code: 'stale_revision',
      details: { revision: changed.revision },
    });
    expect(await codeOf(set(second, changed.revision))).toBe('accepted');
  });

  it('of different members both stand, and make no decision stale', async () => {
    const { spend, decide, stored, clerk, manager } = await openRingi();
    const item = await spend(1);
    const { revision: expectedRevision } = await stored(item);
    await clerk.updateItem({ ...item, body: { expectedRevision, priority: 'high' } });
    await clerk.updateItem({ ...item, body: { expectedRevision, labels: ['rush'], priority: 'high' } });
    expect(await decide(manager, item, 'approve', { expectedRevision })).toMatchObject({
      status: 'approved',
      priority: 'high',
      labels: ['rush'],
    });
  });
});

describe('a round keeps its form', () => {
  const withFields = (fields) => ringiPolicy.replace('slaHours: 100', `fields: [${fields}]`);
  const kind = '{ id: kind, type: select, options: [{ id: pc, label: パソコン }, desk] }';

  it('when a field becomes required or loses an option, until the item is submitted again', async () => {
    const { spend, decide, admin, clerk, manager } = await openRingi({ policy: withFields(kind) });
    const [kept, returned] = [
      await spend(1, clerk, { kind: 'パソコン' }),
      await spend(1, clerk, { kind: 'パソコン' }),
    ];
    const stricter = withFields(
      '{ id: kind, type: select, options: [desk] }, { id: code, type: text, required: true }',
    );
    await admin.setPolicy({ body: { text: stricter } });
    expect(await decide(manager, kept)).toMatchObject({
      status: 'approved',
      checks: [],
      readings: { kind: 'pc' },
    });
    await decide(manager, returned, 'send_back');
    expect((await clerk.submitItem({ ...returned, body: {} })).checks).toMatchObject([
      { policyId: 'policy.fields', evidence: { fields: ['kind', 'code'] } },
    ]);
  });

  it('and a new rule still applies to it', async () => {
    const { spend, decide, admin, clerk, manager } = await openRingi({ policy: withFields(kind) });
    const item = await spend(1);
    await admin.setPolicy({
      body: { text: withFields(kind).replace('rules:', 'rules:\n  - { id: quote, kind: attachment }') },
    });
    await clerk.getItem(item);
    expect(await codeOf(decide(manager, item))).toBe('checks_failed');
  });
});
