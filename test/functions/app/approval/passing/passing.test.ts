import fc from 'fast-check';
import { expect, it } from 'vitest';
import { because, codeOf, idsIn, openCompany } from '../../company.ts';
import { inADay } from '../../ringi.ts';
import { desks, newReferee } from './referee.ts';

const headcount = 7;
const reason = 'For a reason of some length';
const someone = fc.nat(headcount - 1);
const posts = fc.constantFrom('clerk', 'manager', 'finance', 'director');
const roles = fc.constantFrom(
  [],
  [],
  ['approver'],
  ['approver'],
  ['approver', 'operator'],
  ['operator'],
  ['finance'],
  ['director'],
  ['approver', 'finance'],
  ['hr'],
  ['auditor'],
);
const members = fc.record({
  post: fc.option(posts, { nil: undefined, freq: 3 }),
  roles,
  departments: fc.constantFrom([], ['sales'], ['sales'], ['legal']),
});
const contents = fc.record({
  size: fc.nat(2),
  department: fc.constantFrom(undefined, undefined, 'sales', 'legal'),
});
const workflows = fc.constantFrom('none', 'none', 'none', 'own work', 'a friend', 'template');
const weights = {
  approve: 10,
  work: 6,
  submit: 6,
  delegate: 3,
  absence: 2,
  forward: 2,
  reassign: 2,
  update: 2,
  send_back: 1,
  roles: 1,
  wait: 1,
};
const moves = fc.record({
  action: fc.oneof(
    ...Object.entries(weights).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })),
  ),
  first: someone,
  other: someone,
  positionId: posts,
  content: contents,
  workflow: workflows,
  roles,
  isEngineLate: fc.boolean(),
});
const games = fc.record({
  desk: fc.nat(desks.length - 1),
  members: fc.array(members, { minLength: headcount, maxLength: headcount }),
  content: contents,
  moves: fc.array(moves, { minLength: 12, maxLength: 12 }),
});

it('lets no item in a queue pass but by those whom the policy names, and nobody read what does not concern them', async () => {
  const [seen, faults] = [new Set(), new Map()];
  for (const [number, game] of fc
    .sample(games, { seed: 20_270_102, numRuns: 120, unbiased: true })
    .entries()) {
    for (const fault of await play(game, seen))
      faults.set(fault, faults.get(fault) ?? `first in game ${number}`);
  }
  expect(Object.fromEntries(faults)).toEqual({});

  // Games that never got far would prove little.
  const ways = [
    'role',
    'position',
    'person',
    'any_approver',
    'raised',
    'delegation',
    'substitute',
    'override',
  ];
  const wanted = [
    ...Object.keys(weights),
    ...ways.map((via) => `via ${via}`),
    ...desks.map(({ queue }) => `passed ${queue}`),
  ];
  expect(wanted.filter((one) => !seen.has(one))).toEqual([]);
}, 180_000);

async function play(game, seen) {
  const desk = desks[game.desk];
  const company = await openCompany({ template: desk.template });
  const people = [];
  for (const [index, member] of game.members.entries())
    people.push({ ...(await company.hire(`p${index}`, member)), ...member });
  const [requester] = people;
  const fieldsOf = ({ size, department }) => ({ ...desk.fields(size), department });
  const ticket = { kind: 'work', name: 'Ticket', audiences: [{ kind: 'position', id: 'clerk' }] };
  await company.admin.createDefinition({ body: { id: 'ticket', name: 'Ticket', steps: [ticket] } });
  const item = await company.file(requester, { queue: desk.queue, fields: fieldsOf(game.content) });
  const table = {
    ...company,
    item,
    people,
    fieldsOf,
    ticket,
    referee: newReferee(desk, people, requester, game.content),
  };
  const { referee } = table;

  const faults = [];
  const ending = game.moves
    .slice(0, 5)
    .map((move, index) => ({ ...move, action: index % 2 ? 'work' : 'approve' }));
  for (const move of [
    { ...game.moves[0], action: 'submit' },
    ...game.moves.flatMap(withResubmit),
    ...ending,
  ]) {
    const before = await company.stored(item);
    // Everyone tries, so whatever anyone could do is done.
    for (const by of [...people.slice(move.first), ...people.slice(0, move.first)]) {
      const outcome = await actions[move.action](
        by,
        { ...move, other: people[move.other] },
        before,
        table,
      ).catch((error) => (error.code ? 'refused' : Promise.reject(error)));
      if (outcome === 'refused') continue;
      seen.add(move.action);
      faults.push(outcome);
      break;
    }
    if (!move.isEngineLate) await company.settle();
    const after = await company.stored(item);
    if (after.run?.stepsDone !== before.run?.stepsDone) referee.stepPassed();
    for (const { via } of after.run?.approvals ?? []) seen.add(`via ${via}`);
    faults.push(...(await leaksOf(after, table)));
    if (after.status !== 'approved' && after.status !== 'done') continue;
    seen.add(`passed ${desk.queue}`);
    faults.push(referee.faultOfPassing());
    break;
  }
  return faults.filter(Boolean);
}

