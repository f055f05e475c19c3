import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { doWebhooksJob } from '../../../../functions/app/notices/webhooks/deliver.ts';
import { codeOf, idsIn, projectId } from '../company.ts';
import { inADay, openRingi } from '../ringi.ts';
import { approveStep, openWorkshop, workStep } from '../workshop.ts';

const named = (...people) => ({
  approverPositionIds: undefined,
  audiences: people.map(({ id }) => ({ kind: 'person', id })),
});

async function open() {
  const company = await openWorkshop();
  const { admin, hire, clerk, submit, settle, mailTo } = company;
  return {
    ...company,
    heir: await hire('heir'),
    async start(steps = [approveStep('check')], by = clerk, options = {}) {
      const item = await submit(by, {}, { workflow: { name: 'Review', steps }, ...options });
      await settle();
      return item;
    },
    async leave({ id }) {
      await admin.updatePerson({ personId: id, body: { active: false } });
      await settle();
    },
    async handOver(from, to, { by = admin, kinds = undefined } = {}) {
      const body = { successorId: to.id, reason: 'Leaves on Friday', kinds };
      const { entries } = await by.handOver({ personId: from.id, body });
      await settle();
      return entries.map(({ outcome, refusal }) => refusal?.code ?? outcome);
    },
    subjectsTo: async (person) => (await mailTo(person)).map(({ subject }) => subject),
  };
}

describe('when the only person who was told goes', () => {
  it('tells the other holders in place of the recommended one, once', async () => {
    const { start, hire, leave, clerk, manager, subjectsTo, sweep } = await open();
    const other = await hire('other', { post: 'manager' });
    await start(undefined, clerk, { assignments: [{ stepId: 'check', recommendedId: manager.id }] });
    expect(await subjectsTo(other)).toEqual([]);
    await leave(manager);
    await sweep();
    expect(await subjectsTo(other)).toEqual(['Please approve: Request']);
  });

  it('tells nobody again while another who knows is left', async () => {
    const { start, hire, leave, manager, subjectsTo, actions } = await open();
    const other = await hire('other', { post: 'manager' });
    const item = await start();
    await leave(manager);
    expect(await subjectsTo(other)).toHaveLength(1);
    expect(await actions(item)).not.toContain('step.review');
  });

  it("ends a leaver's delegation, and tells the delegator", async () => {
    const { admin, spend, settle, manager, colleague, reasonsTold, stored } = await openRingi();
    const item = await spend(1);
    await settle();
    await manager.delegateItem({
      ...item,
      body: { to: colleague.id, reason: 'On leave', expiresAt: inADay() },
    });
    await admin.removeMember({ personId: colleague.id });
    expect(await reasonsTold(manager)).toEqual(['awaiting_you', 'awaiting_you']);
    expect((await stored(item)).run.visit.delegations).toEqual([]);
  });

  it.each(['first', 'later'])(
    'tells the other workers when the claimant of a %s step goes',
    async (which) => {
      const { ready, claim, work, settle, leave, typist, otherTypist, reasonsTold } = await open();
      const item = await ready([workStep('enter'), workStep('file')]);
      if (which === 'later') await work(typist, item).then(settle);
      await claim(typist, item);
      const before = await reasonsTold(otherTypist);
      await leave(typist);
      expect(await reasonsTold(otherTypist)).toEqual([...before, 'awaiting_you']);
    },
  );
});

it("tells the operators of a leaver's sent-back requests, also of one sent back later", async () => {
  const { start, decide, leave, settle, clerk, manager, operator, subjectsTo } = await open();
  const [early, late] = [await start(), await start()];
  await decide(manager, early, 'send_back').then(settle);
  expect(await subjectsTo(operator)).toEqual([]);
  await leave(clerk);
  const subject = 'Sent back, and its requester has left: Request';
  expect(await subjectsTo(operator)).toEqual([subject]);
  await decide(manager, late, 'send_back');
  expect(await subjectsTo(operator)).toEqual([subject, subject]);
});

