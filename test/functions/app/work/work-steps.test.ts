import { describe, expect, it } from 'vitest';
import { because, codeOf, refusalOf } from '../company.ts';
import { approveStep, openWorkshop, workStep } from '../workshop.ts';

const outputs = [
  { id: 'total', type: 'amount', required: true },
  { id: 'matches', type: 'boolean' },
];
const matching = [
  workStep('enter'),
  workStep('match', {
    outputs,
    edges: [
      { to: 'enter', when: [{ field: 'matches', eq: false }] },
      { to: 'review', when: [{ field: 'total', gte: 1000 }] },
      {
        to: 'book',
        when: [
          { field: 'total', gt: 0 },
          { field: 'total', lt: 1000 },
        ],
      },
      { to: 'canceled', name: 'Duplicate', when: [{ field: 'total', lt: 0 }] },
    ],
  }),
  approveStep('review', { onReturn: 'previous' }),
  workStep('book', { onReturn: 'previous', edges: [{ to: 'completed' }, { to: 'enter' }] }),
];

async function atMatching(body) {
  const workshop = await openWorkshop();
  const item = await workshop.ready(matching, body);
  await workshop.work(workshop.robot, item);
  return { ...workshop, item };
}

const statusesOf = ({ run }) => run.steps.map(({ status }) => status);

describe.each(['typist', 'robot'])('the output contract, for the %s', (who) => {
  it.each([
    [{}, 'output.total'],
    [{ total: '1.000' }, 'output.total'],
    [{ total: 5, matches: 'perhaps' }, 'output.matches'],
    [{ total: 5, totl: 5 }, 'output.totl'],
  ])('refuses %j, and keeps the claim', async (output, field) => {
    const { item, claim, [who]: worker } = await atMatching();
    const held = await claim(worker, item);

    expect(await refusalOf(worker.giveResult({ ...held, body: { output } }))).toMatchObject({
      code: 'output_invalid',
      errors: [{ field }],
    });
    const given = await worker.giveResult({
      ...held,
      body: { output: { total: '１,０００', matches: true } },
    });
    expect(given.outputs.at(-1)).toMatchObject({ stepId: 'match', to: 'review', by: { id: worker.id } });
  });
});

