import { randomBytes } from 'node:crypto';
import type { SettingAction } from '../../contract/audit.ts';
import { keyToken } from '../../contract/key-token.ts';
import type { Actor } from '../../contract/primitives.ts';
import type { ApiKey } from '../../contract/projects.ts';
import { invalidField, notFound } from '../../domain/basics/refusal.ts';
import {
  isStopped,
  keep,
  requireFutureExpiry,
  rotate,
  type StoredKey,
  viewOfKey,
} from '../../domain/directory/api-key.ts';
import { actorOfPerson } from '../../domain/directory/principal.ts';
import { stintOf } from '../../domain/directory/stints.ts';
import type { Call, Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { hashOf } from '../basics/secrets.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { mapPage, readPage } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { audit } from './audit.ts';
import { markAgentUsed, readAgents } from './intake-settings.ts';
import { enterAsAdmin } from './project-access.ts';
import { keepProject } from './project-rows.ts';

export const createKey: Operation<'createKey'> = async (call, { params: { projectId }, body }) => {
  const { tx } = call;
  const actor = await enterAsAdmin(call, projectId);
  requireFutureExpiry(body.expiresAt, tx.now);
  const { agentId } = body;
  if (agentId && body.kind === 'service') throw invalidField('kind', 'key_kind');
  if (
    agentId &&
    !(await readAgents(tx, projectId)).some(({ id, runs }) => id === agentId && runs === 'outside')
  ) {
    throw invalidField('agentId', 'unknown_reference', 'The project has no outside agent with this id');
  }
  if (body.products && !body.scopes?.includes('handoffs.report'))
    throw invalidField(
      'products',
      'not_applicable',
      'Only a key with the handoffs.report scope names products',
    );
  await keepProject(tx, projectId);
  if (agentId) await markAgentUsed(tx, projectId, agentId);
  const { text, secret } = await newSecret(tx, actor, projectId);
  const key: StoredKey = {
    id: newId('key'),
    projectId,
    name: body.name,
    kind: body.kind ?? (agentId ? 'agent' : 'service'),
    agentId,
    scopes: [...new Set(body.scopes ?? (['workflow.start'] as const))],
    products: body.products && [...new Set(body.products)],
    createdBy: actor,
    createdAt: tx.now,
    expiresAt: body.expiresAt,
    secret,
  };
  return { ...(await saveKey(tx, key, { actor, action: 'key.create' })), token: keyToken(key, text) };
};

export const listKeys: Operation<'listKeys'> = async (call, { params: { projectId }, query }) => {
  await enterAsAdmin(call, projectId);
  const page = await readPage(call.tx.store, partitions.apiKeys(projectId), query);
  return mapPage(page, (key) => describeKey(call.tx, key));
};

export const updateKey: Operation<'updateKey'> = async (call, { params, body: { name } }) => {
  const { tx } = call;
  const { actor, key } = await loadKey(call, params);
  return saveKey(tx, { ...key, name }, { actor, action: 'key.update', before: await describeKey(tx, key) });
};

export const rotateKey: Operation<'rotateKey'> = async (call, { params, body }) => {
  const { actor, key } = await loadKey(call, params);
  const { text, secret } = await newSecret(call.tx, actor, key.projectId);
  const rotated = rotate(key, secret, body, call.tx.now);
  return {
    ...(await saveKey(call.tx, rotated, { actor, action: 'key.rotate' })),
    token: keyToken(key, text),
  };
};

export const keepKey: Operation<'keepKey'> = async (call, { params }) => {
  const { tx } = call;
  const { actor, key } = await loadKey(call, params);
  const kept = keep(key, await tx.require(keys.person(actor.id)));
  return saveKey(tx, kept, { actor, action: 'key.keep', before: await describeKey(tx, key) });
};

export const revokeKey: Operation<'revokeKey'> = async (call, { params }) => {
  const { tx } = call;
  const { actor, key } = await loadKey(call, params);
  if (key.revokedAt) return describeKey(tx, key);
  return saveKey(tx, { ...key, revokedAt: tx.now }, { actor, action: 'key.revoke' });
};

async function newSecret(tx: Transaction, issuer: Actor, projectId: string) {
  const stint = stintOf(await tx.require(keys.person(issuer.id)), projectId);
  const text = randomBytes(32).toString('base64url');
  return { text, secret: { sha256: hashOf(text), issuerId: issuer.id, stint } };
}

async function loadKey(call: Call, { projectId, keyId }: { projectId: string; keyId: string }) {
  const actor = await enterAsAdmin(call, projectId);
  const key = await call.tx.get(keys.apiKey(projectId, keyId));
  if (!key) throw notFound('key');
  return { actor, key };
}

/** The key as the API shows it, with its issuer, and whether it has stopped because the issuer left. */
export async function describeKey(tx: Transaction, key: StoredKey): Promise<ApiKey> {
  const { secret, previousSecret = secret } = key;
  const [issuer, previousIssuer] = await Promise.all([
    tx.require(keys.person(secret.issuerId)),
    tx.require(keys.person(previousSecret.issuerId)),
  ]);
  const working = isStopped(key, previousSecret, previousIssuer)
    ? { ...key, previousSecret: undefined }
    : key;
  return {
    ...viewOfKey(working, tx.now),
    issuer: actorOfPerson(issuer),
    isStopped: (!key.revokedAt && isStopped(key, secret, issuer)) || undefined,
  };
}

export async function saveKey(
  tx: Transaction,
  key: StoredKey,
  act: { actor: Actor; action: SettingAction; before?: ApiKey },
): Promise<ApiKey> {
  const after = await describeKey(tx, key);
  tx.put(keys.apiKey(key.projectId, key.id), key);
  audit(tx, { ...act, subjectId: key.id, projectId: key.projectId, after });
  return after;
}