describe('handing over tasks', () => {
  it("lists them first, and moves a leaver's blocked task in a recorded transition", async () => {
    const { start, leave, handOver, decide, actions, admin, manager, heir, subjectsTo } = await open();
    const item = await start();
    await leave(manager);
    expect((await admin.listResponsibilities({ personId: manager.id })).entries).toEqual([
      { kind: 'task', projectId, id: item.itemId, name: 'Request' },
    ]);
    expect(await handOver(manager, heir)).toEqual(['moved']);
    expect(await actions(item)).toContain('reassign');
    expect(await subjectsTo(heir)).toEqual(['Please approve: Request']);
    expect((await decide(heir, item)).approvals).toMatchObject([{ by: { id: heir.id } }]);
  });

  it('leaves a shared task, and keeps the others whom a step names', async () => {
    const { start, hire, handOver, stored, manager, heir } = await open();
    const other = await hire('other', { post: 'manager' });
    await start();
    const item = await start([approveStep('check', named(manager, other))]);
    expect((await handOver(manager, heir)).sort()).toEqual(['moved', 'shared']);
    expect((await stored(item)).run.visit.handedTo.map(({ id }) => id)).toEqual([other.id, heir.id]);
  });

  it("gives the successor only the leaver's seat, and keeps an approval that was given", async () => {
    const { start, hire, handOver, decide, admin, manager, heir } = await open();
    const accountant = await hire('accountant', { post: 'finance' });
    const step = approveStep('both', { approverPositionIds: ['manager', 'finance'], requireEach: true });
    const [begun, fresh] = [await start([step]), await start([step])];
    await decide(accountant, begun);
    expect(await handOver(manager, heir)).toEqual(['moved', 'moved']);
    for (const item of [begun, fresh]) await decide(heir, item);
    expect((await admin.getItem(begun)).awaiting).toBeUndefined();
    expect((await admin.getItem(fresh)).status).toBe('awaiting_review');
  });

  it('refuses an author, the caller, an outsider and someone needed later, and lets no author choose', async () => {
    const { start, hire, handOver, stored, clerk, manager, heir } = await open();
    const boss = await hire('boss', {
      permissions: ['operator.admin', 'operator.approvals', 'workflow.start'],
    });
    const outsider = await hire('outsider', { member: false });
    const accountant = await hire('accountant', { post: 'finance' });
    const item = await start([
      approveStep('check'),
      approveStep('pay', { approverPositionIds: ['finance'] }),
    ]);
    expect(await handOver(manager, clerk)).toEqual(['separation_of_duties']);
    expect(await handOver(manager, boss, { by: boss })).toEqual(['self_assignment']);
    expect(await handOver(manager, outsider)).toEqual(['nobody_can_act']);
    expect(await handOver(manager, accountant)).toEqual(['separation_of_duties']);
    expect(await codeOf(handOver(manager, heir, { by: clerk }))).toBe('not_authorised');
    expect(await codeOf(handOver(manager, manager))).toBe('invalid_request');
    await boss.updateItem({
      ...item,
      body: { expectedRevision: (await stored(item)).revision, title: 'Mine' },
    });
    await clerk.submitItem({ ...item, body: {} });
    expect(await handOver(manager, heir, { by: boss })).toEqual(['separation_of_duties']);
  });

  it('goes through hundreds a page at a time, and moves none twice when it starts again', async () => {
    const { submit, settle, admin, clerk, manager, heir } = await open();
    const workflow = { name: 'Review', steps: [approveStep('check')] };
    for (let count = 0; count < 205; count += 1) await submit(clerk, {}, { workflow });
    await settle();
    const send = (cursor?) =>
      admin.handOver({
        personId: manager.id,
        body: { successorId: heir.id, reason: 'Leaves on Friday', cursor },
      });
    await admin.updatePerson({ personId: manager.id, body: { active: false } });
    const entries = (await send()).entries;
    for (let page = await send(); ; page = await send(page.nextCursor)) {
      entries.push(...page.entries);
      if (!page.nextCursor) break;
    }
    const moved = entries.filter(({ outcome }) => outcome === 'moved').map(({ id }) => id);
    expect([moved.length, new Set(moved).size]).toEqual([205, 205]);
  }, 60_000);
});

