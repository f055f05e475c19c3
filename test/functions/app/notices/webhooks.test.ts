import { describe, expect, it, vi } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { doWebhooksJob } from '../../../../functions/app/notices/webhooks/deliver.ts';
import { limits } from '../../../../functions/contract/limits.ts';
import { friday, openCompany } from '../company.ts';

const url = 'https://erp.example/hooks/first-token';

async function openEndpoint() {
  const company = await openCompany();
  const { admin, services, store } = company;
  Object.assign(services, { webhookMac: services.mac, webhookAddresses: { allowLoopback: false } });
  const { id: webhookId } = await admin.createWebhook({ body: { name: 'ERP', url, events: ['item.done'] } });
  return {
    ...company,
    webhookId,
    /** Sends a test, which gets this answer. */
    async answerWith(answer) {
      const { id } = await admin.testWebhook({ webhookId });
      const job = store.ofType('duty').find(({ work }) => work.deliveryId === id);
      await doWebhooksJob({ ...services, post: async () => answer }, job.id);
      return id;
    },
    endpoint: async () => (await admin.listWebhooks()).entries[0],
    audited: async () => (await admin.listProjectAudit({ query: { action: 'webhook' } })).entries,
  };
}

describe('the audit log', () => {
  it('has tests and replays, and who asked for them', async () => {
    const { admin, webhookId, audited } = await openEndpoint();
    const test = await admin.testWebhook({ webhookId });
    const replay = await admin.replayDelivery({ webhookId, deliveryId: test.id });
    const about = { subjectId: webhookId, actor: { id: admin.id } };
    expect((await audited()).slice(0, 2)).toMatchObject([
      { action: 'webhook.replay', ...about, after: { deliveryId: replay.id, eventId: test.event.id } },
      { action: 'webhook.test', ...about, after: { name: 'ERP', deliveryId: test.id } },
    ]);
    expect(JSON.stringify(await audited())).not.toContain('-token');
  });

  it('shows that a path changed, and never the path', async () => {
    const { admin, webhookId, audited } = await openEndpoint();
    await admin.updateWebhook({ webhookId, body: { url, name: 'Ledger' } });
    await admin.updateWebhook({ webhookId, body: { url: url.replace('first', 'second') } });
    expect((await audited()).map(({ after }) => after.urlChanged)).toEqual([true, undefined, undefined]);
    expect(JSON.stringify(await audited())).not.toContain('-token');
  });
});

describe('an endpoint', () => {
  it('is failing from its first failed attempt until one gets through', async () => {
    const { answerWith, endpoint, passTime, audited } = await openEndpoint();
    await answerWith({ status: 500 });
    expect((await endpoint()).failing).toEqual({ since: friday, status: 500 });
    passTime(1);
    await answerWith({ error: 'timed_out' });
    expect((await endpoint()).failing).toEqual({ since: friday, error: 'timed_out' });
    await answerWith({ status: 204 });
    expect(await endpoint()).not.toHaveProperty('failing');
    expect((await audited()).filter(({ action }) => action !== 'webhook.test')).toHaveLength(1);
  });

  it('is not failing at a new address, and still is under a new name', async () => {
    const { admin, webhookId, answerWith } = await openEndpoint();
    await answerWith({ status: 500 });
    expect(await admin.updateWebhook({ webhookId, body: { name: 'Ledger' } })).toHaveProperty('failing');
    expect(await admin.updateWebhook({ webhookId, body: { url: `${url}2` } })).not.toHaveProperty('failing');
  });

  it('keeps the cause when it is disabled', async () => {
    const { answerWith, endpoint } = await openEndpoint();
    await answerWith({ status: 410 });
    expect(await endpoint()).toMatchObject({ disabled: { cause: 'gone' }, failing: { status: 410 } });
  });

  it("has its project's row written only when something changes", async () => {
    const { answerWith, store } = await openEndpoint();
    const commit = vi.spyOn(store, 'commit');
    for (const status of [204, 204, 500, 500, 500, 204]) await answerWith({ status });
    const writes = commit.mock.calls.flatMap(([all]) => all);
    expect(writes.filter(({ key }) => key.type === 'endpoints')).toHaveLength(2);
  });
});

describe('deliveries in one state', () => {
  /** Three failed ones, behind so many that were delivered. */
  async function buriedUnder(count) {
    const { admin, store, webhookId } = await openEndpoint();
    const delivery = await admin.testWebhook({ webhookId });
    for (let number = 0; number < count + 3; number += 1) {
      const id = `dlv_z${String(number).padStart(6, '0')}`;
      store.set(keys.delivery(webhookId, id), {
        ...delivery,
        id,
        state: number < 3 ? 'failed' : 'delivered',
      });
    }
    return (query) => admin.listDeliveries({ webhookId, query: { state: 'failed', ...query } });
  }

  it('are failing from their first failed attempt, while they are still retried', async () => {
    const { admin, store, webhookId } = await openEndpoint();
    const [waiting, retried] = [
      await admin.testWebhook({ webhookId }),
      await admin.testWebhook({ webhookId }),
    ];
    store.set(keys.delivery(webhookId, retried.id), {
      ...retried,
      attempts: [{ at: waiting.createdAt, status: 500, milliseconds: 1 }],
    });
    const { entries } = await admin.listDeliveries({ webhookId, query: { state: 'failing' } });
    expect(entries.map(({ id }) => id)).toEqual([retried.id]);
  });

  it('fill their page, however many others are newer', async () => {
    const failed = await buriedUnder(300);
    const first = await failed({ limit: 2 });
    expect(first.entries.map(({ id }) => id)).toEqual(['dlv_z000002', 'dlv_z000001']);
    expect(await failed({ limit: 2, cursor: first.nextCursor })).toEqual({
      entries: [expect.objectContaining({ id: 'dlv_z000000' })],
    });
  });

  it('are searched for in bounded steps, which skip none', async () => {
    const failed = await buriedUnder(limits.scannedRows - 2);
    const first = await failed();
    const second = await failed({ cursor: first.nextCursor });
    expect([first.entries.length, second.entries.length, second.nextCursor]).toEqual([2, 1, undefined]);
  });
});
