import { describe, expect, it } from 'vitest';
import { codeOf, idsIn, openCompany, refusalOf } from '../company.ts';
import { openRingi, ringiPolicy, routeOf } from '../ringi.ts';

const needsTwo = 'rules: [{ id: limit, kind: threshold, field: amount, secondApproverAbove: 0 }]';
const large = { fields: { amount: 1 } };

describe('any approver', () => {
  it('is refused at submit, with the remedy, where there is none and no manager', async () => {
    const { submit, hire } = await openCompany();
    await hire('colleague');
    expect(await refusalOf(submit(await hire('alone')))).toMatchObject({
      code: 'nobody_can_act',
      detail: expect.stringContaining('the role approver'),
      details: { stepId: 'policy_approval' },
    });
  });

  it("adds the requester's managers at once, a level at a time, and only as many as are needed", async () => {
    const { submit, decide, hire } = await openCompany({ policy: needsTwo });
    const [clerk, manager, director] = [
      await hire('clerk', { post: 'clerk' }),
      await hire('manager', { post: 'manager' }),
      await hire('director', { post: 'director' }),
    ];
    const withNone = await submit(clerk, large);
    await decide(director, withNone);
    expect((await decide(manager, withNone)).approvals).toMatchObject([
      { via: 'raised', positionId: 'director' },
      { via: 'raised', positionId: 'manager' },
    ]);

    await hire('approver', { roles: ['approver'] });
    const withOne = await submit(clerk, large);
    expect([await idsIn(manager.listInbox()), await codeOf(director.getItem(withOne))]).toEqual([
      [withOne.itemId],
      'not_authorised',
    ]);
  });

  it('is refused where two are needed and one exists', async () => {
    const { submit, hire } = await openCompany({ policy: needsTwo });
    await hire('approver', { roles: ['approver'] });
    expect(await codeOf(submit(await hire('alone'), large))).toBe('nobody_can_act');
  });

  it('goes to the manager when the only approver is deactivated, or is blocked until there is another', async () => {
    const { submit, settle, sweep, reasonsTold, hire, admin } = await openCompany();
    const [clerk, alone] = [await hire('clerk', { post: 'clerk' }), await hire('alone')];
    const [manager, approver] = [
      await hire('manager', { post: 'manager' }),
      await hire('approver', { roles: ['approver'] }),
    ];
    const [managed, stranded] = [await submit(clerk), await submit(alone)];
    await settle();
    await admin.updatePerson({ personId: approver.id, body: { active: false } });
    expect([await reasonsTold(manager), await idsIn(manager.listInbox())]).toEqual([
      ['awaiting_you'],
      [managed.itemId],
    ]);
    expect((await alone.getItem(stranded)).blocked.code).toBe('no_approvers');
    await hire('successor', { roles: ['approver'] });
    await sweep();
    expect(await alone.getItem(stranded)).not.toHaveProperty('blocked');
  });

  it('that a group gives is blocked, and not refused, until one of them has signed in', async () => {
    const { submit, decide, settle, hire } = await openCompany({
      policy: 'access: { groups: { heads: { roles: [approver] } } }',
    });
    const alone = await hire('alone');
    const item = await submit(alone);
    await settle();
    expect((await alone.getItem(item)).blocked.code).toBe('no_approvers');
    expect((await decide(await hire('head', { groups: ['heads'] }), item)).status).toBe('approved');
  });
});

describe('a running item is blocked when its approver loses their role', () => {
  it.each([
    [
      "by a change to the policy's access",
      ({ admin }) => admin.setPolicy({ body: { text: ringiPolicy.replace('manager@', 'gone@') } }),
    ],
    [
      'by a change of their listed email',
      ({ admin, manager }) =>
        admin.updatePerson({ personId: manager.id, body: { email: 'new@example.com' } }),
    ],
  ])('%s', async (_, change) => {
    const company = await openRingi();
    const { spend, settle, reasonsTold, clerk } = company;
    const item = await spend(1);
    await settle();
    await change(company);
    expect([await reasonsTold(clerk), (await clerk.getItem(item)).blocked?.code]).toEqual([
      ['blocked'],
      'no_approvers',
    ]);
  });
});

