import { describe, expect, it, vi } from 'vitest';
import { because, codeOf, idsIn } from '../company.ts';
import { inADay, openRingi, ringiPolicy } from '../ringi.ts';

/** Every way of learning of an item. */
async function sightsOf(person, item) {
  const answers = async (call) => (await codeOf(call)) !== 'not_authorised';
  return {
    get: await answers(person.getItem(item)),
    history: await answers(person.listHistory(item)),
    comments: await answers(person.listComments(item)),
    evidence: await answers(person.checkEvidence(item)),
    list: (await idsIn(person.listItems())).includes(item.itemId),
    search: (await idsIn(person.listItems({ query: { number: 'fin-2026-0001' } }))).includes(item.itemId),
    counts: (await person.listItems({ query: { status: 'done' } })).counts.awaiting_review === 1,
    stats: (await person.getStats()).total === 1,
    feed: (await person.listChanges()).changes.length > 0,
  };
}

describe('one rule of visibility', () => {
  it('serves every way of learning of an item, at each stage', async () => {
    const { spend, decide, hire, newKey, settle, ...company } = await openRingi();
    const { clerk, manager, accountant, director, colleague } = company;
    const people = {
      clerk,
      manager,
      accountant,
      director,
      colleague,
      operator: await hire('operator', { roles: ['operator'] }),
      auditor: await hire('auditor', { roles: ['auditor'] }),
      otherSection: await hire('legal', { roles: ['approver'], departments: ['legal'] }),
      withoutPermission: await hire('temp', {
        roles: ['approver', 'finance'],
        departments: ['sales'],
        permissions: [],
      }),
      key: await newKey(),
      readingKey: await newKey({ scopes: ['items.read_all'] }),
    };
    const item = await spend(200_000);
    const readers = async () => {
      await settle();
      const names = [];
      for (const [name, person] of Object.entries(people)) {
        const sights = await sightsOf(person, item);
        expect({ name, differing: Object.keys(sights).filter((way) => sights[way] !== sights.get) }).toEqual({
          name,
          differing: [],
        });
        if (sights.get) names.push(name);
      }
      return names;
    };
    const always = ['operator', 'auditor', 'readingKey'];
    expect(await readers()).toEqual(['clerk', 'manager', ...always]);
    await manager.delegateItem({
      ...item,
      body: { to: colleague.id, reason: 'On leave', expiresAt: inADay() },
    });
    expect(await readers()).toEqual(['clerk', 'manager', 'colleague', ...always]);
    await decide(manager, item);
    expect(await readers()).toEqual(['clerk', 'manager', 'accountant', ...always]);
  });

  it('lists the notifications of one item', async () => {
    const { spend, settle, manager } = await openRingi();
    const [item] = [await spend(1), await spend(2)];
    await settle();
    expect((await manager.listNotifications()).entries).toHaveLength(2);
    expect((await manager.listNotifications({ query: { itemId: item.itemId } })).entries).toMatchObject([
      item,
    ]);
  });

  it('hides a notification whose item can no longer be read', async () => {
    const { spend, settle, clerk, manager } = await openRingi();
    const item = await spend(1);
    await settle();
    expect((await manager.listNotifications()).entries).toMatchObject([{ ...item, reason: 'awaiting_you' }]);
    await clerk.withdrawItem({ ...item, body: {} });
    expect((await manager.listNotifications()).entries).toEqual([]);
  });

  it("answers not_found for another project's item", async () => {
    const { spend, admin } = await openRingi();
    await admin.createProject({ body: { id: 'other', name: 'Other', currency: 'JPY' } });
    expect(await codeOf(admin.getItem({ ...(await spend(1)), projectId: 'other' }))).toBe('not_found');
  });
});

