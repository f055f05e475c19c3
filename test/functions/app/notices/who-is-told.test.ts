import { describe, expect, it } from 'vitest';
import { keyIn, keys, partitions } from '../../../../functions/app/basics/storage/keys.ts';
import { spreadBalanceNotice } from '../../../../functions/app/notices/fan-out.ts';
import { doNotifierJob } from '../../../../functions/app/notices/notifier-jobs.ts';
import { openCompany } from '../company.ts';
import { inADay, openRingi } from '../ringi.ts';
import { approveStep, openWorkshop } from '../workshop.ts';

async function open(
  steps = [approveStep('first'), approveStep('second', { approverPositionIds: ['finance'] })],
) {
  const company = await openCompany();
  const { hire, submit, settle, mailTo } = company;
  const clerk = await hire('clerk', { post: 'clerk' });
  const manager = await hire('manager', { post: 'manager' });
  const accountant = await hire('accountant', { post: 'finance' });
  const start = async (by = clerk) => {
    const item = await submit(by, {}, { workflow: { name: 'Review', steps } });
    await settle();
    return item;
  };
  return {
    ...company,
    ...{ clerk, manager, accountant, start },
    subjectsTo: async (person) => (await mailTo(person)).map(({ subject }) => subject),
    newsOf: async (person, query?) =>
      settle().then(async () => (await person.listNotifications({ query })).entries),
    unreadOf: async (person) => settle().then(async () => (await person.getMe()).unread),
  };
}

describe('a notification', () => {
  it("tells the requester of each stage's approval, with no mail, and says which decision ended it", async () => {
    const { start, decide, clerk, manager, accountant, newsOf, subjectsTo } = await open();
    const item = await start();
    await decide(manager, item);
    await decide(accountant, item, 'reject');
    expect(await newsOf(clerk)).toMatchObject([
      { reason: 'decided', outcome: 'rejected', by: { id: accountant.id } },
      { reason: 'stage_approved', outcome: 'approved', by: { id: manager.id }, stage: { id: 'first' } },
    ]);
    expect(await subjectsTo(clerk)).toEqual(['Your request is rejected: Request']);
  });

  it('tells of a stage once it has all its approvals, and of the last stage only once', async () => {
    const steps = [
      approveStep('both', { minApprovals: 2 }),
      approveStep('last', { approverPositionIds: ['finance'] }),
    ];
    const { start, decide, hire, clerk, manager, accountant, reasonsTold } = await open(steps);
    const other = await hire('other', { post: 'manager' });
    const item = await start();
    await decide(manager, item);
    expect(await reasonsTold(clerk)).toEqual([]);
    await decide(other, item);
    await decide(accountant, item);
    expect(await reasonsTold(clerk)).toEqual(['stage_approved', 'decided']);
  });

  it('stops awaiting, and counting, once the turn has passed, and stays so in the next round', async () => {
    const { start, decide, clerk, manager, accountant, newsOf, unreadOf } = await open();
    const item = await start();
    expect(await newsOf(manager, { unreadOnly: 'true' })).toHaveLength(1);
    await decide(manager, item);
    expect(await newsOf(manager)).toMatchObject([{ reason: 'awaiting_you', isOutdated: true }]);
    expect(await newsOf(manager, { unreadOnly: 'true' })).toEqual([]);
    await decide(accountant, item, 'send_back');
    await clerk.submitItem({ ...item, body: {} });
    expect((await newsOf(manager)).map(({ isOutdated }) => isOutdated)).toEqual([undefined, true]);
    expect(await unreadOf(manager)).toEqual({ count: 1, isExact: true });
  });

  it('that still holds is not crowded out of the count by a hundred that do not', async () => {
    const { start, decide, manager, unreadOf } = await open([approveStep('only')]);
    await start();
    for (let done = 0; done < 105; done += 1) await decide(manager, await start());
    await unreadOf(manager);
    expect(await unreadOf(manager)).toEqual({ count: 1, isExact: true });
  }, 60_000);

  it('that 0.1.0 stored says the same', async () => {
    const { start, decide, store, clerk, manager, settle, newsOf } = await open();
    await decide(manager, await start(), 'send_back');
    await settle();
    for (const { id } of [clerk, manager]) {
      const key = keyIn(partitions.notifications(id), 1);
      const { round, stage, ...row } = (await store.get(key)).data;
      store.set(key, row);
    }
    expect(await newsOf(clerk)).toMatchObject([{ outcome: 'sent_back' }]);
    expect(await newsOf(manager)).toMatchObject([{ isOutdated: true }]);
  });
});

describe("the organisation's administrators hear of a block", () => {
  it.each([
    ['with no operator', {}, true],
    ['whose operator has left', { hasOperator: true, hasLeft: true }, true],
    ['whose only operator is the requester', { hasOperator: true, requests: true }, true],
    ['but not with another operator', { hasOperator: true }, false],
  ])('in a project %s', async (_, { hasOperator, hasLeft, requests }, isTold) => {
    const vacant = approveStep('vacant', { approverPositionIds: ['director'] });
    const { admin, hire, clerk, start, subjectsTo } = await open([vacant]);
    const head = await hire('head', { member: false, permissions: ['operator.admin'] });
    await head.setMember({ personId: admin.id, body: { roles: [] } });
    const operator = hasOperator && (await hire('operator', { roles: ['operator'] }));
    if (hasLeft) await admin.updatePerson({ personId: operator.id, body: { active: false } });
    await start(requests ? operator : clerk);
    expect(await subjectsTo(head)).toEqual(isTold ? ['Blocked: Request'] : []);
  });

  it('and of a low balance that nobody manages', async () => {
    const { admin, hire, store, subjectsTo } = await open();
    const head = await hire('head', { permissions: ['operator.admin'] });
    await head.updatePerson({ personId: admin.id, body: { permissions: [] } });
    const work = { kind: 'balanceNotice', available: 1, threshold: 5 };
    store.set(keys.job('dut_1'), { id: 'dut_1', work });
    await spreadBalanceNotice(store, 'dut_1', work);
    expect(await subjectsTo(head)).toEqual(['Stamps are running low']);
  });
});

