import { Webhook } from 'standardwebhooks';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { actsOf, codeOf, refusalOf } from '../support/acts.ts';
import { startTestCloud } from '../support/cloud.ts';
import { openOffice } from '../support/office.ts';
import { startReceiver } from '../support/receiver.ts';

const cloud = await startTestCloud();
afterAll(cloud.stop);
const office = await openOffice(cloud.origin);
const { admin, control, projectId, secretary, manager, steps } = office;
const acts = actsOf(office);
const owner = await office.hire('Rina Kusuma', { roles: ['admin'] });
const hours = 3600;

async function subscribe(events, ...replies) {
  const receiver = await startReceiver(...replies);
  const { id, secret } = await admin.createWebhook({
    projectId,
    body: { name: 'ERP', url: receiver.url, events },
  });
  const path = { projectId, webhookId: id };
  const settled = async (read) => control.settle().then(read);
  return {
    ...receiver,
    path,
    secret,
    log: () => settled(async () => (await admin.listDeliveries(path)).entries),
    state: () =>
      settled(async () => (await admin.listWebhooks({ projectId })).entries.find((one) => one.id === id)),
    async [Symbol.asyncDispose]() {
      await admin.removeWebhook(path);
      await receiver[Symbol.asyncDispose]();
    },
  };
}

/** By the cloud's clock, since the package refuses a timestamp that is five minutes off. */
async function verify(secret, { body, headers }) {
  const now = await control.now();
  using _clock = vi.spyOn(Date, 'now').mockReturnValue(now.getTime());
  return new Webhook(secret).verify(body, headers);
}

describe('an endpoint', () => {
  it('gets the events that it asked for, signed, with ids and states and nothing that a user wrote', async () => {
    await using hook = await subscribe(['item.submitted', 'item.done', 'notification.created']);
    const filing = {
      title: 'Zebra purchase',
      externalRef: 'PO-7',
      source: { fields: { vendor: 'Giraffe' } },
    };
    const { item } = await office.start(secretary, [steps.approve('manager')], filing);
    await control.settle();
    await acts.decide(manager, item, 'approve', { comment: 'Okapi' });
    expect((await hook.log()).map(({ state }) => state)).toEqual(Array(4).fill('delivered'));

    const events = await Promise.all(hook.received.map((request) => verify(hook.secret, request)));
    const about = { ...item, externalRef: 'PO-7' };
    const told = ({ id, email }, reason) => ({ ...about, reason, recipient: { personId: id, email } });
    const inOrder = events.sort((one, other) => one.id.localeCompare(other.id));
    expect(inOrder).toMatchObject([
      { type: 'item.submitted', data: { ...about, status: 'awaiting_review', revision: 2 } },
      { type: 'notification.created', data: told(manager, 'awaiting_you') },
      { type: 'item.done', data: { ...about, status: 'done', phase: 'completed' } },
      { type: 'notification.created', data: told(secretary, 'decided') },
    ]);
    expect(JSON.stringify(hook.received)).not.toMatch(/Zebra|Giraffe|Okapi/);
    const [first] = hook.received;
    await expect(verify(hook.secret, { ...first, body: `${first.body} ` })).rejects.toThrow('No matching');
  });

  it('sees the same event id twice when it answers 500 and then 200', async () => {
    await using hook = await subscribe(['item.created'], 500, 200);
    await office.file(secretary);
    await control.settle();
    await control.advanceClock(6);
    const [delivery] = await hook.log();
    expect(delivery).toMatchObject({ state: 'delivered', attempts: [{ status: 500 }, { status: 200 }] });
    const { id } = delivery.event;
    expect(hook.received.map(({ headers }) => headers['webhook-id'])).toEqual([id, id]);
    expect(await verify(hook.secret, hook.received[1])).toEqual(hook.events()[0]);
  });

  it('gets an event whose stream record was lost, once', async () => {
    await using hook = await subscribe(['item.created']);
    await control.dropStreamRecords({ containing: 'item.created', count: 1 });
    await office.file(secretary);
    expect(await hook.log()).toEqual([]);
    await acts.pass(6 * 60);
    await acts.pass(30 * 60);
    expect(hook.events()).toMatchObject([{ type: 'item.created' }]);
  });

  it('can verify with either secret during a rotation, and then with the new one alone', async () => {
    await using hook = await subscribe(['item.done']);
    const { secret } = await admin.rotateWebhookSecret({ ...hook.path, body: { graceHours: 1 } });
    const ping = async () =>
      admin
        .testWebhook(hook.path)
        .then(hook.log)
        .then(() => hook.received.at(-1));
    const during = await ping();
    for (const one of [hook.secret, secret]) expect((await verify(one, during)).type).toBe('webhook.test');
    await control.advanceClock(1 * hours);
    const after = await ping();
    expect((await verify(secret, after)).type).toBe('webhook.test');
    await expect(verify(hook.secret, after)).rejects.toThrow('No matching');
  });

  it('is disabled by a 410, with a notice, and can have what it missed once it is enabled', async () => {
    await using hook = await subscribe(['item.created'], 410, 200);
    await office.file(secretary);
    expect(await hook.state()).toMatchObject({ disabled: { cause: 'gone' } });
    expect(await acts.mailTo(owner.email, /disabled/)).toMatchObject([
      { text: expect.stringContaining('410') },
    ]);

    await office.file(secretary);
    const [missed] = await hook.log();
    expect(missed).toMatchObject({ state: 'skipped', attempts: [] });
    const replay = () => admin.replayDelivery({ ...hook.path, deliveryId: missed.id });
    expect(await codeOf(replay())).toBe('webhook_disabled');
    await admin.updateWebhook({ ...hook.path, body: { enabled: true } });
    await replay();
    expect((await hook.log()).map(({ state }) => state)).toEqual(['delivered', 'replayed', 'failed']);
    expect((await admin.listDeliveries({ ...hook.path, query: { state: 'failed' } })).entries).toHaveLength(
      1,
    );
    expect(hook.events()[1]).toEqual(missed.event);
  });

  it('is disabled after ten failed attempts, unless something else got through meanwhile', async () => {
    await using dead = await subscribe(['item.created'], 503);
    await using picky = await subscribe(['item.created'], 400, 200, 400);
    await office.file(secretary);
    await control.settle();
    await admin.testWebhook(picky.path).then(picky.log);
    for (const wait of [0.01, 0.1, 0.5, 2, 5, 10, 14, 20, 24]) {
      expect(await dead.state()).not.toHaveProperty('disabled');
      await acts.pass(wait * 1.11 * hours);
    }
    expect(await dead.log()).toMatchObject([{ state: 'failed', attempts: { length: 10 } }]);
    expect(await dead.state()).toMatchObject({ disabled: { cause: 'failing' } });
    expect((await picky.log()).map(({ state }) => state)).toEqual(['delivered', 'failed']);
    expect(await picky.state()).not.toHaveProperty('disabled');
  });
});