describe('a role', () => {
  it('of auditor reads the audit log, and changes nothing', async () => {
    const { spend, decide, hire, clerk } = await openRingi();
    const [auditor, item] = [await hire('auditor', { roles: ['auditor'] }), await spend(1)];
    expect((await auditor.getItem(item)).allowedActions).toEqual([]);
    const attempts = [
      auditor.addComment({ ...item, body: { text: 'Hello' } }),
      auditor.updateItem({ ...item, body: { expectedRevision: 2, title: 'Mine' } }),
      decide(auditor, item, 'cancel'),
      auditor.setPolicy({ body: { text: 'version: 1' } }),
      clerk.listProjectAudit(),
    ];
    expect(new Set(await Promise.all(attempts.map(codeOf)))).toEqual(new Set(['not_authorised']));
    expect((await auditor.listProjectAudit({ query: { action: 'policy' } })).entries).toMatchObject([
      { action: 'policy.set' },
    ]);
  });

  it('of operator, from the policy, changes any item, is told of blocks, and decides no stage', async () => {
    const policy = ringiPolicy.replace(
      '  members:',
      '  members:\n    - { principal: ops@example.com, roles: [operator] }',
    );
    const { spend, decide, hire, reasonsTold, colleague, clerk } = await openRingi({ policy });
    const [ops, item] = [await hire('ops'), await spend(1, colleague)];
    expect([await reasonsTold(ops), await codeOf(decide(ops, item, 'approve', because))]).toEqual([
      ['blocked'],
      'not_an_approver',
    ]);
    expect((await decide(ops, item, 'cancel')).status).toBe('cancelled');
    const [own, plain] = [await ops.getConfig(), await clerk.getConfig()];
    expect([own.viewer, own.access.members.length]).toEqual([
      {
        principal: ops.id,
        privileged: true,
        seesAllItems: true,
        roles: ['operator'],
        departments: [],
        listed: true,
      },
      3,
    ]);
    expect([plain.viewer.listed, plain.viewer.seesAllItems, plain.access, plain.departments.length]).toEqual([
      false,
      false,
      { fallback: 'none', memberCount: 3 },
      15,
    ]);
  });

  it.each([
    ['as a member', (text) => text.replace('manager@', 'admin@')],
    [
      'by the fallback',
      (text) =>
        text
          .replace(/access:[\s\S]*/, 'access: { fallback: any_approver }')
          .replace('[approver], departmentField', '[head], departmentField'),
      { roles: ['approver'] },
    ],
    [
      'in the stage',
      (text) =>
        text.replace('roles: [approver], departmentField: department', 'principals: [admin@example.com]'),
    ],
  ])('that an admin gave themselves %s counts only for later items', async (_, change, place = {}) => {
    const { spend, file, decide, passTime, admin, clerk } = await openRingi();
    await admin.setMember({ personId: admin.id, body: place });
    const earlier = await file(clerk, { queue: 'ringi', fields: { amount: 1 } });
    passTime(1);
    await admin.setPolicy({ body: { text: change(ringiPolicy) } });
    await admin.setPolicy({ body: { text: `${change(ringiPolicy)}\n# Saved again` } });
    await clerk.submitItem({ ...earlier, body: {} });
    expect([await codeOf(decide(admin, earlier)), await codeOf(decide(admin, await spend(1)))]).toEqual([
      'not_an_approver',
      'accepted',
    ]);
  });

  it('that an admin took over by changing their email counts only for later items', async () => {
    const { spend, decide, passTime, admin, manager } = await openRingi();
    await admin.setMember({ personId: admin.id, body: {} });
    const item = await spend(1);
    passTime(1);
    await admin.updatePerson({ personId: manager.id, body: { email: 'former@example.com' } });
    await admin.updatePerson({ personId: admin.id, body: { email: manager.email } });
    expect([await codeOf(decide(admin, item)), await codeOf(decide(admin, await spend(1)))]).toEqual([
      'not_an_approver',
      'accepted',
    ]);
  });
});

describe('a decision', () => {
  it.each([
    { headers: { 'paraf-origin': 'voice' }, body: { decision: 'approve', expectedRevision: 2 } },
    { body: { origin: 'Voice' } },
    { body: { decision: 'approve', expectedRevision: 2, meta: { voiceSessionId: 'v1' } } },
  ])('that comes by voice is refused before validation, and audited: %j', async (request) => {
    const { spend, admin, manager } = await openRingi();
    expect(await codeOf(manager.decideItem({ ...(await spend(1)), ...request }))).toBe('not_a_person');
    expect((await admin.listProjectAudit({ query: { outcome: 'denied' } })).entries).toMatchObject([
      { actor: { id: manager.id }, code: 'not_a_person' },
    ]);
  });

  it('by someone outside the project leaves nothing in its log', async () => {
    const { spend, decide, hire, admin } = await openRingi();
    expect(await codeOf(decide(await hire('outsider', { member: false }), await spend(1)))).toBe('not_found');
    expect((await admin.listProjectAudit({ query: { outcome: 'denied' } })).entries).toEqual([]);
  });

  it('is one of up to 50 in a call, each with its own revision and result', async () => {
    const { spend, newKey, admin, manager } = await openRingi();
    const decisions = [];
    for (let index = 0; index < 50; index += 1)
      decisions.push({ ...(await spend(1)), decision: 'approve', expectedRevision: index === 7 ? 1 : 2 });
    decisions[9].itemId = 'itm_none';
    const send = (some, by = manager) => by.decideItems({ body: { decisions: some } });
    const refused = [
      [...decisions, { ...decisions[0], itemId: 'itm_more' }],
      [decisions[0], decisions[0]],
    ].map((some) => codeOf(send(some)));
    expect([...(await Promise.all(refused)), await codeOf(send(decisions, await newKey()))]).toEqual([
      'invalid_request',
      'invalid_request',
      'not_a_person',
    ]);

    const { results } = await send(decisions);
    const outcomes = { 7: 'stale_revision', 9: 'not_found' };
    expect(results.map(({ itemId, item, refusal }) => [itemId, item?.status ?? refusal.code])).toEqual(
      decisions.map(({ itemId }, index) => [itemId, outcomes[index] ?? 'approved']),
    );
    expect(
      (await admin.listProjectAudit({ query: { subjectId: decisions[7].itemId, outcome: 'denied' } }))
        .entries,
    ).toHaveLength(1);
  });
});

