import { expect, it } from 'vitest';
import { codeOf, idsIn } from '../company.ts';
import { inADay, openRingi, ringiPolicy } from '../ringi.ts';

async function open(amount = 1, policy = ringiPolicy) {
  const company = await openRingi({ policy });
  const item = await company.spend(amount);
  await company.settle();
  const delegate = (by, to, rest) =>
    by.delegateItem({ ...item, body: { to: to.email, reason: 'On leave', expiresAt: inADay(), ...rest } });
  return { ...company, item, delegate, withdraw: (by) => by.withdrawDelegation({ ...item, body: {} }) };
}

it("lets the delegate approve on the approver's behalf, which uses up both their turns", async () => {
  const { delegate, decide, admin, mailTo, manager, colleague, item } = await open(200_000);
  await delegate(manager, colleague);
  expect((await mailTo(colleague)).map(({ subject }) => subject)).toEqual(['Delegated to you: Request']);
  expect(await idsIn(colleague.listItems({ query: { awaitingMe: true } }))).toEqual([item.itemId]);
  expect((await decide(colleague, item)).approvals).toMatchObject([
    { via: 'delegation', by: { id: colleague.id }, onBehalfOf: { id: manager.id } },
  ]);
  for (const person of [manager, colleague]) {
    await admin.setMember({ personId: person.id, body: { roles: ['finance'] } });
    expect(await codeOf(decide(person, item))).toBe('separation_of_duties');
  }
});

it('lets the delegate send back, but not pass the step on', async () => {
  const { delegate, decide, stored, manager, colleague, accountant, item } = await open();
  await delegate(manager, colleague);
  expect(await codeOf(delegate(colleague, accountant))).toBe('not_an_approver');
  const body = { expectedRevision: (await stored(item)).revision, positionId: 'finance' };
  expect(await codeOf(colleague.forwardItem({ ...item, body }))).toBe('not_an_approver');
  expect((await decide(colleague, item, 'send_back')).status).toBe('sent_back');
});

it('refuses with the code of each fault, and audits each as denied', async () => {
  const { delegate, decide, hire, newKey, admin, clerk, manager, colleague, accountant, item } =
    await open(200_000);
  const inDays = (days) => ({ expiresAt: new Date(Date.now() + days * 86_400_000).toISOString() });
  const [key, outsider, temp] = [
    await newKey(),
    await hire('outsider', { member: false }),
    await hire('temp', { permissions: [] }),
  ];
  const attempts = [
    ['not_a_person', () => delegate(key, colleague)],
    ['not_an_approver', () => delegate(accountant, colleague)],
    ...[manager, clerk, outsider, temp, { email: 'nobody@example.com' }].map((to) => [
      'invalid_delegate',
      () => delegate(manager, to),
    ]),
    ...['Away', undefined].map((reason) => [
      'reason_required',
      () => delegate(manager, colleague, { reason }),
    ]),
    ...[inDays(30.01), inDays(0), { expiresAt: 'tomorrow' }, { expiresAt: undefined }].map((rest) => [
      'invalid_expiry',
      () => delegate(manager, colleague, rest),
    ]),
    ['delegation_not_allowed', () => decide(manager, item).then(() => delegate(accountant, colleague))],
    [
      'not_awaiting_review',
      () => clerk.withdrawItem({ ...item, body: {} }).then(() => delegate(manager, colleague)),
    ],
  ];
  for (const [code, attempt] of attempts) expect(await codeOf(attempt())).toBe(code);
  const { entries } = await admin.listProjectAudit({
    query: { action: 'workitem.delegate', outcome: 'denied', subjectId: item.itemId },
  });
  expect(entries.map(({ code }) => code).reverse()).toEqual(attempts.map(([code]) => code));
});

it.each([
  ['expires', ({ passTime }) => passTime(24)],
  ['is withdrawn', ({ withdraw, manager }) => withdraw(manager)],
  ['is replaced', ({ delegate, manager, accountant }) => delegate(manager, accountant)],
  [
    "loses the delegator's authority",
    ({ admin, manager }) => admin.updatePerson({ personId: manager.id, body: { active: false } }),
  ],
])('ends when it %s', async (_, end) => {
  const company = await open();
  const { delegate, decide, manager, colleague, item } = company;
  await delegate(manager, colleague);
  await end(company);
  expect([await codeOf(decide(colleague, item)), await codeOf(colleague.getItem(item))]).toEqual([
    'not_an_approver',
    'not_authorised',
  ]);
  expect(await colleague.listItems({ query: { awaitingMe: true } })).toMatchObject({ entries: [], total: 0 });
});

it('is withdrawn by its own approver, even once expired, and the former delegate is told', async () => {
  const { delegate, withdraw, passTime, mailTo, admin, newKey, clerk, manager, colleague, item } =
    await open();
  expect(await codeOf(withdraw(manager))).toBe('no_delegation');
  const { awaiting } = await delegate(manager, colleague);
  expect([await codeOf(withdraw(colleague)), await codeOf(withdraw(await newKey()))]).toEqual([
    'no_delegation',
    'not_a_person',
  ]);
  passTime(25);
  await withdraw(manager);
  expect((await admin.listHistory(item)).entries.at(-1)).toMatchObject({
    action: 'delegate.withdraw',
    events: [
      { delegate: { id: colleague.id }, expiresAt: awaiting.delegations[0].expiresAt, hadExpired: true },
    ],
  });
  expect((await mailTo(colleague)).at(-1).subject).toBe('A decision is no longer delegated to you');
  await clerk.withdrawItem({ ...item, body: {} });
  expect(await codeOf(withdraw(manager))).toBe('not_awaiting_review');
});

it('cannot be withdrawn or made again once it has been used', async () => {
  const twice = ringiPolicy.replace('dueHours: 48', 'minApprovals: 2');
  const { delegate, withdraw, decide, manager, colleague, accountant, item } = await open(1, twice);
  await delegate(manager, colleague);
  await decide(colleague, item);
  const codes = [
    await codeOf(withdraw(manager)),
    await codeOf(delegate(manager, accountant)),
    await codeOf(decide(manager, item)),
  ];
  expect(codes).toEqual(['already_approved', 'already_approved', 'already_approved']);
});

it('cannot go to someone who approved an earlier stage', async () => {
  const { delegate, decide, manager, accountant, item } = await open(
    200_000,
    ringiPolicy.replace('onReturn: previous', 'delegation: true'),
  );
  await decide(manager, item);
  expect(await codeOf(delegate(accountant, manager))).toBe('invalid_delegate');
});
