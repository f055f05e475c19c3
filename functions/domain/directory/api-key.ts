import type { Instant } from '../../contract/primitives.ts';
import type { ApiKey } from '../../contract/projects.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import { endOfGrace } from '../basics/time.ts';
import type { Person } from './person.ts';
import { hasLeftSince, stintOf } from './stints.ts';

export interface KeySecret {
  sha256: string;
  issuerId: string;
  /** The issuer's stint in the project (see `Stints`). The token stops working when they leave the project. */
  stint?: number;
  /** Those who issued or kept this token before, and may still hold it. */
  formerIssuerIds?: string[];
}

export interface StoredKey extends Omit<ApiKey, 'previousTokenExpiresAt' | 'issuer' | 'isStopped'> {
  secret: KeySecret;
  previousSecret?: KeySecret & { expiresAt: Instant };
}

export function liveSecretsOf(key: StoredKey, now: Instant): KeySecret[] {
  if (key.revokedAt || (key.expiresAt && key.expiresAt <= now)) return [];
  const { secret, previousSecret } = key;
  return previousSecret && now < previousSecret.expiresAt ? [secret, previousSecret] : [secret];
}

export function viewOfKey(key: StoredKey, now: Instant): ApiKey {
  const { secret: _secret, previousSecret, ...settings } = key;
  const isInGrace = liveSecretsOf(key, now).length > 1;
  return { ...settings, previousTokenExpiresAt: isInGrace ? previousSecret?.expiresAt : undefined };
}

export function isStopped({ projectId }: StoredKey, { stint }: KeySecret, issuer: Person): boolean {
  return hasLeftSince(issuer, projectId, stint);
}

/** Makes `keeper` the issuer of the current token. A token from before a rotation keeps its old issuer. */
export function keep(key: StoredKey, keeper: Person): StoredKey {
  requireNotRevoked(key);
  const { sha256, issuerId, formerIssuerIds = [] } = key.secret;
  const secret = {
    sha256,
    issuerId: keeper.id,
    stint: stintOf(keeper, key.projectId),
    formerIssuerIds: [...new Set([...formerIssuerIds, issuerId])].filter((id) => id !== keeper.id),
  };
  return { ...key, secret };
}

function requireNotRevoked({ revokedAt }: StoredKey): void {
  if (revokedAt) throw new Refusal('key_revoked', 'A revoked key stays revoked. Create a new one.');
}

export function requireFutureExpiry(expiresAt: Instant | undefined, now: Instant): void {
  if (expiresAt && expiresAt <= now) throw invalidField('expiresAt', 'time_past');
}

export function rotate(
  key: StoredKey,
  secret: KeySecret,
  rotation: { graceHours?: number; expiresAt?: Instant },
  now: Instant,
): StoredKey {
  requireNotRevoked(key);
  const expiresAt = rotation.expiresAt ?? key.expiresAt;
  if (!rotation.expiresAt && expiresAt && expiresAt <= now) {
    throw invalidField('expiresAt', 'key_expired');
  }
  requireFutureExpiry(expiresAt, now);
  // A later expiry never lengthens the old token's life.
  const graceEnds = endOfGrace(now, rotation);
  const oldTokenEnds = key.expiresAt && key.expiresAt < graceEnds ? key.expiresAt : graceEnds;
  return { ...key, expiresAt, secret, previousSecret: { ...key.secret, expiresAt: oldTokenEnds } };
}