describe('a dead end of separation of duties', () => {
  const through = (...positions) =>
    routeOf(...positions.map((id, index) => `{ id: stage-${index}, approvers: { positions: [${id}] } }`));

  it('is refused at submit, and named by the dry run', async () => {
    const { file, clerk } = await openRingi({ policy: through('director', 'finance', 'director') });
    const item = await file(clerk);
    expect(await refusalOf(clerk.submitItem({ ...item, body: {} }))).toMatchObject({
      code: 'separation_of_duties',
      details: { stepId: 'stage-2' },
    });
    expect((await clerk.dryRunSubmit({ ...item, body: {} })).warnings).toMatchObject([
      { stepId: 'stage-2', code: 'separation_of_duties', refusesSubmit: true },
    ]);
  });

  it('is none where someone is above, or the position has a second holder', async () => {
    const above = await openRingi({ policy: through('manager', 'finance', 'manager') });
    expect(await codeOf(above.submit(above.clerk))).toBe('accepted');
    const two = await openRingi({ policy: through('director', 'finance', 'director') });
    await two.hire('second', { post: 'director' });
    expect(await codeOf(two.submit(two.clerk))).toBe('accepted');
  });

  it('is none where two approvals are on different branches', async () => {
    const { submit, clerk, colleague } = await openRingi({});
    const approval = (id) => ({ id, kind: 'approve', name: id, approverPositionIds: ['director'] });
    const work = {
      kind: 'work',
      name: 'Sort',
      audiences: [{ kind: 'person', id: colleague.id }],
      edges: [{ to: 'one' }, { to: 'two' }],
    };
    expect(
      await codeOf(
        submit(clerk, {}, { workflow: { name: 'Fork', steps: [work, approval('one'), approval('two')] } }),
      ),
    ).toBe('accepted');
  });
});

it('the dry run warns of a vacant position, and of a stamper who may not stamp', async () => {
  const { file, admin, clerk } = await openRingi({});
  await admin.createPosition({ body: { id: 'counsel', name: 'Counsel' } });
  const steps = [
    { id: 'legal', kind: 'approve', name: 'Legal', approverPositionIds: ['counsel'] },
    { id: 'sign', kind: 'sign', name: 'Sign', approverPositionIds: ['director'] },
    { id: 'vendor', kind: 'sign_external', name: 'Vendor', contactSlot: 'vendor' },
    { id: 'stamp', kind: 'meterai', name: 'Stamp', approverPositionIds: ['finance'] },
  ];
  const { warnings } = await clerk.dryRunSubmit({
    ...(await file(clerk)),
    body: { workflow: { name: 'Contract', steps } },
  });
  expect(warnings).toMatchObject([
    { stepId: 'legal', code: 'no_approvers', refusesSubmit: false },
    {
      stepId: 'stamp',
      code: 'workflow.step.no_affixers',
      refusesSubmit: false,
      remedy: expect.stringContaining('meterai.affix'),
    },
  ]);
});

it('a policy is saved with a warning of a vacant position, and of a stamper who may not stamp', async () => {
  const { hire, admin } = await openCompany();
  await hire('accountant', { post: 'finance' });
  const stages = [
    '{ id: sign, kind: sign, approvers: { positions: [director] } }',
    '{ id: stamp, kind: meterai, approvers: { positions: [finance] } }',
  ];
  expect(
    (await admin.setPolicy({ body: { text: routeOf(...stages) } })).warnings.map(({ message }) => message),
  ).toEqual([
    'No active member of the project holds the position "director"',
    'No holder of the position "finance" has the permission meterai.affix',
  ]);
});

it('a step for a group that nobody has signed in with is warned of, and blocked after a day', async () => {
  const { file, submit, settle, sweep, passTime, clerk } = await openRingi({
    policy: routeOf('{ id: legal, approvers: { groups: [legal-teem] } }'),
  });
  expect((await clerk.dryRunSubmit({ ...(await file(clerk)), body: {} })).warnings).toMatchObject([
    { stepId: 'legal', code: 'no_approvers', refusesSubmit: false },
  ]);
  const item = await submit(clerk);
  await settle();
  expect(await clerk.getItem(item)).not.toHaveProperty('blocked');
  passTime(24);
  await sweep();
  expect((await clerk.getItem(item)).blocked.code).toBe('no_approvers');
});
