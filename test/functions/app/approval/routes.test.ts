import { describe, expect, it } from 'vitest';
import { codeOf, friday, refusalOf } from '../company.ts';
import { openRingi, ringiPolicy, routeOf, stagesOf } from '../ringi.ts';

describe('the finance template', () => {
  const template = 'business-finance-expense-invoice';
  async function open() {
    const company = await openRingi({ template });
    for (const [name, role] of [
      ['manager', 'approver'],
      ['accountant', 'finance'],
      ['director', 'director'],
    ])
      await company.admin.setMember({
        personId: company[name].id,
        body: { roles: [role], departments: ['sales'] },
      });
    return company;
  }
  const request = (amount) => ({ queue: 'fin-ringi', fields: { amount, purpose: 'Servers' } });

  it.each([
    [99_999, ['manager']],
    [100_000, ['manager', 'finance']],
    ['１，０００，０００円', ['manager', 'finance', 'director']],
  ])('takes %s JPY through %j', async (amount, stages) => {
    const { submit, decide, clerk, manager, accountant, director } = await open();
    const item = await submit(clerk, request(amount));
    expect(await clerk.getItem(item)).toMatchObject({
      number: 'FIN-2026-0001',
      requiredApprovals: stages.length,
    });
    for (const [index, id] of stages.entries()) {
      expect((await clerk.getItem(item)).currentStage).toMatchObject({
        id,
        index,
        count: stages.length,
        approvals: 0,
        minApprovals: 1,
      });
      await decide([manager, accountant, director][index], item);
    }
    expect(await clerk.markItemDone(item)).toMatchObject({
      status: 'done',
      approvals: stages.map((stepId) => ({ stepId, via: 'role' })),
    });
  });

  it('shows how it read the typed fields, and nothing for one that it cannot read', async () => {
    const { submit, clerk } = await open();
    const fields = { amount: '15万円', expenseDate: '03/04/2026', category: '消耗品費', purpose: 'Cables' };
    const item = await submit(clerk, { queue: 'fin-expense', fields });
    expect((await clerk.getItem(item)).readings).toEqual({ amount: '150000', category: 'supplies' });
  });

  it('names the oldest revision that a decision may still rest on', async () => {
    const { submit, decide, clerk, manager } = await open();
    const item = await submit(clerk, request(99_999));
    await clerk.addComment({ ...item, body: { text: 'Needed by Friday.' } });
    const { basisRevision, revision } = await clerk.getItem(item);
    expect(basisRevision).toBeLessThan(revision);
    const seen = (expectedRevision) => decide(manager, item, 'approve', { expectedRevision });
    expect(await codeOf(seen(basisRevision - 1))).toBe('stale_revision');
    expect((await seen(basisRevision)).status).toBe('approved');
  });

  it('needs all three stages once 99,999 is changed to 5,000,000', async () => {
    const { submit, decide, clerk, manager } = await open();
    const item = await submit(clerk, request(99_999));
    const { revision, run } = await clerk.getItem(item);
    expect(run.skipped[0]).toMatchObject({
      stepId: 'finance',
      names: { ja: '経理承認' },
      unmet: { field: 'amount', test: 'gte', operand: '100000', value: '99999' },
      reason: 'amount gte 100000 not met (value: 99999)',
    });
    await clerk.updateItem({
      ...item,
      body: { expectedRevision: revision, source: { fields: request(5_000_000).fields } },
    });
    expect(await codeOf(decide(manager, item, 'approve', { expectedRevision: revision }))).toBe(
      'not_awaiting_review',
    );
    const again = await clerk.submitItem({ ...item, body: {} });
    expect([stagesOf(again), again.number]).toEqual([['manager', 'finance', 'director'], 'FIN-2026-0001']);
    expect(await codeOf(decide(manager, item, 'approve', { expectedRevision: revision }))).toBe(
      'stale_revision',
    );
  });
});

