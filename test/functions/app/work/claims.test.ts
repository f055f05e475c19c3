import { describe, expect, it } from 'vitest';
import { codeOf, idsIn, refusalOf } from '../company.ts';
import { approveStep, openWorkshop, workStep } from '../workshop.ts';

const minutes = (count) => count / 60;

describe('a claim', () => {
  it('records only that work started, and the reaction makes the move', async () => {
    const { admin, robot, ready } = await openWorkshop();
    const item = await ready();
    const claimed = await robot.claimItem({ ...item, body: {} });
    const [claim, start] = (await admin.listHistory(item)).entries.slice(-2);

    expect(claim).toMatchObject({
      action: 'claim',
      actor: { kind: 'agent' },
      events: [{ type: 'item.claimed' }],
    });
    expect(start).toMatchObject({ action: 'start', actor: { kind: 'system' } });
    expect(start.events.map(({ type }) => type)).toEqual(['round.started', 'step.entered']);
    expect(claimed.item).toMatchObject({
      status: 'in_progress',
      claim: { id: claimed.claimId, agentId: 'robot' },
    });
  });

  it('is for capable workers alone, and for one of them', async () => {
    const { admin, manager, typist, otherTypist, robot, newKey, ready, claim, offersTo, settle } =
      await openWorkshop();
    const item = await ready();
    await admin.setAgent({
      agentId: 'welder',
      body: { name: 'Welder', runs: 'outside', capabilities: ['welding'] },
    });

    for (const incapable of [manager, admin, await newKey(), await newKey({ agentId: 'welder' })]) {
      expect([await offersTo(incapable), await codeOf(claim(incapable, item))]).toEqual([[], 'not_offered']);
    }
    const held = await claim(typist, item);
    await settle();
    expect(await codeOf(claim(robot, item))).toBe('already_claimed');
    expect([await offersTo(robot), await offersTo(otherTypist)]).toEqual([[], []]);
    expect([await idsIn(typist.listInbox()), await idsIn(otherTypist.listInbox())]).toEqual([
      [item.itemId],
      [],
    ]);
    expect(await codeOf(otherTypist.giveResult({ ...held, body: {} }))).toBe('not_authorised');
    expect(await codeOf(otherTypist.dropClaim({ ...held, body: {} }))).toBe('not_authorised');
    expect(await codeOf(robot.getBrief(held))).toBe('not_authorised');
    const verdict = {
      decision: 'reject',
      comment: 'No',
      expectedRevision: (await typist.getItem(item)).revision,
    };
    expect(await codeOf(otherTypist.decideItem({ ...item, body: verdict }))).toBe('not_an_approver');
  });

  it('names an agent by its own name, whatever its key is called', async () => {
    const { admin, newKey, ready, claim } = await openWorkshop();
    const item = await ready();
    const key = await newKey({ agentId: 'robot', name: 'prod-2027' });
    const held = await claim(key, item);
    expect((await admin.getItem(item)).claim.worker.name).toBe('Robot');
    expect((await key.giveResult({ ...held, body: {} })).outputs[0].by.name).toBe('Robot');
  });

  it('needs no release where dispatch is automatic, so none is offered', async () => {
    const { operator, ready } = await openWorkshop();
    const item = await ready();
    expect((await operator.getItem(item)).allowedActions).not.toContain('release');
    expect((await refusalOf(operator.releaseItem(item))).detail).toContain('needs no release');
  });

  it('says what is still to do before an item can be started', async () => {
    const { clerk, ready, file, define, setIntake } = await openWorkshop();
    await setIntake({ mode: 'released' });
    const [assigned, filed] = [await ready(), await file(clerk)];
    const body = { definitionId: await define([workStep('enter')]) };
    const detailOf = async (call) => (await refusalOf(call)).detail;

    expect(await detailOf(clerk.assignWorkflow({ ...filed, body }))).toContain('Have it promoted');
    expect(await detailOf(clerk.submitItem({ ...filed, body }))).toContain('Assign the workflow');
    expect(await detailOf(clerk.submitItem({ ...assigned, body: {} }))).toContain('Ask one to release');
  });

  it('waits for an operator where dispatch is by release, whichever way it is started', async () => {
    const { clerk, operator, robot, ready, file, define, claim, offersTo, setIntake } = await openWorkshop();
    await setIntake({ mode: 'released' });
    const item = await ready();
    const oneOff = { workflow: { name: 'Mine', steps: [workStep('enter')] } };
    const other = { definitionId: await define([workStep('other')]) };

    expect([await offersTo(robot), await codeOf(claim(robot, item))]).toEqual([[], 'not_released']);
    expect(await codeOf(clerk.submitItem({ ...item, body: {} }))).toBe('not_released');
    expect(await codeOf(clerk.submitItem({ ...item, body: oneOff }))).toBe('not_released');
    expect(await codeOf(clerk.assignAgent({ ...item, body: { agentId: 'robot' } }))).toBe('not_released');
    expect(await codeOf(clerk.releaseItem(item))).toBe('not_authorised');
    await operator.releaseItem(item);
    expect(await codeOf(clerk.submitItem({ ...item, body: other }))).toBe('not_released');
    expect(await offersTo(robot)).toEqual([item.itemId]);

    await clerk.assignWorkflow({ ...item, body: other });
    expect(await offersTo(robot)).toEqual([]);
    expect(await codeOf(operator.submitItem({ ...item, body: {} }))).toBe('accepted');
    expect(await codeOf(clerk.submitItem({ ...(await file(clerk)), body: {} }))).toBe('accepted');
  });

  it('keeps to the limit on work in progress, even among many at once', async () => {
    const { robot, typist, ready, claim, offersTo, setIntake } = await openWorkshop();
    await setIntake({ maxInProgress: 2 });
    const items = [await ready(), await ready(), await ready(), await ready()];

    const outcomes = await Promise.allSettled(items.map((item) => claim(robot, item)));
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual([
      'wip_limit_reached',
      'wip_limit_reached',
      undefined,
      undefined,
    ]);
    expect(await typist.listOffers()).toEqual({ entries: [], isFull: true });
    await robot.giveResult({ ...outcomes.find(({ value }) => value).value, body: {} });
    expect(await offersTo(typist)).toHaveLength(2);
  });

  it('may be given up, or ended by an operator, and the others are told', async () => {
    const { operator, typist, otherTypist, robot, ready, claim, work, offersTo, reasonsTold, settle } =
      await openWorkshop();
    const item = await ready([workStep('enter'), workStep('check')]);
    await work(robot, item);
    const held = await claim(typist, item);
    await settle();

    const dropped = await operator.dropClaim({ ...held, body: { reason: 'On leave' } });
    expect(dropped).toMatchObject({
      status: 'in_progress',
      lastError: { code: 'released', message: 'On leave' },
    });
    expect(await offersTo(robot)).toEqual([item.itemId]);
    expect(await reasonsTold(otherTypist)).toEqual(['awaiting_you']);
    expect(await codeOf(typist.giveResult({ ...held, body: {} }))).toBe('claim_lapsed');
  });

  it('ends when a person loses the capability, and is no use to a disabled agent', async () => {
    const { admin, typist, robot, ready, claim, settle } = await openWorkshop();
    const [theirs, its] = [await claim(typist, await ready()), await claim(robot, await ready())];
    await settle();
    await admin.setMember({ personId: typist.id, body: {} });
    await admin.setAgent({
      agentId: 'robot',
      body: { name: 'Robot', runs: 'outside', capabilities: ['data-entry'], disabled: true },
    });

    expect(await codeOf(typist.giveResult({ ...theirs, body: {} }))).toBe('not_authorised');
    expect(await codeOf(robot.renewClaim(its))).toBe('not_authorised');
    await settle();
    expect(await admin.getItem(theirs)).toMatchObject({ status: 'todo', lastError: { code: 'released' } });
  });

  it('ends with the round, and frees its place', async () => {
    const { clerk, robot, ready, claim, decide, store } = await openWorkshop();
    const held = await claim(robot, await ready());
    await decide(clerk, held, 'cancel');

    expect(await codeOf(robot.giveResult({ ...held, body: {} }))).toBe('claim_lapsed');
    expect(await codeOf(robot.renewClaim(held))).toBe('claim_lapsed');
    expect(store.ofType('lease')).toEqual([]);
  });
});