describe('handing over requests', () => {
  it('makes the successor its requester and an author, who can submit it again', async () => {
    const { start, decide, leave, handOver, admin, clerk, manager, heir, subjectsTo } = await open();
    const item = await start([approveStep('check', named(manager, heir))]);
    await leave(clerk);
    expect(await handOver(clerk, heir)).toEqual(['moved']);
    expect(await heir.getItem(item)).toMatchObject({
      requestedBy: { id: clerk.id },
      successor: { id: heir.id },
      authorIds: [clerk.id, heir.id],
    });
    expect(await idsIn(heir.listItems({ query: { mine: true } }))).toEqual([item.itemId]);
    expect(await codeOf(decide(heir, item))).toBe('separation_of_duties');
    await decide(manager, item, 'send_back');
    expect((await subjectsTo(heir)).slice(1)).toEqual([
      'Now your request: Request',
      'Your request is sent back: Request',
    ]);
    expect((await heir.submitItem({ ...item, body: {} })).status).toBe('awaiting_review');
    expect((await admin.listResponsibilities({ personId: clerk.id })).entries).toEqual([]);
  });

  it('refuses a successor who has approved it or is needed to, and a caller who is an author', async () => {
    const { start, decide, hire, handOver, admin, clerk, manager, heir } = await open();
    const accountant = await hire('accountant', { post: 'finance' });
    const item = await start([
      approveStep('check'),
      approveStep('pay', { approverPositionIds: ['finance'] }),
    ]);
    expect(await handOver(clerk, accountant)).toEqual(['separation_of_duties']);
    await decide(manager, item);
    expect(await handOver(clerk, manager)).toEqual(['separation_of_duties']);
    await admin.updatePerson({ personId: clerk.id, body: { permissions: ['operator.admin'] } });
    expect(await handOver(clerk, heir, { by: clerk })).toEqual(['separation_of_duties']);
  });

  it('bars the successor from its running subflow too', async () => {
    const { define, submit, settle, stored, decide, handOver, clerk, manager, heir } = await open();
    const inner = await define([approveStep('check', named(manager, heir))]);
    const definitionId = await define([{ kind: 'subflow', name: 'Legal', definitionId: inner }]);
    const item = await submit(clerk, {}, { definitionId });
    await settle();
    expect(await handOver(clerk, heir)).toEqual(['moved']);
    const { itemId } = (await stored(item)).run.children[0];
    expect(await codeOf(decide(heir, { itemId }))).toBe('separation_of_duties');
  });
});

