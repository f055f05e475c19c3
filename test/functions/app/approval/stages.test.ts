import { describe, expect, it } from 'vitest';
import { because, codeOf, friday, idsIn } from '../company.ts';
import { inADay, openRingi, ringiPolicy, routeOf, stagesOf } from '../ringi.ts';

describe('a stage with requireEach', () => {
  const policy = routeOf(
    '{ id: gogi, requireEach: true, delegation: true, approvers: { roles: [approver], departments: [legal, sales] } }',
  );
  async function open() {
    const company = await openRingi({ policy });
    const head = (name, ...departments) => company.hire(name, { roles: ['approver'], departments });
    return { ...company, head, item: await company.submit(company.clerk) };
  }

  it('takes one approval from each audience, and no second from one', async () => {
    const { head, decide, item } = await open();
    const [legal, otherLegal, sales] = [
      await head('a', 'legal'),
      await head('b', 'legal'),
      await head('c', 'sales'),
    ];
    expect(
      await codeOf(legal.forwardItem({ ...item, body: { expectedRevision: 2, positionId: 'finance' } })),
    ).toBe('wrong_step');
    expect((await decide(legal, item)).awaiting.audiences).toMatchObject([{ department: 'sales' }]);
    expect([await idsIn(otherLegal.listInbox()), await codeOf(decide(otherLegal, item))]).toEqual([
      [],
      'not_an_approver',
    ]);
    expect((await decide(sales, item)).status).toBe('approved');
  });

  it('counts someone in both audiences once, for whichever is left', async () => {
    const { head, decide, item } = await open();
    const [both, legal] = [await head('a', 'legal', 'sales'), await head('b', 'legal')];
    expect((await decide(both, item)).status).toBe('awaiting_review');
    expect(await codeOf(decide(both, item))).toBe('already_approved');
    expect((await decide(legal, item)).status).toBe('approved');
  });

  it("gives a delegate the delegator's seat, and is blocked while a seat has nobody", async () => {
    const { head, decide, settle, clerk, colleague, item } = await open();
    const legal = await head('a', 'legal');
    await head('b', 'legal');
    await settle();
    expect((await clerk.getItem(item)).blocked.code).toBe('no_approvers');
    await legal.delegateItem({
      ...item,
      body: { to: colleague.id, reason: 'On leave', expiresAt: inADay() },
    });
    expect((await decide(colleague, item)).approvals).toMatchObject([{ seats: ['role:approver:legal'] }]);
  });
});

describe('without a route', () => {
  const claim = (amount) => ({ queue: 'expenses', fields: { amount, purpose: 'Taxi' } });

  it('any approver decides one stage, and two above secondApproverAbove', async () => {
    const { submit, decide, hire, clerk, manager } = await openRingi();
    const colleague = await hire('second', { roles: ['approver'] });
    const small = await submit(clerk, claim(50_000));
    expect(await codeOf(decide(await hire('temp', { permissions: [] }), small))).toBe('not_authorised');
    expect((await decide(colleague, small)).status).toBe('approved');
    const large = await submit(clerk, claim('50,001'));
    expect(await decide(colleague, large)).toMatchObject({ status: 'awaiting_review', requiredApprovals: 2 });
    expect((await decide(manager, large)).status).toBe('approved');
  });

  it("a workflow of the requester's own gets round neither the second approver nor a failing check", async () => {
    const policy = ringiPolicy.replace('types: [expense]', 'types: [expense], workflows: any');
    const { submit, hire, admin, clerk } = await openRingi({ policy });
    for (const name of ['one', 'two']) await hire(name, { roles: ['approver'] });
    const approval = { kind: 'approve', name: 'Yes', approverPositionIds: ['manager'] };
    const { id: definitionId } = await admin.createDefinition({ body: { name: 'Inner', steps: [approval] } });
    const stages = async (body, step) =>
      stagesOf(await clerk.getItem(await submit(clerk, body, { workflow: { name: 'Own', steps: [step] } })));
    expect(await stages(claim(1), approval)).toEqual(['step-1']);
    expect(await stages(claim(60_000), approval)).toEqual(['policy_approval', 'step-1']);
    expect(
      await stages(
        { queue: 'expenses', fields: { amount: 1 } },
        { kind: 'subflow', name: 'Inner', definitionId },
      ),
    ).toEqual(['policy_approval', 'step-1']);
  });

  it('the requester approves only where separationOfDuties is off, and never in a route', async () => {
    const { submit, spend, decide, admin, clerk, manager } = await openRingi();
    expect(await codeOf(decide(clerk, await submit(clerk, claim(1))))).toBe('separation_of_duties');
    await admin.setPolicy({ body: { text: `separationOfDuties: false${ringiPolicy}` } });
    expect(await codeOf(decide(clerk, await submit(clerk, claim(1))))).toBe('accepted');
    expect(await codeOf(decide(manager, await spend(1, manager)))).toBe('separation_of_duties');
  });
});