describe("an agent's lease", () => {
  it('lasts while it has heartbeats, which are no transitions', async () => {
    const { robot, ready, claim, passTime, settle, stored } = await openWorkshop();
    const held = await claim(robot, await ready());
    await settle();
    const { revision } = await stored(held);
    for (let beats = 0; beats < 5; beats += 1) {
      passTime(minutes(4));
      await settle();
      expect(Date.parse((await robot.renewClaim(held)).expiresAt) - Date.now()).toBe(300_000);
    }

    expect((await stored(held)).revision).toBe(revision);
    expect((await robot.giveResult({ ...held, body: {} })).status).toBe('done');
  });

  it('lapses by itself, back to todo, where nothing was done yet', async () => {
    const { robot, typist, ready, claim, passTime, settle, stored, actions, offersTo } = await openWorkshop();
    const held = await claim(robot, await ready(), { leaseMinutes: 2 });
    passTime(minutes(1));
    await robot.renewClaim(held);
    passTime(minutes(1));
    await settle();
    expect((await stored(held)).status).toBe('in_progress');
    passTime(minutes(1));
    await settle();

    expect(await stored(held)).toMatchObject({
      status: 'todo',
      lastError: { code: 'lapsed', worker: { name: 'Robot' } },
    });
    expect((await actions(held)).at(-1)).toBe('claim.lapse');
    expect(await offersTo(typist)).toEqual([held.itemId]);
  });

  it('refuses a late result before anything has noticed the lapse, and after a new claim', async () => {
    const { robot, ready, claim, work, passTime } = await openWorkshop();
    const item = await ready([workStep('enter'), workStep('check'), approveStep('review')]);
    await work(robot, item);
    const late = await claim(robot, item);
    passTime(minutes(5));

    expect(await codeOf(robot.giveResult({ ...late, body: {} }))).toBe('claim_lapsed');
    expect(await robot.getItem(item)).toMatchObject({
      status: 'in_progress',
      currentStage: { id: 'check' },
      lastError: { code: 'lapsed' },
    });
    const fresh = await claim(robot, item);
    expect(await codeOf(robot.giveResult({ ...late, body: {} }))).toBe('claim_lapsed');
    expect((await robot.giveResult({ ...fresh, body: {} })).status).toBe('awaiting_review');
  });

  it('does not bind a person', async () => {
    const { typist, ready, claim, passTime, sweep } = await openWorkshop();
    const held = await claim(typist, await ready());
    passTime(100);
    await sweep();

    expect((await typist.giveResult({ ...held, body: {} })).status).toBe('done');
  });
});