describe('an absentee is told', () => {
  async function covered() {
    const company = await open();
    const substitute = await company.hire('substitute');
    const period = { personId: substitute.id, from: new Date().toISOString(), until: inADay() };
    await company.manager.setSubstitutes({ personId: company.manager.id, body: { substitutes: [period] } });
    return { ...company, substitute, item: await company.start() };
  }

  it.each([
    ['approve', 'approved', 'Approved'],
    ['reject', 'rejected', 'Rejected'],
    ['send_back', 'sent_back', 'Sent back'],
  ])("of a substitute's %s", async (decision, outcome, word) => {
    const { decide, substitute, manager, item, newsOf, subjectsTo } = await covered();
    await decide(substitute, item, decision);
    expect((await newsOf(manager))[0]).toMatchObject({
      reason: 'acted_for_you',
      outcome,
      by: { id: substitute.id },
    });
    expect((await subjectsTo(manager)).at(-1)).toBe(`${word} in your name: Request`);
  });

  it("of a substitute's forward", async () => {
    const { substitute, manager, hire, item, stored, subjectsTo } = await covered();
    await hire('director', { post: 'director' });
    const body = { positionId: 'director', expectedRevision: (await stored(item)).revision };
    await substitute.forwardItem({ ...item, body });
    expect((await subjectsTo(manager)).at(-1)).toBe('Forwarded in your name: Request');
  });

  it("of a delegate's approval", async () => {
    const { spend, decide, manager, colleague, mailTo } = await openRingi();
    const item = await spend(1);
    await manager.delegateItem({
      ...item,
      body: { to: colleague.email, reason: 'On leave', expiresAt: inADay() },
    });
    await decide(colleague, item);
    expect((await mailTo(manager)).at(-1).subject).toBe('Approved in your name: Request');
  });
});

describe('a requester is told once who changed their request', () => {
  it.each([
    ['before it is submitted', false],
    ['when that ends its round', true],
  ])('%s', async (_, isSubmitted) => {
    const { start, file, admin, clerk, stored, newsOf, mailTo } = await open();
    const item = await (isSubmitted ? start() : file(clerk));
    await admin.updateItem({
      ...item,
      body: { title: 'More', expectedRevision: (await stored(item)).revision },
    });
    expect(await newsOf(clerk)).toMatchObject([{ reason: 'changed', by: { id: admin.id } }]);
    const [mail, ...others] = await mailTo(clerk);
    expect([mail.text.includes('admin has changed'), mail.text.includes('ended its round'), others]).toEqual([
      true,
      isSubmitted,
      [],
    ]);
  });

  it('but not of their own change', async () => {
    const { file, clerk, change, reasonsTold } = await openWorkshop();
    await change(clerk, await file(clerk), { title: 'More' });
    expect(await reasonsTold(clerk)).toEqual([]);
  });

  it.each([
    ['clerk', []],
    ['operator', ['changed']],
  ])("and of an agent's draft that the %s asked for: %j", async (asker, reasons) => {
    const workshop = await openWorkshop();
    const { file, clerk, robot, work, reasonsTold } = workshop;
    const item = await file(clerk);
    await workshop[asker].assignAgent({ ...item, body: { agentId: 'robot' } });
    await work(robot, item, { draft: 'Dear Sir' });
    expect(await reasonsTold(clerk)).toEqual(reasons);
  });
});

describe('someone who may no longer read an item', () => {
  it.each([
    ['notice', []],
    ['mail', ['awaiting_you']],
  ])('gets no mail when they lose it while the %s waits', async (waiting, reasons) => {
    const { start, decide, services, store, admin, manager, accountant, subjectsTo, reasonsTold } =
      await open();
    const item = await start();
    await decide(manager, item);
    const held = [];
    const { commit } = store;
    // Keeps the jobs of one kind from their consumer.
    store.commit = (writes) => {
      held.push(...writes.filter(({ data }) => data?.work?.kind === waiting && !data.told));
      return commit(writes.filter((write) => !held.includes(write)));
    };
    await subjectsTo(accountant);
    store.commit = commit;
    await admin.updatePerson({ personId: accountant.id, body: { positions: [] } });
    expect(held).not.toEqual([]);
    await commit(held);
    for (const { data } of held) await doNotifierJob(services, data.id);
    expect(await subjectsTo(accountant)).toEqual([]);
    expect(await reasonsTold(accountant)).toEqual(reasons);
  });

  it('hears that a delegation was withdrawn, but not what the item is called', async () => {
    const { spend, manager, colleague, mailTo } = await openRingi();
    const item = await spend(1);
    await manager.delegateItem({
      ...item,
      body: { to: colleague.email, reason: 'On leave', expiresAt: inADay() },
    });
    await manager.withdrawDelegation({ ...item, body: {} });
    const mails = await mailTo(colleague);
    expect(mails.map(({ subject }) => subject)).toEqual(['A decision is no longer delegated to you']);
    expect(mails[0].text).not.toMatch(/Request|FIN-|http/);
  });
});