describe('edges', () => {
  it('lead on by the first guard that passes, over steps that are then skipped', async () => {
    const { item, robot, clerk, work } = await atMatching();
    const moved = await work(robot, item, { output: { total: 999, matches: true } });

    expect(statusesOf(moved)).toEqual(['done', 'done', 'skipped', 'active']);
    expect(moved.requiredApprovals).toBe(0);
    const { edges } = await clerk.getGraph(item);
    expect(edges).toContainEqual(
      expect.objectContaining({ from: 'match', to: '$canceled', kind: 'edge', name: 'Duplicate' }),
    );
    expect((await work(robot, item)).status).toBe('done');
  });

  it('loop back, and what was approved since no longer counts', async () => {
    const { item, robot, manager, work, decide } = await atMatching();
    expect((await work(robot, item, { output: { total: 1000 } })).currentStage.id).toBe('enter');
    await work(robot, item);
    await work(robot, item, { output: { total: 1000, matches: true } });
    expect((await decide(manager, item)).approvals).toHaveLength(1);

    expect(await work(robot, item, { to: 'enter' })).toMatchObject({
      currentStage: { id: 'enter' },
      approvals: [],
    });
  });

  it('are the only way on, and each only with its guard', async () => {
    const { item, robot, claim } = await atMatching({ fields: { matches: true } });
    const held = await claim(robot, item);
    const give = (body) => codeOf(robot.giveResult({ ...held, body }));
    const output = { total: 1000, matches: true };

    expect(await give({ output, to: 'completed' })).toBe('edge_not_declared');
    expect(await give({ output, to: 'book' })).toBe('guard_failed');
    expect(await give({ output: { total: 0, matches: true } })).toBe('guard_failed');
    expect(await give({ draft: 'Text' })).toBe('invalid_request');
    // The item's own `matches` does not stand in for the output that is left out.
    expect((await robot.giveResult({ ...held, body: { output: { total: 5 } } })).currentStage.id).toBe(
      'enter',
    );
  });

  it('may end in canceled', async () => {
    const { item, robot, clerk, work, mailTo } = await atMatching();

    expect(await work(robot, item, { output: { total: -1, matches: true } })).toMatchObject({
      status: 'cancelled',
      phase: 'canceled',
    });
    expect(await mailTo(clerk)).toHaveLength(1);
  });

  it('never guess at a value that a guard needs', async () => {
    const { robot, ready, work } = await openWorkshop();
    const edges = [{ to: 'review', when: [{ field: 'amount', gte: 100 }] }, { to: 'completed' }];
    const item = await ready([workStep('enter', { edges }), approveStep('review')], {
      fields: { amount: '1.000' },
    });

    expect(await codeOf(work(robot, item))).toBe('route_undetermined');
  });

  it('to a step that its condition skips lead to the next one', async () => {
    const { robot, ready, work } = await openWorkshop();
    const item = await ready([
      workStep('enter', { edges: [{ to: 'rare' }] }),
      approveStep('rare', { when: [{ field: 'rare', eq: true }] }),
      approveStep('review'),
    ]);

    expect((await work(robot, item)).currentStage.id).toBe('review');
  });

  it('loop a hundred times in a round at most', async () => {
    const { robot, ready, work, claim } = await openWorkshop();
    const item = await ready([workStep('poll', { edges: [{ to: 'poll' }, { to: 'completed' }] })]);
    for (let loops = 0; loops < 100; loops += 1) await work(robot, item);
    const held = await claim(robot, item);

    expect(await codeOf(robot.giveResult({ ...held, body: {} }))).toBe('limit_exceeded');
    expect((await robot.giveResult({ ...held, body: { to: 'completed' } })).status).toBe('done');
  });

  it('do not finish an item that is flagged as fraud', async () => {
    const { robot, ready, work } = await openWorkshop();

    expect(await codeOf(work(robot, await ready(undefined, { flags: ['suspected_fraud'] })))).toBe(
      'fraud_flag_uncleared',
    );
  });
});

describe("an operator's move", () => {
  it('is held to the contract, the edges and their guards, and ends the claim', async () => {
    const { item, operator, clerk, robot, claim, stored } = await atMatching();
    const held = await claim(robot, item);
    const { revision: expectedRevision } = await stored(item);
    const output = { total: 1000, matches: true };
    const move = (by, body) =>
      codeOf(by.moveItem({ ...item, body: { expectedRevision, reason: 'Done by hand today', ...body } }));

    expect(await move(clerk, { to: 'review', output })).toBe('not_authorised');
    expect(await move(operator, { to: 'review' })).toBe('output_invalid');
    expect(await move(operator, { to: 'completed', output })).toBe('edge_not_declared');
    expect(await move(operator, { to: 'book', output })).toBe('guard_failed');
    expect(await move(operator, { to: 'review', output, expectedRevision: 1 })).toBe('stale_revision');
    expect(await move(operator, { to: 'review', output })).toBe('accepted');
    expect(await codeOf(robot.giveResult({ ...held, body: { output } }))).toBe('claim_lapsed');
    // It never stands in for an approval.
    expect(await move(operator, { to: 'book', expectedRevision: (await stored(item)).revision })).toBe(
      'wrong_step',
    );
  });
});