/** A change ends the round, and is worth playing only if another round follows. */
const withResubmit = (move) =>
  move.action === 'update' ? [move, { ...move, action: 'submit' }, { ...move, action: 'approve' }] : move;

const stepOf = ({ run }) => (run?.visit ? run.steps[run.stepsDone] : undefined);

async function leaksOf(stored, { item, people, referee }) {
  const leaks = [];
  for (const person of people.filter((one) => !referee.concerns(one, stepOf(stored)?.id))) {
    if ((await codeOf(person.getItem(item))) === 'accepted')
      leaks.push('Someone whom it does not concern opened it');
    if ((await idsIn(person.listItems())).length + (await person.getStats()).total > 0)
      leaks.push('Someone whom it does not concern found it');
  }
  return leaks;
}

/** Whoever acts has taken part, and so has the person whom they acted for. */
async function act(by, call, { admin, item, people, referee }) {
  const answer = await call;
  const { events } = (await admin.listHistory({ ...item, query: { limit: 200 } })).entries.findLast(
    ({ actor }) => actor.id === by.id,
  );
  const behind = people.filter(({ id }) => events.some(({ onBehalfOf }) => onBehalfOf?.id === id));
  for (const person of [by, ...behind]) referee.tookPart(person);
  return answer;
}

/** Each throws the product's refusal, or gives the referee's objection if there is one. */
const actions = {
  async submit(by, { workflow, other }, { run }, table) {
    const [requester] = table.people;
    const step = {
      'own work': { kind: 'work', name: 'Mine', audiences: [{ kind: 'person', id: requester.id }] },
      'a friend': { kind: 'approve', name: 'Friend', audiences: [{ kind: 'person', id: other.id }] },
    }[workflow];
    const chosen = step
      ? { workflow: { name: 'Own', steps: [step] } }
      : { definitionId: workflow === 'template' ? 'ticket' : undefined };
    await act(by, by.submitItem({ ...table.item, body: chosen }), table);
    // A round with no choice runs the last round's workflow.
    if (workflow !== 'none' || !run)
      table.choice = {
        audiences: (workflow === 'template' ? table.ticket : step)?.audiences,
        isTemplate: workflow === 'template',
      };
    return table.referee.submitted(by, table.choice);
  },
  async update(by, { content }, { revision: expectedRevision, fields }, table) {
    const body = {
      expectedRevision,
      title: `${fields.department} ${expectedRevision}`,
      source: { fields: table.fieldsOf(content) },
    };
    await act(by, by.updateItem({ ...table.item, body }), table);
    return table.referee.changed(by, content);
  },
  async approve(by, _move, _before, table) {
    const { approvals } = await act(by, table.decide(by, table.item, 'approve', because), table);
    return table.referee.approved(by, approvals.at(-1));
  },
  async send_back(by, _move, { run }, table) {
    // A stage with `onReturn: previous` would take an approval back, which the referee does not follow.
    if (run?.stepsDone > 0) return 'refused';
    await act(by, table.decide(by, table.item, 'send_back', because), table);
  },
  async work(by, _move, _before, table) {
    const { claimId } = await act(by, by.claimItem({ ...table.item, body: {} }), table);
    await by.giveResult({ ...table.item, claimId, body: {} });
  },
  async delegate(by, { other }, _before, table) {
    await act(
      by,
      by.delegateItem({ ...table.item, body: { to: other.id, reason, expiresAt: inADay() } }),
      table,
    );
    return table.referee.delegated(by, other);
  },
  async absence(by, { other }, _before, { referee }) {
    const substitutes = [{ personId: other.id, from: new Date().toISOString(), until: inADay() }];
    await by.setSubstitutes({ personId: by.id, body: { substitutes } });
    return referee.absent(by, other);
  },
  async forward(by, { positionId }, before, table) {
    await act(
      by,
      by.forwardItem({ ...table.item, body: { expectedRevision: before.revision, positionId, ...because } }),
      table,
    );
    return table.referee.forwarded(by, stepOf(before).id, positionId);
  },
  async reassign(by, { other }, before, table) {
    const to = { kind: 'person', id: other.id };
    await act(
      by,
      by.reassignItem({ ...table.item, body: { expectedRevision: before.revision, reason, to: [to] } }),
      table,
    );
    return table.referee.reassigned(by, stepOf(before).kind, to);
  },
  async roles(_by, { other, roles }, _before, { admin }) {
    await admin.setMember({ personId: other.id, body: { roles, departments: other.departments } });
    other.roles = roles;
  },
  async wait(_by, _move, _before, { passTime }) {
    passTime(73);
  },
};
