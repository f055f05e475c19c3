import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rootOf } from '../../../../functions/evidence/chain.ts';
import { because, idsIn, refusalOf } from '../company.ts';
import { inADay, openRingi } from '../ringi.ts';

const policy = `
queues: [{ id: ringi, slaHours: 50 }]
rules:
  - { id: limit, kind: threshold, field: amount, secondApproverAbove: 5, max: 2000000 }
routes:
  - id: spending
    when: [{ field: amount, gte: 100 }]
    stages:
      - id: manager
        approvers: { manager: true }
        dueHours: 20
        delegation: true
        forward: any
        escalation: { afterHours: 23, to: { roles: [director] } }
      - id: review
        when: [{ field: amount, gte: 100000 }]
        approvers: { positions: [finance], roles: [approver] }
        requireEach: true
        delegation: true
        onReturn: previous
      - id: board
        when: [{ field: amount, gte: 1000000 }]
        approvers: { anyApprover: true }
        minApprovals: 2
        onReturn: previous
access:
  members:
    - { principal: director@example.com, roles: [director] }
    - { principal: colleague@example.com, roles: [approver] }
    - { principal: operator@example.com, roles: [operator, approver] }
    - { principal: senior@example.com, roles: [approver] }
    - { principal: junior@example.com, roles: [approver] }
    - { principal: auditor@example.com, roles: [auditor] }
`;

/** Written apart from the policy, as what each amount must have before it is approved. */
const approvalsFor = (amount) => {
  if (amount < 100) return { policy_approval: amount > 5 ? 2 : 1 };
  return { manager: 1, ...(amount >= 100_000 && { review: 2 }), ...(amount >= 1_000_000 && { board: 2 }) };
};

const names = [
  'clerk',
  'manager',
  'accountant',
  'director',
  'colleague',
  'senior',
  'junior',
  'operator',
  'auditor',
  'key',
];
const amounts = fc.constantFrom(1, 50, 100, 100_000, 1_000_000, 3_000_000);
const reason = 'For a reason of some length';

const decision =
  (kind) =>
  (by, item, { revision }) =>
    by.decideItem({
      ...item,
      body: { decision: kind, expectedRevision: revision, comment: 'So be it', ...because },
    });

/** Each by its name in `allowedActions`. */
const commands = {
  approve: decision('approve'),
  send_back: decision('send_back'),
  reject: decision('reject'),
  cancel: decision('cancel'),
  submit: (by, item) => by.submitItem({ ...item, body: {} }),
  update: (by, item, { revision, amount }) =>
    by.updateItem({ ...item, body: { expectedRevision: revision, source: { fields: { amount } } } }),
  withdraw: (by, item) => by.withdrawItem({ ...item, body: {} }),
  promote: (by, item) => by.promoteItem(item),
  delegate: (by, item, { other }) =>
    by.delegateItem({ ...item, body: { to: other.id, reason, expiresAt: inADay() } }),
  withdraw_delegation: (by, item) => by.withdrawDelegation({ ...item, body: {} }),
  forward: (by, item, { revision, positionId }) =>
    by.forwardItem({ ...item, body: { expectedRevision: revision, positionId, ...because } }),
  reassign: (by, item, { revision, positionId }) =>
    by.reassignItem({
      ...item,
      body: { expectedRevision: revision, reason, to: [{ kind: 'position', id: positionId }] },
    }),
  dispose: (by, item, { positionId }) =>
    by.createDisposition({
      ...item,
      body: { to: [{ kind: 'position', id: positionId }], instruction: 'Read' },
    }),
  clear_flag: (by, item) => by.clearFlag({ ...item, body: { flag: 'suspected_fraud', reason } }),
  comment: (by, item) => by.addComment({ ...item, body: { text: 'Noted' } }),
  mark_done: (by, item) => by.markItemDone(item),
};

/** Refusals for what was asked, which no list of actions could foresee. */
const aboutArguments = {
  delegate: ['invalid_delegate'],
  submit: ['separation_of_duties'],
  forward: ['invalid_request', 'forward_not_upwards', 'nobody_can_act'],
  reassign: ['invalid_request', 'self_assignment', 'nobody_can_act'],
};