describe('the requester', () => {
  it('is refused directly, as a delegate, as a substitute and as an escalation target', async () => {
    const { spend, decide, passTime, admin, clerk, manager } = await openRingi();
    const item = await spend(1);
    const codes = { stranger: await codeOf(decide(clerk, item, 'approve', because)) };
    codes.delegate = await codeOf(
      manager.delegateItem({ ...item, body: { to: clerk.email, reason: 'On leave', expiresAt: inADay() } }),
    );
    await manager.setSubstitutes({
      personId: manager.id,
      body: { substitutes: [{ personId: clerk.id, from: friday, until: inADay() }] },
    });
    codes.substitute = await codeOf(decide(clerk, item));
    passTime(73);
    await admin.setMember({ personId: clerk.id, body: { roles: ['director'] } });
    codes.escalation = await codeOf(decide(clerk, item));
    await admin.setMember({ personId: clerk.id, body: { roles: ['approver'], departments: ['sales'] } });
    codes.directly = await codeOf(decide(clerk, item));
    expect(codes).toEqual({
      stranger: 'not_an_approver',
      delegate: 'invalid_delegate',
      substitute: 'separation_of_duties',
      escalation: 'separation_of_duties',
      directly: 'separation_of_duties',
    });
  });

  it("can file although they are their section's only manager", async () => {
    const { spend, decide, settle, manager, director } = await openRingi();
    const item = await spend(1, manager);
    await settle();
    expect(await decide(director, item)).toMatchObject({
      status: 'approved',
      approvals: [{ via: 'raised' }],
    });
  });
});

describe('a late stage', () => {
  const marksIn = (actions) => actions.filter((action) => action.startsWith('stage.'));
  const looks = {
    read: ({ clerk }, item) => clerk.getItem(item),
    listed: ({ colleague }) => colleague.listItems(),
    counted: ({ admin }) => admin.getStats(),
    'looked for in an inbox': ({ director }) => director.listInbox(),
    swept: ({ sweep }) => sweep(),
  };

  it.each(Object.entries(looks))('is marked, once, when %s', async (_, look) => {
    const company = await openRingi();
    const item = await company.spend(1);
    await company.settle();
    const marks = [];
    for (const hours of [47, 2, 0, 24, 0]) {
      company.passTime(hours);
      await look(company, item);
      marks.push(marksIn(company.store.ofType('transition').map(({ entry }) => entry.action)).join());
    }
    expect(marks).toEqual([
      '',
      'stage.overdue',
      'stage.overdue',
      'stage.overdue,stage.escalate',
      'stage.overdue,stage.escalate',
    ]);
  });

  it('may be decided by its escalation target at once, on the revision from before the marks', async () => {
    const { spend, decide, settle, passTime, actions, reasonsTold, director } = await openRingi();
    const item = await spend(1);
    await settle();
    expect(await codeOf(decide(director, item))).toBe('not_an_approver');
    passTime(72);
    expect((await decide(director, item)).approvals).toMatchObject([{ via: 'escalation' }]);
    expect([marksIn(await actions(item)), await reasonsTold(director)]).toEqual([
      ['stage.overdue', 'stage.escalate'],
      ['escalated_to_you'],
    ]);
  });
});
