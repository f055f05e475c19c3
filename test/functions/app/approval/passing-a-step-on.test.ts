import { describe, expect, it } from 'vitest';
import { codeOf, refusalOf } from '../company.ts';
import { inADay, openRingi, ringiPolicy, routeOf } from '../ringi.ts';

const stage = (id, rest = '') =>
  `{ id: ${id}, approvers: { positions: [${id}] }, delegation: true, forward: any${rest} }`;

async function open(...later) {
  const company = await openRingi({ policy: routeOf(stage('manager'), ...later) });
  const item = await company.submit(company.clerk);
  await company.settle();
  const seen = async (body) => ({
    ...item,
    body: { expectedRevision: (await company.stored(item)).revision, ...body },
  });
  const delegation = (to) => ({ ...item, body: { to: to.id, reason: 'On leave', expiresAt: inADay() } });
  return { ...company, item, seen, delegation };
}

const namesIn = ({ emptied, isRefused }) => ({
  emptied: emptied.map(({ step, people, raisedTo }) => [
    step.id,
    people.map(({ name }) => name),
    raisedTo?.map(({ id }) => id),
  ]),
  isRefused,
});
const nothing = { emptied: [], isRefused: false };

describe('where a send-back goes', () => {
  it('is said to whoever may send it back, and is where it then goes', async () => {
    const { spend, decide, clerk, manager, accountant } = await openRingi({ policy: ringiPolicy });
    const item = await spend(200_000);
    expect((await clerk.getItem(item)).sendBackTo).toBeUndefined();
    const toClerk = { kind: 'requester', requester: { id: clerk.id } };
    expect((await manager.getItem(item)).sendBackTo).toMatchObject(toClerk);
    await decide(manager, item);
    const { sendBackTo } = await accountant.getItem(item);
    expect(sendBackTo).toMatchObject({ kind: 'step', step: { id: 'manager' } });
    expect((await decide(accountant, item, 'send_back')).awaiting).toMatchObject({
      stepId: 'manager',
      audiences: sendBackTo.audiences,
      handedOn: { by: 'accountant', isReturn: true },
    });
    expect((await decide(manager, item, 'send_back')).status).toBe('sent_back');
  });
});

describe('a later approval that would be left empty', () => {
  it('is named before a delegation, with who would be asked instead', async () => {
    const { manager, accountant, colleague, item, delegation, decide, settle, admin, actions } = await open(
      stage('finance'),
    );
    const tryFor = async ({ id }) => namesIn(await manager.dryRunDelegation({ ...item, body: { to: id } }));
    const before = await actions(item);
    expect(await tryFor(colleague)).toEqual(nothing);
    expect(await tryFor(accountant)).toEqual({
      emptied: [['finance', ['accountant'], ['director']]],
      isRefused: false,
    });
    expect(await actions(item)).toEqual(before);

    await manager.delegateItem(delegation(accountant));
    await decide(accountant, item);
    await settle();
    expect((await admin.getItem(item)).awaiting.audiences.map(({ id }) => id)).toEqual([
      'finance',
      'director',
    ]);
  });

  it('refuses a delegation and a forward that could only end in a block, as their dry runs say', async () => {
    const { manager, director, item, delegation, seen } = await open(stage('director'));
    const deadEnd = { emptied: [['director', ['director'], undefined]], isRefused: true };
    expect(namesIn(await manager.dryRunDelegation({ ...item, body: { to: director.id } }))).toEqual(deadEnd);
    expect(await codeOf(manager.delegateItem(delegation(director)))).toBe('invalid_delegate');
    expect(namesIn(await manager.dryRunForward({ ...item, body: { positionId: 'director' } }))).toEqual(
      deadEnd,
    );
    expect(await refusalOf(manager.forwardItem(await seen({ positionId: 'director' })))).toMatchObject({
      code: 'nobody_can_act',
      details: { stepId: 'director' },
    });
    expect(await manager.dryRunForward({ ...item, body: { positionId: 'finance' } })).toEqual(nothing);
  });

  it('only warns of a forward where someone else can take the step', async () => {
    const { manager, hire, item, seen } = await open(
      '{ id: last, approvers: { principals: [accountant@example.com] } }',
    );
    await hire('second', { post: 'finance' });
    expect(namesIn(await manager.dryRunForward({ ...item, body: { positionId: 'finance' } }))).toEqual({
      emptied: [['last', ['accountant'], undefined]],
      isRefused: false,
    });
    expect(await codeOf(manager.forwardItem(await seen({ positionId: 'finance' })))).toBe('accepted');
  });

  it('is none where the later step has another holder', async () => {
    const { manager, hire, item } = await open(stage('director'));
    await hire('second', { post: 'director' });
    expect(await manager.dryRunForward({ ...item, body: { positionId: 'director' } })).toEqual(nothing);
  });

  it('warns an operator, who may reassign all the same', async () => {
    const { admin, director, item, seen } = await open(stage('director'));
    const to = [{ kind: 'person', id: director.id }];
    expect(namesIn(await admin.dryRunReassign({ ...item, body: { to } }))).toEqual({
      emptied: [['director', ['director'], undefined]],
      isRefused: false,
    });
    expect(await codeOf(admin.reassignItem(await seen({ to, reason: 'The manager has left' })))).toBe(
      'accepted',
    );
  });

  it('is told to nobody who may not pass the step on', async () => {
    const { colleague, director, item } = await open(stage('director'));
    expect([
      await codeOf(colleague.dryRunDelegation({ ...item, body: { to: director.id } })),
      await codeOf(colleague.dryRunForward({ ...item, body: { positionId: 'director' } })),
      await codeOf(
        colleague.dryRunReassign({ ...item, body: { to: [{ kind: 'position', id: 'director' }] } }),
      ),
    ]).toEqual(['not_an_approver', 'not_an_approver', 'not_authorised']);
  });
});