const weights = {
  approve: 10,
  submit: 6,
  delegate: 8,
  withdraw_delegation: 2,
  clear_flag: 3,
  send_back: 2,
  reject: 0.3,
  cancel: 0.3,
  update: 0.6,
  withdraw: 0.6,
};
const actions = fc.oneof(
  ...Object.keys(commands).map((name) => ({
    arbitrary: fc.constant(name),
    weight: Math.round(10 * (weights[name] ?? 1)),
  })),
);
const moves = fc.record({
  // The first that someone may do is played.
  actions: fc.tuple(actions, actions, actions),
  who: fc.nat(1000),
  // Most moves are made by someone who may, or few rounds would get far.
  byAnyone: fc.integer({ min: 0, max: 3 }).map((roll) => roll === 0),
  other: fc.constantFrom(...names),
  positionId: fc.constantFrom('manager', 'finance', 'director'),
  amount: amounts,
  meanwhile: fc.constantFrom('nothing', 'nothing', 'engine', 'engine', 'a day', 'absence', 'absence'),
});

it('keeps its invariants under random commands, and allows what it says it allows', async () => {
  const seen = new Set();
  const games = fc.record({
    requester: fc.constantFrom('clerk', 'manager'),
    amount: amounts,
    isFlagged: fc.integer({ min: 0, max: 4 }).map((roll) => roll === 0),
    moves: fc.array(moves, { minLength: 18, maxLength: 18 }),
  });
  await fc.assert(
    fc.asyncProperty(games, (game) => play(game, seen)),
    { seed: 20_270_108, numRuns: 50, unbiased: true, endOnFailure: true },
  );

  // A model that never got far would prove little.
  const authorities = [
    'position',
    'role',
    'any_approver',
    'delegation',
    'substitute',
    'escalation',
    'override',
  ];
  const wanted = [
    // Every game starts with a submit, so promoting is only ever refused.
    ...Object.keys(commands).filter((name) => name !== 'promote'),
    ...authorities.map((via) => `via ${via}`),
    'passed board',
    'step.returned',
    'checks.overridden',
  ];
  expect(wanted.filter((one) => !seen.has(one))).toEqual([]);
}, 120_000);

async function play({ requester, amount, isFlagged, moves }, seen) {
  const company = await openRingi({ policy });
  const { admin, store, stored } = company;
  const people = {
    ...company,
    senior: await company.hire('senior'),
    junior: await company.hire('junior'),
    operator: await company.hire('operator'),
    auditor: await company.hire('auditor'),
    key: await company.newKey({ scopes: ['workflow.start', 'items.read_all'] }),
  };
  const item = await company.submit(people[requester], {
    fields: { amount },
    flags: isFlagged ? ['suspected_fraud'] : [],
  });

  // Each game ends with a push for approval, so that the last stages are reached too.
  const push = moves
    .slice(0, 6)
    .map((move) => ({ ...move, actions: ['approve'], byAnyone: false, meanwhile: 'nothing' }));
  for (const move of [...moves, ...push]) {
    await letPass(move, people, company);
    const views = await Promise.all(names.map((name) => people[name].getItem(item).catch(() => undefined)));
    const isPossible = (one) => move.byAnyone || views.some((view) => view?.allowedActions.includes(one));
    const action = move.actions.find(isPossible) ?? move.actions[0];
    const mays = views.map((view) => view?.allowedActions.includes(action) ?? false);
    const pool = move.byAnyone || !mays.includes(true) ? names : names.filter((_, index) => mays[index]);
    const before = await stored(item);
    const standIn = move.meanwhile === 'absence' ? move.other : before.run.visit?.delegations?.[0]?.to.name;
    const name = pool.includes(standIn) && move.who % 4 ? standIn : pool[move.who % pool.length];

    const { code } = await refusalOf(
      commands[action](people[name], item, {
        ...move,
        other: people[move.other],
        revision: before.revision,
      }),
    );
    const after = await stored(item);
    const hasNobodyAbove = code === 'forward_not_upwards' && !views[names.indexOf(name)].forwardableTo;
    const passedItsGuards =
      code === 'accepted' || (!hasNobodyAbove && (aboutArguments[action]?.includes(code) ?? false));
    expect({ name, code, allowed: mays[names.indexOf(name)] }).toEqual({
      name,
      code,
      allowed: passedItsGuards,
    });
    if (code === 'accepted') seen.add(action);
    else expect(after).toEqual(before);
    expectSoundChange(before, after);
    if (before.status !== after.status && after.status === 'approved')
      seen.add(`passed ${after.run.steps.at(-1).id}`);
    if (['done', 'rejected', 'cancelled'].includes(before.status)) break;
  }

  await company.settle();
  const transitions = store.ofType('transition');
  await expectSoundHistory(transitions, await stored(item));
  for (const { type, via } of transitions.flatMap(({ entry }) => entry.events))
    seen.add(type === 'step.approved' ? `via ${via}` : type);
  expect((await admin.getStats()).byStatus).toEqual({ [(await stored(item)).status]: 1 });
  for (const name of names) await expectListsToAgree(people[name], item);
}

