import { notFound } from '../../../domain/basics/refusal.ts';
import { endOfGrace } from '../../../domain/basics/time.ts';
import { requireDeliverableUrl } from '../../../domain/notices/webhooks/address.ts';
import { changeEndpoint, requireEnabled, viewOfEndpoint } from '../../../domain/notices/webhooks/endpoint.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { newId } from '../../basics/ids.ts';
import { keys } from '../../basics/storage/keys.ts';
import { enterAsAdmin } from '../../directory/project-access.ts';
import { keepProject } from '../../directory/project-rows.ts';
import { addDelivery, findDeliveries, saveDelivery } from './deliveries.ts';
import {
  auditDelivery,
  type EndpointPath,
  findEndpoint,
  readEndpoints,
  saveEndpoint,
} from './endpoint-rows.ts';
import { keptBy } from './keepers.ts';
import { secretOf } from './signature.ts';

export const createWebhook: Operation<'createWebhook'> = async (call, { params: { projectId }, body }) => {
  const { tx, services } = call;
  const actor = await enterAsAdmin(call, projectId);
  requireDeliverableUrl(body.url, services.webhookAddresses);
  await keepProject(tx, projectId);
  const endpoint = {
    ...body,
    id: newId('whk'),
    projectId,
    events: [...new Set(body.events)],
    secretId: newId('sec'),
    createdBy: actor,
    createdAt: tx.now,
  };
  const kept = await keptBy(tx, endpoint, actor.id);
  await saveEndpoint(tx, undefined, kept, { action: 'webhook.create', actor });
  return { ...viewOfEndpoint(endpoint, tx.now), secret: await secretOf(services.webhookMac, endpoint) };
};

export const listWebhooks: Operation<'listWebhooks'> = async (call, { params: { projectId } }) => {
  await enterAsAdmin(call, projectId);
  const endpoints = await readEndpoints(call.tx, projectId);
  return { entries: endpoints.map((endpoint) => viewOfEndpoint(endpoint, call.tx.now)) };
};

export const updateWebhook: Operation<'updateWebhook'> = async (call, { params, body }) => {
  const { tx, services } = call;
  const { actor, endpoint } = await loadEndpoint(call, params);
  if (body.url !== undefined) requireDeliverableUrl(body.url, services.webhookAddresses);
  const changed = changeEndpoint(endpoint, body, tx.now);
  const kept = body.enabled || changed.url !== endpoint.url ? await keptBy(tx, changed, actor.id) : changed;
  await saveEndpoint(tx, endpoint, kept, { action: 'webhook.update', actor });
  return viewOfEndpoint(changed, tx.now);
};

export const removeWebhook: Operation<'removeWebhook'> = async (call, { params }) => {
  const { actor, endpoint } = await loadEndpoint(call, params);
  await saveEndpoint(call.tx, endpoint, undefined, { action: 'webhook.remove', actor });
  return viewOfEndpoint(endpoint, call.tx.now);
};

export const rotateWebhookSecret: Operation<'rotateWebhookSecret'> = async (call, { params, body }) => {
  const { tx, services } = call;
  const { actor, endpoint } = await loadEndpoint(call, params);
  const previousSecret = { id: endpoint.secretId, expiresAt: endOfGrace(tx.now, body) };
  const rotated = { ...endpoint, secretId: newId('sec'), previousSecret };
  await saveEndpoint(tx, endpoint, rotated, { action: 'webhook.rotate', actor });
  return { ...viewOfEndpoint(rotated, tx.now), secret: await secretOf(services.webhookMac, rotated) };
};

export const testWebhook: Operation<'testWebhook'> = async (call, { params }) => {
  const { actor, endpoint } = await loadEndpoint(call, params);
  requireEnabled(endpoint);
  const data = { projectId: params.projectId };
  const event = { id: newId('evt'), type: 'webhook.test', timestamp: call.tx.now, data } as const;
  const delivery = addDelivery(call.tx, endpoint, { id: newId('dlv'), event });
  auditDelivery(call.tx, endpoint, delivery, { action: 'webhook.test', actor });
  return delivery;
};

export const listDeliveries: Operation<'listDeliveries'> = async (call, { params, query }) => {
  const { endpoint } = await loadEndpoint(call, params);
  return findDeliveries(call.tx.store, endpoint.id, query);
};

export const replayDelivery: Operation<'replayDelivery'> = async (call, { params }) => {
  const { actor, endpoint } = await loadEndpoint(call, params);
  const earlier = await call.tx.get(keys.delivery(endpoint.id, params.deliveryId));
  if (!earlier) throw notFound('delivery');
  requireEnabled(endpoint);
  if (earlier.state === 'failed' || earlier.state === 'skipped') {
    saveDelivery(call.tx, endpoint.id, { ...earlier, state: 'replayed' });
  }
  const delivery = addDelivery(call.tx, endpoint, { id: newId('dlv'), event: earlier.event });
  auditDelivery(call.tx, endpoint, delivery, { action: 'webhook.replay', actor });
  return delivery;
};

async function loadEndpoint(call: Call, path: EndpointPath) {
  const actor = await enterAsAdmin(call, path.projectId);
  const endpoint = await findEndpoint(call.tx, path);
  if (!endpoint) throw notFound('webhook endpoint');
  return { actor, endpoint };
}