describe('running endpoints', () => {
  const settings = { name: 'ERP', url: 'http://127.0.0.1:1/', events: ['item.rejected'] };

  it("takes the project's admin role", async () => {
    const key = await office.newKey();
    expect(await codeOf(manager.api.listWebhooks({ projectId }))).toBe('not_authorised');
    expect(await codeOf(key.api.createWebhook({ projectId, body: settings }))).toBe('not_a_person');
  });

  it.each([
    ['partner.example/hook', 'whole address'],
    ['http://partner.example/hook', 'https'],
    ['https://user:pass@partner.example/', 'password'],
    ['https://10.0.0.5/', 'public internet'],
  ])('refuses the address %s', async (url, cause) => {
    const { errors } = await refusalOf(owner.api.createWebhook({ projectId, body: { ...settings, url } }));
    expect(errors).toEqual([
      {
        field: 'url',
        code: expect.stringContaining('url'),
        params: {},
        message: expect.stringContaining(cause),
      },
    ]);
  });

  it('stores no secret, and stops at ten', async () => {
    const secrets = [];
    while (secrets.length < 10)
      secrets.push((await owner.api.createWebhook({ projectId, body: settings })).secret);
    expect(await codeOf(owner.api.createWebhook({ projectId, body: settings }))).toBe('limit_exceeded');
    const stored = JSON.stringify([await control.rows(), await control.logs()]);
    expect(secrets.filter((secret) => stored.includes(secret.slice(6)))).toEqual([]);
    expect(JSON.stringify(await admin.listAudit({ query: { limit: 200 } }))).not.toContain('in-the-query');
  });
});

describe('a key', () => {
  const works = (token) =>
    office
      .clientWith(token)
      .getMe()
      .then(
        () => true,
        () => false,
      );

  it('keeps its items through a rotation, and its old token for the grace alone', async () => {
    const key = await office.newKey();
    const item = await office.file(key);
    const { token } = await admin.rotateKey({ projectId, keyId: key.id, body: { graceHours: 2 } });
    expect([await works(key.token), await works(token)]).toEqual([true, true]);
    await control.advanceClock(2 * hours);
    expect(await works(key.token)).toBe(false);
    expect((await office.clientWith(token).getItem(item)).filedBy.id).toBe(key.id);
  });

  it('expires, and a rotation with a later expiry does not revive its old token', async () => {
    const inHours = async (count) =>
      new Date((await control.now()).getTime() + count * hours * 1000).toISOString();
    const key = await office.newKey({ expiresAt: await inHours(1) });
    await control.advanceClock(1 * hours);
    const rotate = (body) => admin.rotateKey({ projectId, keyId: key.id, body });
    expect(await codeOf(rotate({}))).toBe('invalid_request');
    const { token } = await rotate({ expiresAt: await inHours(5) });
    expect([await works(key.token), await works(token)]).toEqual([false, true]);
    await admin.revokeKey({ projectId, keyId: key.id });
    expect([await works(token), await codeOf(rotate({}))]).toEqual([false, 'key_revoked']);
  });

  it('makes whoever rotated it the requester of what the new token files', async () => {
    const rotator = await office.hire('Agus Salim', { post: 'manager', roles: ['admin'] });
    const { token } = await rotator.api.rotateKey({ projectId, keyId: (await office.newKey()).id, body: {} });
    const { item } = await office.start({ api: office.clientWith(token) }, [steps.approve('manager')]);
    expect(await codeOf(acts.decide(rotator, item, 'approve'))).toBe('separation_of_duties');
  });
});