async function letPass({ meanwhile, other, positionId }, people, { settle, passTime, admin }) {
  if (meanwhile === 'engine') await settle();
  if (meanwhile === 'a day') passTime(24);
  const absent = people[{ finance: 'accountant' }[positionId] ?? positionId];
  if (meanwhile !== 'absence' || other === 'key' || people[other] === absent) return;
  const substitutes = [{ personId: people[other].id, from: new Date().toISOString(), until: inADay() }];
  await admin.setSubstitutes({ personId: absent.id, body: { substitutes } });
}

function expectSoundChange(before, after) {
  expect(after.revision - before.revision).toBeLessThanOrEqual(1);
  if (['done', 'rejected', 'cancelled'].includes(before.status)) expect(after).toEqual(before);
  if (after.run.round === before.run.round) expect(after.run.steps).toEqual(before.run.steps);
  if (before.status === 'approved' || after.run.visit) expect(after.fields).toEqual(before.fields);

  const { approvals, override } = after.run;
  const approvers = approvals.flatMap(({ by, onBehalfOf }) => [by.id, onBehalfOf?.id ?? []].flat());
  expect(new Set([...after.authorIds, ...approvers]).size).toBe(approvers.length + after.authorIds.length);
  if (approvals.length > 0) expect(after.flags).toEqual([]);
  if (after.status !== 'approved') return;

  const counts = {};
  for (const { stepId } of approvals) counts[stepId] = (counts[stepId] ?? 0) + 1;
  // An operator's reassignment may put one audience in the place of the review's two.
  const { review, ...exactly } = approvalsFor(after.fields.amount);
  expect(counts).toEqual({ ...exactly, ...(review && { review: expect.toBeOneOf([1, 2, 3]) }) });
  expect(override !== undefined).toBe(after.fields.amount > 2_000_000);
}

async function expectSoundHistory(transitions, item) {
  let previousRoot = null;
  for (const [index, { entry, root }] of transitions.entries()) {
    expect([entry.sequence, entry.previousRoot, await rootOf(entry)]).toEqual([
      index + 1,
      previousRoot,
      root,
    ]);
    if (entry.events.some(({ type }) => type === 'step.approved')) expect(entry.actor.kind).toBe('person');
    previousRoot = root;
  }
  expect([item.revision, item.evidenceRoot]).toEqual([transitions.length, previousRoot]);
}

/** Someone who could only override may open an item that is in none of their lists. */
async function expectListsToAgree(person, item) {
  const view = await person.getItem(item).catch(() => undefined);
  const isListed = (await idsIn(person.listItems())).length > 0;
  if (!view) expect([isListed, (await person.getStats()).total]).toEqual([false, 0]);
  else if (!view.overrideRequired)
    expect({ name: person.name, isListed }).toEqual({ name: person.name, isListed: true });
  const isAwaited = (await idsIn(person.listItems({ query: { awaitingMe: true } }))).length > 0;
  if (view?.allowedActions.includes('approve') && !view.overrideRequired) expect(isAwaited).toBe(true);
  if (isAwaited) expect(view.allowedActions).toContain('send_back');
}