describe("a leaver's keys and webhooks", () => {
  async function withWebhook() {
    const company = await open();
    const { hire, services, store, settle } = company;
    const posted = [];
    Object.assign(services, { webhookMac: services.mac, webhookAddresses: {} });
    const post = async ({ url }) => posted.push(url) && { status: 200 };
    const [issuer, boss] = [
      await hire('issuer', { roles: ['admin'] }),
      await hire('boss', { roles: ['admin'] }),
    ];
    await issuer.createKey({ body: { name: 'ERP' } });
    const body = { name: 'Feed', url: 'https://hooks.example.com/paraf', events: ['item.created'] };
    const { id: webhookId } = await issuer.createWebhook({ body });
    async function deliver() {
      await settle();
      for (const { id, work } of store.ofType('duty'))
        if (['deliver', 'checkKeeper'].includes(work.kind)) await doWebhooksJob({ ...services, post }, id);
    }
    return { ...company, issuer, boss, webhookId, posted, deliver };
  }

  it('stop, which the admins are told and the audit log says', async () => {
    const { leave, deliver, admin, issuer, boss, mailTo } = await withWebhook();
    await leave(issuer);
    await deliver();
    expect((await admin.listWebhooks()).entries).toMatchObject([{ disabled: { cause: 'keeper_left' } }]);
    expect(await mailTo(boss)).toMatchObject([
      { subject: 'API keys have stopped: Office', text: expect.stringContaining('ERP') },
      { subject: 'A webhook was disabled: Feed' },
    ]);
    expect((await admin.listProjectAudit({ query: { action: 'key.stop' } })).entries).toHaveLength(1);
  });

  it('get no event, even where nothing noticed the leaving, until an admin enables the webhook', async () => {
    const { store, file, deliver, posted, clerk, issuer, boss, webhookId } = await withWebhook();
    const row = keys.person(issuer.id);
    store.set(row, { ...(await store.get(row)).data, active: false });
    await file(clerk).then(deliver);
    expect(posted).toEqual([]);
    await boss.updateWebhook({ webhookId, body: { enabled: true } });
    await file(clerk).then(deliver);
    expect(posted).toHaveLength(1);
  });

  it('are handed over only when named, and only to an admin', async () => {
    const { leave, deliver, handOver, file, posted, admin, clerk, issuer, boss, heir } = await withWebhook();
    await leave(issuer).then(deliver);
    const kinds = ['key', 'webhook'];
    expect(await handOver(issuer, boss)).toEqual([]);
    expect(await handOver(issuer, heir, { kinds })).toEqual(['not_authorised', 'not_authorised']);
    expect(await handOver(issuer, boss, { kinds })).toEqual(['moved', 'moved']);
    const key = (await admin.listKeys()).entries.find(({ name }) => name === 'ERP');
    expect([key.issuer.id, key.isStopped]).toEqual([boss.id, undefined]);
    await file(clerk).then(deliver);
    expect(posted).toHaveLength(1);
  });
});

describe('a substitute', () => {
  const period = ({ id }, fromHours, untilHours = 100) => {
    const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
    return { personId: id, from: inHours(fromHours), until: inHours(untilHours) };
  };
  const name = (absentee, ...substitutes) =>
    absentee.setSubstitutes({ personId: absentee.id, body: { substitutes } });

  it('is told of open tasks at once, and not again when the dates are lengthened', async () => {
    const { start, manager, heir, subjectsTo } = await open();
    await start();
    await name(manager, period(heir, -1));
    expect(await subjectsTo(heir)).toEqual(['Please approve: Request']);
    await name(manager, period(heir, -1, 200));
    expect(await subjectsTo(heir)).toHaveLength(1);
  });

  it('is told when their dates begin, once of each task, and never of their own request', async () => {
    const { start, passTime, manager, heir, subjectsTo } = await open();
    await name(manager, period(heir, 24));
    await start();
    await start(undefined, heir);
    expect(await subjectsTo(heir)).toEqual([]);
    passTime(25);
    await start();
    expect(await subjectsTo(heir)).toEqual(Array(2).fill('Please approve: Request'));
  });

  it('is not told if the period was taken back', async () => {
    const { start, passTime, manager, heir, subjectsTo } = await open();
    await start();
    await name(manager, period(heir, 24));
    await name(manager);
    passTime(25);
    expect(await subjectsTo(heir)).toEqual([]);
  });

  it('is saved with a warning if they cannot act, and may stay in the list once deactivated', async () => {
    const { hire, leave, manager, heir, typist } = await open();
    const outsider = await hire('outsider', { member: false });
    const auditor = await hire('auditor', { roles: ['auditor'] });
    const temp = await hire('temp', { permissions: [] });
    const periods = [heir, outsider, auditor, temp].map((person) => period(person, 1));
    const project = { id: projectId, name: 'Office' };
    expect((await name(manager, ...periods)).warnings).toEqual([
      { personId: outsider.id, cause: 'not_a_member', project },
      { personId: auditor.id, cause: 'only_audits', project },
      { personId: temp.id, cause: 'lacks_permission', permission: 'operator.approvals' },
    ]);
    for (const person of [heir, typist]) await leave(person);
    expect((await name(manager, periods[0])).warnings).toEqual([{ personId: heir.id, cause: 'deactivated' }]);
    expect(await codeOf(name(manager, period(typist, 1)))).toBe('invalid_request');
  });
});