describe('several decisions with an Idempotency-Key', () => {
  it('are reported as made, and finished, when a call that was cut off halfway is repeated', async () => {
    const { spend, manager, store } = await openRingi();
    const decisions = [];
    for (let index = 0; index < 4; index += 1)
      decisions.push({ ...(await spend(1)), decision: 'approve', expectedRevision: 2 });
    const send = (key) => manager.decideItems({ body: { decisions }, headers: { 'idempotency-key': key } });
    const outcomesOf = ({ results }) => results.map(({ item, refusal }) => item?.status ?? refusal.code);

    const { commit } = store;
    store.commit = async (writes) => {
      if (writes.some(({ key }) => key.pk.includes(decisions[3].itemId)))
        throw new Error('The table failed.');
      return commit(writes);
    };
    await expect(send('first')).rejects.toThrow('The table failed.');
    await vi.waitFor(() =>
      expect(store.ofType('item').filter(({ status }) => status === 'approved')).toHaveLength(3),
    );
    store.commit = commit;

    expect(outcomesOf(await send('first'))).toEqual(Array(4).fill('approved'));
    expect(outcomesOf(await send('another'))).not.toContain('approved');
  });
});

describe('the audit log', () => {
  it('pages through a span of time', async () => {
    const { file, passTime, admin, clerk } = await openRingi();
    const filed = [];
    for (let hour = 1; hour <= 5; hour += 1) {
      passTime(1);
      filed.push({ at: new Date().toISOString(), ...(await file(clerk, { type: 'case' })) });
    }
    const query = { from: filed[1].at, until: filed[4].at, limit: 2 };
    const first = await admin.listProjectAudit({ query });
    const second = await admin.listProjectAudit({ query: { ...query, cursor: first.nextCursor } });
    expect([
      [...first.entries, ...second.entries].map(({ subjectId }) => subjectId),
      second.nextCursor,
    ]).toEqual([[3, 2, 1].map((index) => filed[index].itemId), undefined]);
  });
});

describe('people are told', () => {
  it('of a comment, but never of their own, and it makes no decision stale', async () => {
    const { spend, decide, settle, reasonsTold, clerk, manager, colleague } = await openRingi();
    const item = await spend(1);
    await settle();
    await clerk.addComment({ ...item, body: { text: '至急お願いします' } });
    await manager.addComment({ ...item, body: { text: 'Seen.' } });
    expect(await codeOf(colleague.addComment({ ...item, body: { text: 'Hello' } }))).toBe('not_authorised');
    expect((await clerk.listComments(item)).entries).toMatchObject([
      { text: '至急お願いします', by: { id: clerk.id } },
      { text: 'Seen.' },
    ]);
    await decide(manager, item, 'approve', { expectedRevision: 2 });
    await clerk.markItemDone(item);
    expect([await reasonsTold(clerk), await reasonsTold(manager)]).toEqual([
      ['commented', 'decided'],
      ['awaiting_you', 'commented'],
    ]);
  });

  it('once, where two stages in a row await them', async () => {
    const { spend, decide, hire, settle, reasonsTold, manager, accountant } = await openRingi();
    const both = await hire('both', { roles: ['approver', 'finance'], departments: ['sales'] });
    const item = await spend(200_000);
    await settle();
    await decide(manager, item);
    expect([await reasonsTold(both), await reasonsTold(accountant)]).toEqual([
      ['awaiting_you'],
      ['awaiting_you'],
    ]);
  });

  it('of a stage for any approver only if they have the role, where someone has', async () => {
    const { submit, reasonsTold, clerk, manager, colleague } = await openRingi();
    await submit(clerk, { type: 'case' });
    expect([await reasonsTold(manager), await reasonsTold(colleague)]).toEqual([['awaiting_you'], []]);
  });

  it('by mail too, unless they have turned that off', async () => {
    const { spend, mailTo, reasonsTold, manager } = await openRingi();
    await spend(1);
    expect(await mailTo(manager)).toHaveLength(1);
    expect((await manager.setPreferences({ body: { mailNotifications: false } })).mailNotifications).toBe(
      false,
    );
    await spend(1);
    expect([(await mailTo(manager)).length, (await reasonsTold(manager)).length]).toEqual([1, 2]);
  });
});
