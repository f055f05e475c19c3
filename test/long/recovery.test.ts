import { afterAll, describe, expect, it } from 'vitest';
import { actsOf, codeOf, refusalOf } from '../support/acts.ts';
import { startTestCloud } from '../support/cloud.ts';
import { everyday, type ItemPath, openOffice } from '../support/office.ts';
import { storedRows } from '../support/stored-rows.ts';

const cloud = await startTestCloud();
afterAll(cloud.stop);
const office = await openOffice(cloud.origin);
const { admin, control, secretary, manager, director, steps } = office;
const acts = actsOf(office);
const minutes = 60;
const days = 86_400;

async function executionsOf({ itemId }: ItemPath) {
  await control.settle();
  const executions = await control.executions({ namePrefix: itemId });
  return Object.fromEntries(executions.map(({ name, status }) => [name.slice(itemId.length + 1), status]));
}

describe('the sweep', () => {
  it('recovers an item whose start record was dropped, with one invitation', async () => {
    await control.dropStreamRecords({ containing: 'round.started', count: 1 });
    const { item, clients } = await office.start(secretary, [steps.outside()]);
    expect(await executionsOf(item)).toEqual({});
    expect(await acts.mailTo(clients[0])).toEqual([]);

    await acts.pass(6 * minutes);
    await acts.pass(30 * minutes);
    expect(await executionsOf(item)).toEqual({ 2: 'RUNNING' });
    expect(await acts.mailTo(clients[0])).toHaveLength(1);
    await acts.signOutside(clients[0]);
    expect(await executionsOf(item)).toEqual({ 2: 'SUCCEEDED' });
  });

  it('recovers an item whose execution failed before the invitation, with one invitation', async () => {
    const { item, clients } = await office.start(secretary, [steps.sign('manager'), steps.outside()]);
    await control.settle();
    await control.failExecution(`${item.itemId}-1`);
    await acts.sign(manager, item);
    expect(await acts.mailTo(clients[0])).toEqual([]);

    await acts.pass(6 * minutes);
    expect(await executionsOf(item)).toEqual({ 1: 'FAILED', 2: 'RUNNING' });
    expect(await acts.mailTo(clients[0])).toHaveLength(1);
    expect((await acts.signOutside(clients[0])).state).toBe('signed');
  });

  it('sends no second invitation when the execution failed after the first', async () => {
    const { item, clients } = await office.start(secretary, [steps.outside(), steps.approve('director')]);
    await control.settle();
    await control.failExecution(`${item.itemId}-1`);
    await acts.pass(2 * days);
    await acts.signOutside(clients[0]);
    await acts.pass(6 * minutes);
    expect(await executionsOf(item)).toEqual({ 1: 'FAILED', 2: 'RUNNING' });
    expect(await acts.mailTo(clients[0], /^Please sign/)).toHaveLength(1);
    expect(await acts.mailTo(director.email, /^Please approve/)).toHaveLength(1);
  });

  it('replaces an execution that was never woken, which then ends', async () => {
    const { item } = await office.start(secretary, [steps.approve('manager'), steps.approve('director')]);
    await control.settle();
    await control.dropStreamRecords({ containing: 'step.approved', count: 1 });
    await acts.decide(manager, item, 'approve');
    await acts.pass(6 * minutes);
    expect(await executionsOf(item)).toEqual({ 1: 'SUCCEEDED', 2: 'RUNNING' });
  });

  it('seals what the stream never delivered', async () => {
    await control.settle();
    await control.dropStreamRecords({ containing: 'DUTY#', count: 1 });
    const item = await office.file(secretary);
    await control.settle();
    expect(await admin.checkEvidence(item)).toMatchObject({ state: 'sealing', sealed: 0 });
    await acts.pass(6 * minutes);
    expect(await admin.checkEvidence(item)).toMatchObject({ state: 'verified', sealed: 1 });
    expect((await storedRows(control)).filter((row) => row.type === 'duty')).toEqual([]);
  });
});

describe('a send back and an instant resubmit', () => {
  it('leave one execution driving the item', async () => {
    const { item } = await office.start(secretary, [steps.approve('manager')]);
    await control.settle();
    for (let round = 0; round < 3; round += 1) {
      await acts.decide(manager, item, 'send_back');
      await secretary.api.submitItem({ ...item, body: {} });
    }
    const one = { 1: 'SUCCEEDED', 2: 'SUCCEEDED', 3: 'SUCCEEDED', 4: 'RUNNING' };
    expect(await executionsOf(item)).toEqual(one);
    await acts.pass(6 * minutes);
    expect(await executionsOf(item)).toEqual(one);
    await acts.decide(manager, item, 'approve');
    expect(await executionsOf(item)).toEqual({ ...one, 4: 'SUCCEEDED' });
  });
});

