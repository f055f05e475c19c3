import { describe, expect, it } from 'vitest';
import { codeOf, idsIn, refusalOf } from '../company.ts';
import { approveStep, openWorkshop, workStep } from '../workshop.ts';

const cycleId = 'march';
const plan = (by, id = cycleId) => by.createCycle({ body: { id, name: id } });

describe('cycles', () => {
  it('promote an item that joins an active one, and not one that joins an upcoming one', async () => {
    const { operator, clerk, file, change, statusOf } = await openWorkshop();
    await plan(operator);
    await plan(operator, 'april');
    await operator.activateCycle({ cycleId });
    const [now, later] = [await file(clerk), await file(clerk)];

    expect(await change(operator, now, { cycleId })).toMatchObject({ status: 'todo', cycleId });
    expect(await change(operator, later, { cycleId: 'april' })).toMatchObject({ status: 'backlog' });
    expect(await statusOf(await file(operator, { cycleId }))).toBe('todo');
    expect(await change(operator, now, { cycleId: null })).toMatchObject({ status: 'todo' });
    expect(await idsIn(operator.listItems({ query: { cycle: 'none' } }))).toEqual([now.itemId]);
  });

  it('promote all their members when activated, however many, and each once', async () => {
    const { operator, file, settle, actions } = await openWorkshop();
    await plan(operator);
    const items = [];
    for (let count = 0; count < 110; count += 1) items.push(await file(operator, { cycleId }));
    const outsider = await file(operator);

    await operator.activateCycle({ cycleId });
    await operator.activateCycle({ cycleId });
    await settle();

    expect((await operator.listItems({ query: { cycle: cycleId, limit: 1 } })).counts).toEqual({ todo: 110 });
    expect(await actions(items.at(-1))).toEqual(['create', 'promote']);
    expect(await actions(outsider)).toEqual(['create']);
  });

  it('carry unfinished items over when completed, and take no new ones', async () => {
    const { operator, file, settle, decide, change } = await openWorkshop();
    await plan(operator);
    await plan(operator, 'april');
    await operator.activateCycle({ cycleId: 'april' });
    const [open, over] = [await file(operator, { cycleId }), await file(operator, { cycleId })];
    await decide(operator, over, 'cancel');

    expect(await codeOf(operator.completeCycle({ cycleId, body: { moveTo: cycleId } }))).toBe(
      'invalid_request',
    );
    expect(await operator.completeCycle({ cycleId, body: { moveTo: 'april' } })).toMatchObject({
      status: 'completed',
    });
    await settle();

    expect(await operator.getItem(open)).toMatchObject({ cycleId: 'april', status: 'todo' });
    expect(await idsIn(operator.listItems({ query: { cycle: cycleId } }))).toEqual([over.itemId]);
    expect(await codeOf(change(operator, open, { cycleId }))).toBe('cycle_completed');
    expect(await codeOf(file(operator, { cycleId }))).toBe('cycle_completed');
    expect(await codeOf(operator.activateCycle({ cycleId }))).toBe('cycle_completed');
    expect(await codeOf(operator.completeCycle({ cycleId, body: {} }))).toBe('cycle_completed');
  });

  it('are planned by operators alone, with sound names and dates', async () => {
    const { operator, clerk, file, change } = await openWorkshop();
    await plan(operator);

    expect(await codeOf(plan(clerk, 'april'))).toBe('not_authorised');
    expect(await codeOf(clerk.activateCycle({ cycleId }))).toBe('not_authorised');
    expect(await codeOf(file(clerk, { cycleId }))).toBe('not_authorised');
    expect(await codeOf(change(clerk, await file(clerk), { cycleId }))).toBe('not_authorised');
    expect(await codeOf(plan(operator))).toBe('already_exists');
    expect(await codeOf(plan(operator, 'none'))).toBe('invalid_request');
    expect(await codeOf(file(operator, { cycleId: 'never' }))).toBe('invalid_request');
    const backwards = { name: 'March', startsOn: '2027-03-31', endsOn: '2027-03-01' };
    expect(await codeOf(operator.updateCycle({ cycleId, body: backwards }))).toBe('invalid_request');
    expect(await idsIn(clerk.listCycles())).toEqual([cycleId]);
  });
});