describe('a route', () => {
  it('stays on an item under review when the policy changes', async () => {
    const { spend, decide, admin, clerk, manager } = await openRingi();
    const item = await spend(500);
    const { revision } = await clerk.getItem(item);
    await admin.setPolicy({ body: { text: ringiPolicy.replace('gte: 100000 }', 'gte: 100 }') } });
    expect(stagesOf(await clerk.getItem(await spend(500)))).toEqual(['manager', 'finance']);
    expect((await decide(manager, item, 'approve', { expectedRevision: revision })).status).toBe('approved');
  });

  it.each([undefined, '1.000', 'a lot', 'USD 5000', [1]])(
    'refuses the amount %j, with no way round',
    async (amount) => {
      const { file, clerk } = await openRingi();
      const item = await file(clerk, { queue: 'ringi', fields: { amount } });
      const workflow = {
        name: 'Quick',
        steps: [{ kind: 'approve', name: 'Yes', audiences: [{ kind: 'any_approver' }] }],
      };
      for (const body of [{}, { workflow }]) {
        expect(await refusalOf(clerk.submitItem({ ...item, body }))).toMatchObject({
          code: 'route_undetermined',
          errors: [{ field: 'source.fields.amount' }],
        });
      }
      expect(await clerk.getItem(item)).not.toHaveProperty('number');
    },
  );

  it("comes before a chosen workflow, whose steps' conditions count too", async () => {
    const { submit, clerk } = await openRingi();
    const step = (id, when) => ({ id, when, kind: 'approve', name: id, approverPositionIds: ['finance'] });
    const workflow = {
      name: 'More',
      steps: [step('always'), step('abroad', [{ field: 'country', present: true }])],
    };
    const item = await clerk.getItem(
      await submit(clerk, { queue: 'ringi', fields: { amount: 1 } }, { workflow }),
    );
    expect([stagesOf(item), item.run.onFinish]).toEqual([['manager', 'always'], 'approved']);
  });

  it('asks the approvers of the named department, which defaults from the directory', async () => {
    const { spend, decide, hire, settle, clerk, manager, colleague } = await openRingi();
    const legal = await hire('legal', { roles: ['approver'], departments: ['legal'] });
    const own = await spend(1);
    expect(await clerk.getItem(own)).toMatchObject({
      source: { fields: { department: 'sales' } },
      checks: [],
    });
    expect(await refusalOf(decide(legal, own))).toMatchObject({
      code: 'not_an_approver',
      details: { stage: 'manager' },
    });

    const other = await spend(1, colleague, { department: ' Ｌｅｇａｌ ' });
    expect([await codeOf(decide(manager, other)), await codeOf(decide(legal, other))]).toEqual([
      'not_an_approver',
      'accepted',
    ]);

    const none = await spend(1, colleague);
    await settle();
    expect([(await colleague.getItem(none)).blocked.code, await codeOf(decide(manager, none))]).toEqual([
      'no_department',
      'not_an_approver',
    ]);
  });

  it('returns to the previous stage, whose approval is cleared, or to the requester from the first', async () => {
    const { spend, decide, mailTo, clerk, manager, accountant } = await openRingi();
    const item = await spend(200_000);
    await decide(manager, item);
    expect(await decide(accountant, item, 'send_back', { comment: 'Which budget?' })).toMatchObject({
      status: 'awaiting_review',
      currentStage: { id: 'manager' },
      approvals: [],
      run: { round: 1 },
    });
    expect((await mailTo(manager)).at(-1).text).toMatch(
      /accountant sent it back to you[\s\S]*Which budget\?/,
    );
    expect((await mailTo(clerk)).at(-1).text).toContain('returned to the step before by accountant');
    expect((await clerk.getGraph(item)).edges).toContainEqual({
      from: 'finance',
      to: 'manager',
      kind: 'send_back',
    });
    expect((await decide(manager, item, 'send_back')).status).toBe('sent_back');
  });

  it('counts distinct people to minApprovals, and nobody at two stages', async () => {
    const stage = (id) => `{ id: ${id}, minApprovals: 2, approvers: { anyApprover: true } }`;
    const { submit, decide, admin, clerk, ...others } = await openRingi({
      policy: routeOf(stage('one'), stage('two')),
    });
    const { manager, accountant, director, colleague } = others;
    for (const { id } of [manager, accountant, director, colleague])
      await admin.setMember({ personId: id, body: { roles: ['approver'] } });
    const item = await submit(clerk);
    expect((await decide(manager, item)).currentStage).toMatchObject({
      id: 'one',
      approvals: 1,
      minApprovals: 2,
    });
    expect(await codeOf(decide(manager, item))).toBe('already_approved');
    expect(await decide(accountant, item)).toMatchObject({
      currentStage: { id: 'two' },
      requiredApprovals: 4,
    });
    expect(await codeOf(decide(manager, item))).toBe('separation_of_duties');
  });

  it('is due in business days, past the weekend and a Japanese holiday', async () => {
    const route = routeOf('{ id: one, dueBusinessDays: 1, approvers: { manager: true } }');
    const { submit, admin, clerk } = await openRingi({ policy: `timezone: Asia/Tokyo\n${route}` });
    const dueAt = async () => (await clerk.getItem(await submit(clerk))).currentStage.dueAt.slice(0, 16);
    expect([friday.slice(0, 16), await dueAt()]).toEqual(['2027-01-08T07:00', '2027-01-12T07:00']);
    await admin.setPolicy({
      body: { text: `timezone: Asia/Tokyo\ncalendar: { closed: [2027-01-12] }\n${route}` },
    });
    expect(await dueAt()).toBe('2027-01-13T07:00');
  });

  it('blocks at a stage that names nobody, and never skips it', async () => {
    const { submit, settle, clerk } = await openRingi({
      policy: routeOf('{ id: one, approvers: { principals: ["device:abc123"] } }'),
    });
    const item = await submit(clerk);
    await settle();
    expect(await clerk.getItem(item)).toMatchObject({
      status: 'awaiting_review',
      blocked: { code: 'no_approvers' },
    });
  });
});