describe('whoever is given a step', () => {
  async function toldTo(person, { item, mailTo }) {
    const [mail] = await mailTo(person);
    const [notification] = (await person.listNotifications()).entries;
    const [entry] = (await person.listWholeInbox()).entries;
    return { mail: mail.text, notification, entry, item: await person.getItem(item) };
  }
  const forManager = { onBehalfOf: { name: 'manager' } };

  it('as a delegate is told for whom, in the mail, the notification, the inbox and the item', async () => {
    const company = await open();
    const { manager, colleague, delegation, item } = company;
    await manager.delegateItem(delegation(colleague));
    expect(await toldTo(colleague, company)).toMatchObject({
      mail: expect.stringMatching(/manager asks you .* on their behalf/),
      notification: forManager,
      entry: forManager,
      item: forManager,
    });
    expect((await manager.getItem(item)).onBehalfOf).toBeUndefined();
  });

  it.each([
    ['en', 'You act on behalf of manager.'],
    ['id', 'bertindak atas nama manager.'],
    ['ja', 'manager 様の代理として'],
  ])('as a substitute is told too, in %s', async (language, sentence) => {
    const company = await openRingi({ policy: routeOf(stage('manager')) });
    const { manager, colleague, clerk, submit, mailTo } = company;
    await colleague.setPreferences({ body: { language } });
    const substitutes = [{ personId: colleague.id, from: new Date().toISOString(), until: inADay() }];
    await manager.setSubstitutes({ personId: manager.id, body: { substitutes } });
    expect(await toldTo(colleague, { mailTo, item: await submit(clerk) })).toMatchObject({
      mail: expect.stringContaining(sentence),
      notification: forManager,
      entry: forManager,
      item: forManager,
    });
    expect((await mailTo(manager))[0].text).not.toContain('on behalf');
  });

  it('by a forward is told who sent it', async () => {
    const company = await open();
    const { manager, accountant, seen } = company;
    await manager.forwardItem(await seen({ positionId: 'finance' }));
    const fromManager = { handedOn: { by: 'manager' } };
    expect(await toldTo(accountant, company)).toMatchObject({
      mail: expect.stringContaining('manager sent it to you.'),
      notification: fromManager,
      entry: { awaiting: fromManager },
      item: { awaiting: fromManager },
    });
  });
});

it('names a failing check in the inbox, until it passes', async () => {
  const policy = `rules: [{ id: why, label: Purpose, kind: required, fields: [purpose] }]\n${routeOf(stage('manager'))}`;
  const { submit, clerk, manager } = await openRingi({ policy });
  await submit(clerk);
  await submit(clerk, { fields: { purpose: 'Paper' } });
  expect((await manager.listWholeInbox()).entries.map(({ failingChecks }) => failingChecks)).toMatchObject([
    [{ policyId: 'why', label: { en: 'Purpose' }, blocking: true }],
    undefined,
  ]);
});