describe('a work step', () => {
  it('is returned to by a send back, past a step that was jumped', async () => {
    const { item, robot, manager, typist, work, decide } = await atMatching();
    await work(robot, item, { output: { total: 1000, matches: true } });
    expect(await decide(manager, item, 'send_back')).toMatchObject({
      status: 'in_progress',
      currentStage: { id: 'match' },
    });
    await work(robot, item, { output: { total: 5, matches: true } });

    expect(statusesOf(await decide(typist, item, 'send_back'))).toEqual([
      'done',
      'active',
      'pending',
      'pending',
    ]);
  });

  it('tells its people, may be forwarded, and is open to no override by rank', async () => {
    const { clerk, manager, hire, ready, claim, stored, mailTo, decide } = await openWorkshop();
    const director = await hire('director', { post: 'director' });
    const item = await ready([workStep('enter', { audiences: [{ kind: 'position', id: 'manager' }] })]);
    await clerk.submitItem({ ...item, body: {} });

    expect((await mailTo(manager))[0].subject).toBe('Please handle: Request');
    expect(await codeOf(claim(director, item))).toBe('not_offered');
    expect(await codeOf(decide(director, item, 'reject', because))).toBe('not_an_approver');
    await manager.forwardItem({
      ...item,
      body: { expectedRevision: (await stored(item)).revision, positionId: 'director' },
    });
    expect(await codeOf(claim(director, item))).toBe('accepted');
  });

  it('blocks while nobody is capable, and goes on when an agent is', async () => {
    const { admin, clerk, ready, settle, sweep } = await openWorkshop();
    const item = await ready([workStep('weld', { audiences: [{ kind: 'capability', id: 'welding' }] })]);
    await clerk.submitItem({ ...item, body: {} });
    await settle();
    expect((await clerk.getItem(item)).blocked.code).toBe('no_workers');

    await admin.setAgent({
      agentId: 'welder',
      body: { name: 'Welder', runs: 'outside', capabilities: ['welding'] },
    });
    await sweep();
    expect((await clerk.getItem(item)).blocked).toBeUndefined();
  });
});

describe('a definition', () => {
  const sign = { id: 'sign', name: 'Sign', kind: 'sign', approverPositionIds: ['manager'] };
  const to = (...targets) => ({ edges: targets.map((target) => ({ to: target })) });

  it.each([
    ['has a step backlog', [workStep('backlog')], 'steps[0].id'],
    ['calls a step Todo', [approveStep('a', { name: 'ToDo' })], 'steps[0].name'],
    ['has a step completed', [workStep('completed')], 'steps[0].id'],
    ['leads to todo', [workStep('a', to('todo', 'completed'))], 'steps[0].edges[0].to'],
    ['leads nowhere', [workStep('a', to('completed', 'b'))], 'steps[0].edges[1].to'],
    [
      'has a loop with no way out',
      [workStep('a', to('b', 'completed')), workStep('b', to('b'))],
      'steps[1].edges',
    ],
    ['has a step that nothing leads to', [workStep('a', to('completed')), approveStep('b')], 'steps[1].id'],
    ['skips a signature', [workStep('a', to('sign', 'completed')), sign], 'steps[0].edges[1].to'],
    ['repeats a signature', [sign, workStep('a', to('sign', 'completed'))], 'steps[1].edges[0].to'],
    ['gives an approval edges', [approveStep('a', to('completed'))], 'steps[0].edges'],
    ['has an output twice', [workStep('a', { outputs: [outputs[0], outputs[0]] })], 'steps[0].outputs[1].id'],
    [
      'selects from nothing',
      [workStep('a', { outputs: [{ id: 'x', type: 'select' }] })],
      'steps[0].outputs[0].options',
    ],
  ])('is refused if it %s', async (_, steps, field) => {
    const { define } = await openWorkshop();

    expect((await refusalOf(define(steps))).errors).toEqual([expect.objectContaining({ field })]);
  });

  it('is refused at the start if its conditions skip the only way out', async () => {
    const { ready } = await openWorkshop();
    const steps = [
      workStep('a', { ...to('b', 'completed'), when: [{ field: 'rare', eq: true }] }),
      workStep('b', to('a')),
    ];

    expect((await refusalOf(ready(steps))).detail).toContain('no way to the end');
  });
});
