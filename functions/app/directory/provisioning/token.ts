import { randomBytes } from 'node:crypto';
import type { Instant } from '../../../contract/primitives.ts';
import type { Provisioning } from '../../../contract/provisioning.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { endOfGrace } from '../../../domain/basics/time.ts';
import { type ScimToken, tokenInGrace } from '../../../domain/directory/provisioning/token.ts';
import type { Operation } from '../../basics/call.ts';
import { hashOf, isSameSecret } from '../../basics/secrets.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { administrator } from '../administrator.ts';
import { audit } from '../audit.ts';

export const getProvisioning: Operation<'getProvisioning'> = async (call) => {
  await administrator(call);
  const stored = await call.tx.get(keys.scimToken());
  return { token: stored && viewOfToken(stored, call.tx.now) };
};

export const issueScimToken: Operation<'issueScimToken'> = async (call, { body }) => {
  const { tx } = call;
  const { actor } = await administrator(call);
  const before = await tx.get(keys.scimToken());
  const token = `paraf-scim.${randomBytes(32).toString('base64url')}`;
  const previous = before && { sha256: before.sha256, expiresAt: endOfGrace(tx.now, body) };
  const stored = { sha256: hashOf(token), issuedBy: actor, issuedAt: tx.now, previous };
  const after = viewOfToken(stored, tx.now);
  tx.put(keys.scimToken(), stored);
  audit(tx, { actor, action: before ? 'scim_token.rotate' : 'scim_token.create', subjectId: 'scim', after });
  return { token, previousTokenExpiresAt: after.previousTokenExpiresAt };
};

export const revokeScimToken: Operation<'revokeScimToken'> = async (call) => {
  const { tx } = call;
  const { actor } = await administrator(call);
  const stored = await tx.get(keys.scimToken());
  if (!stored) return {};
  tx.remove(keys.scimToken());
  audit(tx, { actor, action: 'scim_token.revoke', subjectId: 'scim', before: viewOfToken(stored, tx.now) });
  return {};
};

export async function requireScimToken(store: Store, token = ''): Promise<void> {
  const reads = new Transaction(store);
  const stored = await reads.get(keys.scimToken());
  const live = [stored, stored && tokenInGrace(stored, reads.now)];
  if (live.some((one) => one && isSameSecret(hashOf(token), one.sha256))) return;
  throw new Refusal('unauthenticated', 'Send the SCIM token from Administration as a bearer token.');
}

function viewOfToken(stored: ScimToken, now: Instant): NonNullable<Provisioning['token']> {
  const { issuedBy, issuedAt } = stored;
  return { issuedBy, issuedAt, previousTokenExpiresAt: tokenInGrace(stored, now)?.expiresAt };
}