describe('a step that cannot go on', () => {
  it('blocks the item, tells the requester and operators once, and resumes with a new holder', async () => {
    const own = await openOffice(cloud.origin);
    const operator = await own.hire('Operator', { roles: ['operator'] });
    const { item } = await own.start(own.secretary, [own.steps.approve('vacant')]);
    await acts.pass(6 * minutes);
    expect((await acts.read(item)).blocked).toMatchObject({
      code: 'no_approvers',
      remedy: expect.any(String),
    });
    for (const { email } of [own.secretary, operator])
      expect(await acts.mailTo(email, /^Blocked/)).toHaveLength(1);

    const holder = await own.hire('New holder', { post: 'vacant' });
    expect(await actsOf(own).inbox(holder)).toEqual([item.itemId]);
    await acts.pass(6 * minutes);
    expect((await acts.read(item)).blocked).toBeUndefined();
    expect(await acts.mailTo(holder.email, /^Please approve/)).toHaveLength(1);

    await admin.updatePerson({ personId: holder.id, body: { positions: [] } });
    expect(await codeOf(acts.decide(holder, item, 'approve'))).toBe('not_an_approver');
    await acts.pass(1.1 * days);
    expect((await acts.read(item)).blocked?.code).toBe('no_approvers');
  });

  it('says no_affixers when no holder may stamp', async () => {
    const own = await openOffice(cloud.origin);
    const { item } = await own.start(own.secretary, [own.steps.sign('manager'), own.steps.stamp('manager')]);
    await actsOf(own).sign(own.manager, item);
    await control.settle();
    expect((await acts.read(item)).blocked?.code).toBe('workflow.step.no_affixers');
    await admin.updatePerson({
      personId: own.manager.id,
      body: { permissions: [...everyday, 'meterai.affix'] },
    });
    await acts.pass(6 * minutes);
    expect((await acts.read(item)).blocked).toBeUndefined();
  });
});

describe('time', () => {
  it('ends a code after ten minutes and a session after thirty', async () => {
    const { clients } = await office.start(secretary, [steps.outside()]);
    const session = await acts.openSession(clients[0]);
    const link = office.clientWith(await acts.latestLink(clients[0]));
    await link.sendCodeAsOutsider();
    const code = await acts.latestCode(clients[0]);
    await control.advanceClock(10 * minutes);
    expect(await codeOf(link.createSigningSession({ body: { code } }))).toBe('code_expired');
    await session.getDocumentToSign();
    await control.advanceClock(20 * minutes);
    expect(await refusalOf(session.getDocumentToSign())).toMatchObject({
      code: 'unauthenticated',
      detail: expect.stringContaining('session has expired'),
    });
  });

  it('ends an invitation after two weeks, and sending it again renews the same link', async () => {
    const { item, clients } = await office.start(secretary, [steps.outside()]);
    const token = await acts.latestLink(clients[0]);
    await acts.pass(14 * days + 2 * minutes);
    expect((await acts.read(item)).blocked?.code).toBe('invitation_expired');
    expect(await codeOf(office.clientWith(token).sendCodeAsOutsider())).toBe('invitation_expired');

    expect((await secretary.api.resendInvitation(item)).blocked).toBeUndefined();
    expect(await acts.mailTo(clients[0])).toHaveLength(2);
    expect(await acts.latestLink(clients[0])).toBe(token);
    expect((await acts.signOutside(clients[0])).state).toBe('signed');
  });

  it('hands a run over before its execution is a year old, and keeps a waiting decision fresh', async () => {
    const { item } = await office.start(secretary, [steps.approve('manager')]);
    const { revision: expectedRevision } = await acts.read(item);
    await control.settle();
    for (let month = 0; month < 13; month += 1) {
      await control.advanceClock(30 * days + 30);
      await control.settle();
    }
    expect(await executionsOf(item)).toEqual({ 1: 'SUCCEEDED', 2: 'RUNNING' });
    expect((await acts.history(item)).at(-1)?.events).toMatchObject([{ reason: 'hand_over' }]);
    expect((await acts.decide(manager, item, 'approve', { expectedRevision })).status).toBe('done');
  });

  it('leaves nothing in a dead-letter queue', async () => {
    await control.settle();
    expect((await control.queues()).filter(({ depth }) => depth > 0)).toEqual([]);
  });
});
