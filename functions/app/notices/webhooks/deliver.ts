import type { Delivery } from '../../../contract/webhooks.ts';
import { system } from '../../../domain/directory/principal.ts';
import {
  afterAttempt,
  type DisablingCause,
  disable,
  type Endpoint,
} from '../../../domain/notices/webhooks/endpoint.ts';
import { anyGotThroughSince, recordAttempt, saysGone } from '../../../domain/notices/webhooks/retries.ts';
import { addJob, runJob } from '../../basics/jobs.ts';
import type { Mac } from '../../basics/ports/identity.ts';
import type { PostWebhook } from '../../basics/ports/webhooks.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { readPage } from '../../basics/storage/paging.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { Transaction, transact } from '../../basics/storage/transaction.ts';
import { saveDelivery } from './deliveries.ts';
import { findEndpoint, noteOnEndpoint, saveEndpoint } from './endpoint-rows.ts';
import { checkKeeper } from './keepers.ts';
import { signatureHeaders } from './signature.ts';

export interface WebhookServices {
  store: Store;
  mac: Mac;
  post: PostWebhook;
}

export function doWebhooksJob(services: WebhookServices, jobId: string): Promise<void> {
  return runJob(services.store, jobId, async ({ work }) => {
    if (work.kind === 'deliver') await deliver(services, work);
    else if (work.kind === 'checkKeeper') await checkKeeper(services.store, work);
    else throw new Error(`The webhook sender was given a ${work.kind} job.`);
  });
}

async function deliver(services: WebhookServices, work: JobOf<'deliver'>): Promise<void> {
  const reads = new Transaction(services.store);
  const [delivery, endpoint] = await Promise.all([
    awaitedDelivery(reads, work),
    checkKeeper(services.store, work),
  ]);
  if (!delivery) return;
  const tried: Delivery =
    endpoint && !endpoint.disabled
      ? await attempt(services, endpoint, delivery)
      : { ...delivery, state: 'skipped', nextAttemptAt: undefined };

  await transact(services.store, async (tx) => {
    if (!(await awaitedDelivery(tx, work))) return;
    saveDelivery(tx, work.webhookId, tried);
    if (endpoint && tried.state !== 'skipped') await judgeEndpoint(tx, endpoint, tried);
  });
}

/** Nothing, if this attempt has been recorded already. */
async function awaitedDelivery(tx: Transaction, work: JobOf<'deliver'>): Promise<Delivery | undefined> {
  const delivery = await tx.get(keys.delivery(work.webhookId, work.deliveryId));
  return delivery?.state === 'pending' && delivery.attempts.length === work.attemptsMade
    ? delivery
    : undefined;
}

async function attempt(services: WebhookServices, endpoint: Endpoint, delivery: Delivery): Promise<Delivery> {
  const at = new Date().toISOString();
  const body = JSON.stringify(delivery.event);
  const headers = await signatureHeaders(services.mac, endpoint, { id: delivery.event.id, body, at });
  const { retryAfterSeconds, ...answer } = await services.post({ url: endpoint.url, headers, body });
  const now = new Date().toISOString();
  const made = { at, milliseconds: Date.parse(now) - Date.parse(at), ...answer };
  return recordAttempt(delivery, made, { now, random: Math.random(), retryAfterSeconds });
}

/** Marks the endpoint as failing or recovered, and disables it if it is gone or has kept failing. */
async function judgeEndpoint(tx: Transaction, tried: Endpoint, delivery: Delivery): Promise<void> {
  const path = { projectId: tried.projectId, webhookId: tried.id };
  const endpoint = await findEndpoint(tx, path);
  const last = delivery.attempts.at(-1);
  // Ignore the attempt if the endpoint has since been removed, disabled or given another address.
  if (!last || !endpoint || endpoint.disabled || endpoint.url !== tried.url) return;
  const judged = afterAttempt(endpoint, last);
  const cause = await causeToDisable(tx, endpoint, delivery);
  if (cause) {
    const act = { action: 'webhook.disable', actor: system } as const;
    await saveEndpoint(tx, endpoint, disable(judged, cause, tx.now), act);
    addJob(tx, { kind: 'endpointNotice', ...path });
  } else if (judged !== endpoint) {
    await noteOnEndpoint(tx, judged);
  }
}

async function causeToDisable(
  { store }: Transaction,
  endpoint: Endpoint,
  delivery: Delivery,
): Promise<DisablingCause | undefined> {
  if (delivery.state !== 'failed') return undefined;
  if (saysGone(delivery)) return 'gone';
  const latest = await readPage(store, partitions.deliveries(endpoint.id), { limit: 100 }, 'descending');
  return anyGotThroughSince(latest.entries, delivery.createdAt) ? undefined : 'failing';
}