describe('the promotion rule', () => {
  it('is seeded to the cycle, and is for operators to change', async () => {
    const { clerk } = await openWorkshop();
    const seeded = { promotion: { on: 'cycle' }, dispatch: { mode: 'automatic' } };

    expect(await clerk.getIntake()).toEqual(seeded);
    expect(await codeOf(clerk.setIntake({ body: seeded }))).toBe('not_authorised');
  });

  it('may be a label, in any case or width', async () => {
    const { clerk, operator, file, change, statusOf, setIntake } = await openWorkshop();
    await setIntake({ promotion: { on: 'label', label: 'Ready' } });
    const item = await file(clerk, { labels: ['urgent', 'URGENT'] });

    expect(await clerk.getItem(item)).toMatchObject({ status: 'backlog', labels: ['urgent'] });
    expect(await change(clerk, item, { labels: ['ＲＥＡＤＹ '] })).toMatchObject({ status: 'todo' });
    expect(await statusOf(await file(clerk, { labels: ['ready'] }))).toBe('todo');
    await file(clerk);
    expect((await operator.listItems({ query: { label: 'ready' } })).total).toBe(2);
  });

  it("may be the queue's form, once it is filled in and readable", async () => {
    const policy =
      'queues: [{ id: bills, fields: [{ id: amount, type: amount, required: true }] }, { id: formless }]';
    const { clerk, robot, file, change, statusOf, setIntake } = await openWorkshop({ policy });
    await setIntake({ promotion: { on: 'form' } });
    const unreadable = await file(clerk, { queue: 'bills', fields: { amount: 'a lot' } });
    const source = { kind: 'email', connector: 'gmail', messageId: 'm1' };
    const mail = { queue: 'bills', title: 'Bill', summary: 'A bill.', source, fields: { amount: 5 } };

    expect(await statusOf(await file(clerk, { queue: 'bills', fields: { amount: 5 } }))).toBe('todo');
    expect(await statusOf(await file(clerk, { queue: 'formless', fields: { amount: 5 } }))).toBe('backlog');
    expect(await statusOf(unreadable)).toBe('backlog');
    expect((await change(clerk, unreadable, { source: { fields: { amount: 5 } } })).status).toBe('todo');
    expect((await robot.intakeEmail({ body: mail })).item.status).toBe('todo');
  });

  it('may be manual, and then a cycle promotes nothing', async () => {
    const { operator, file, settle, statusOf, setIntake } = await openWorkshop();
    await setIntake({ promotion: { on: 'manual' } });
    await plan(operator);
    const item = await file(operator, { cycleId });
    await operator.activateCycle({ cycleId });
    await settle();

    expect([await statusOf(item), await statusOf(await file(operator, { cycleId }))]).toEqual([
      'backlog',
      'backlog',
    ]);
    expect((await operator.promoteItem(item)).status).toBe('todo');
  });
});

describe('an item in todo', () => {
  it('stays there through triage, assignment and being offered', async () => {
    const { operator, typist, ready, change, offersTo } = await openWorkshop();
    const item = await ready();
    await change(operator, item, { priority: 'high', labels: ['vip'] });

    expect(await offersTo(typist)).toEqual([item.itemId]);
    expect(await typist.getItem(item)).toMatchObject({
      status: 'todo',
      phase: 'todo',
      allowedActions: expect.arrayContaining(['claim']),
    });
    expect(await idsIn(typist.listItems())).toEqual([item.itemId]);
    await operator.unassignWorkflow(item);
    expect(await offersTo(typist)).toEqual([]);
    expect(await codeOf(typist.getItem(item))).toBe('not_authorised');
  });

  it('says what it waits for', async () => {
    const { operator, clerk, manager, file, define, setIntake } = await openWorkshop();
    const item = await file(clerk);
    const waiting = async () => (await clerk.getReadiness(item)).waitingFor;
    const assign = async (by, step) =>
      by.assignWorkflow({ ...item, body: { definitionId: await define([step]) } });

    expect(await waiting()).toEqual(['promotion', 'workflow']);
    expect(await codeOf(assign(operator, workStep('enter')))).toBe('wrong_status');
    await operator.promoteItem(item);
    expect(await codeOf(assign(manager, workStep('enter')))).toBe('not_authorised');
    await assign(operator, workStep('weld', { audiences: [{ kind: 'capability', id: 'welding' }] }));
    expect(await waiting()).toEqual(['worker']);
    await assign(clerk, workStep('enter'));
    expect(await clerk.getReadiness(item)).toMatchObject({
      isOffered: true,
      workers: [{ name: 'Robot' }, { name: 'typist' }, { name: 'other-typist' }],
    });
    await setIntake({ mode: 'released' });
    expect(await waiting()).toEqual(['release']);
  });

  it('starts its assigned workflow when its requester submits it', async () => {
    const { clerk, ready, actions, admin } = await openWorkshop();
    const item = await ready([approveStep('review')]);

    expect((await clerk.submitItem({ ...item, body: {} })).currentStage.id).toBe('review');
    expect((await actions(item)).at(-1)).toBe('submit');
    const { events } = (await admin.listHistory(item)).entries.at(-1);
    expect(events.map(({ type }) => type)).toContain('item.claimed');
  });

  it('is offered to others when its content takes another route, and blocked when it can take none', async () => {
    const policy =
      'routes: [{ id: big, when: [{ field: amount, gte: 100 }], stages: [{ id: boss, approvers: { positions: [manager] } }] }]';
    const { clerk, manager, typist, ready, change, offersTo } = await openWorkshop({ policy });
    const item = await ready(undefined, { fields: { amount: 1 } });
    const setAmount = (amount) => change(clerk, item, { source: { fields: { amount } } });

    expect((await setAmount('many')).blocked.code).toBe('cannot_start');
    expect(await offersTo(typist)).toEqual([]);
    expect((await setAmount(100)).blocked).toBeUndefined();
    expect([await offersTo(typist), await offersTo(manager)]).toEqual([[], [item.itemId]]);
    const claimed = await manager.claimItem({ ...item, body: {} });
    expect([claimed.claimId, claimed.item.status]).toEqual([undefined, 'awaiting_review']);
  });

  it('is blocked, and its people told, when a claim finds that it cannot start', async () => {
    const { admin, clerk, robot, ready, claim, offersTo, reasonsTold, mailTo } = await openWorkshop();
    const item = await ready();
    await admin.setPolicy({
      body: {
        text: 'routes: [{ id: big, when: [{ field: amount, gte: 1 }], stages: [{ id: a, approvers: { anyApprover: true } }] }]',
      },
    });

    expect(await codeOf(claim(robot, item))).toBe('cannot_start');
    expect(await clerk.getItem(item)).toMatchObject({
      status: 'todo',
      blocked: { code: 'cannot_start', cause: expect.stringContaining('amount') },
    });
    expect(await offersTo(robot)).toEqual([]);
    expect(await reasonsTold(clerk)).toEqual(['blocked']);
    expect(await mailTo(clerk)).toHaveLength(1);
  });
});