describe('agents', () => {
  it("are an admin's to set, and a key names an outside one", async () => {
    const { admin, operator, newKey } = await openWorkshop();
    const set = (by, agentId, body) =>
      codeOf(by.setAgent({ agentId, body: { name: 'A', runs: 'outside', ...body } }));

    expect(await idsIn(operator.listAgents())).toEqual(['main', 'robot']);
    expect(await set(operator, 'another')).toBe('not_authorised');
    expect(await set(admin, 'agt_main')).toBe('invalid_request');
    expect(await set(admin, 'main', { runs: 'hosted', capabilities: ['data-entry'] })).toBe(
      'invalid_request',
    );
    for (const body of [{ agentId: 'main' }, { agentId: 'nobody' }, { agentId: 'robot', kind: 'service' }]) {
      expect(await codeOf(newKey(body))).toBe('invalid_request');
    }
    for (let count = 2; count < 25; count += 1) await set(admin, `agent-${count}`);
    expect(await set(admin, 'one-more')).toBe('limit_exceeded');
  });

  it('never decide, even at a step that names their capability', async () => {
    const { robot, typist, ready, work, decide, offersTo } = await openWorkshop();
    const item = await ready([workStep('enter'), { ...workStep('review'), kind: 'approve' }]);
    await work(robot, item);

    expect([await offersTo(robot), await codeOf(decide(robot, item))]).toEqual([[], 'not_a_person']);
    expect((await decide(typist, item)).approvals[0].via).toBe('capability');
  });
});