describe('dependencies', () => {
  const depend = (by, item, ...others) =>
    by.setDependencies({ ...item, body: { itemIds: others.map(({ itemId }) => itemId) } });

  it('keep an item from starting until they are done', async () => {
    const { clerk, typist, ready, work, claim, offersTo, settle } = await openWorkshop();
    const [first, second] = [await ready(), await ready()];
    await depend(clerk, second, first);

    expect(await offersTo(typist)).toEqual([first.itemId]);
    expect(await codeOf(claim(typist, second))).toBe('not_offered');
    expect(await codeOf(clerk.submitItem({ ...second, body: {} }))).toBe('dependencies_open');
    expect(await codeOf(clerk.assignAgent({ ...second, body: { agentId: 'robot' } }))).toBe(
      'dependencies_open',
    );
    await work(typist, first);
    await settle();

    expect(await offersTo(typist)).toEqual([second.itemId]);
    expect((await clerk.getItem(second)).dependsOn).toEqual([{ ...first, state: 'done' }]);
  });

  it('block the item when one is cancelled, until it is removed', async () => {
    const { clerk, typist, ready, decide, offersTo, reasonsTold } = await openWorkshop();
    const [first, second] = [await ready(), await ready()];
    await depend(clerk, second, first);
    await decide(clerk, first, 'cancel');

    expect(await reasonsTold(clerk)).toEqual(['blocked']);
    expect((await clerk.getItem(second)).blocked).toMatchObject({
      code: 'dependency_failed',
      cause: first.itemId,
    });
    expect((await depend(clerk, second)).blocked).toBeUndefined();
    expect(await offersTo(typist)).toEqual([second.itemId]);
  });

  it('form no loop, of any length', async () => {
    const { clerk, file } = await openWorkshop();
    const [a, b, c, d] = [await file(clerk), await file(clerk), await file(clerk), await file(clerk)];
    await depend(clerk, a, b, c);
    await depend(clerk, b, d);
    await depend(clerk, c, d);

    expect(await codeOf(depend(clerk, a, a))).toBe('dependency_loop');
    expect(await codeOf(depend(clerk, d, a))).toBe('dependency_loop');
  });

  it('form no loop when its two closing links are made at once', async () => {
    const { clerk, file } = await openWorkshop();
    const [a, b, c, d] = [await file(clerk), await file(clerk), await file(clerk), await file(clerk)];
    await depend(clerk, b, c);
    await depend(clerk, d, a);

    const codes = await Promise.all([codeOf(depend(clerk, a, b)), codeOf(depend(clerk, c, d))]);
    expect(codes.sort()).toEqual(['accepted', 'dependency_loop']);
  });

  it('are items that the caller may read, set before the start by its owner', async () => {
    const { clerk, manager, typist, file, ready, claim } = await openWorkshop();
    const [own, foreign, started] = [await file(clerk), await file(manager), await ready()];
    await claim(typist, started);

    expect((await refusalOf(depend(clerk, own, foreign))).errors[0].field).toBe('itemIds[0]');
    expect(await codeOf(depend(manager, own, foreign))).toBe('not_authorised');
    expect(await codeOf(depend(clerk, started, own))).toBe('wrong_status');
  });
});
