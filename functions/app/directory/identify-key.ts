import { takesOffers } from '../../domain/approval/agent-audiences.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { isStopped, liveSecretsOf, viewOfKey } from '../../domain/directory/api-key.ts';
import type { Principal } from '../../domain/directory/principal.ts';
import type { Claims } from '../basics/ports/identity.ts';
import { hashOf, isSameSecret } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readAgents } from './intake-settings.ts';

export async function identifyKey(
  tx: Transaction,
  credential: Credential & { kind: 'key' },
): Promise<Principal> {
  const stored = await tx.get(keys.apiKey(credential.projectId, credential.id));
  const given = hashOf(credential.secret);
  const secret = stored && liveSecretsOf(stored, tx.now).find(({ sha256 }) => isSameSecret(given, sha256));
  if (!secret) throw new Refusal('unauthenticated', 'The API key is unknown, expired, replaced or revoked.');
  const { issuerId, formerIssuerIds } = secret;
  const [issuer, agents] = await Promise.all([
    tx.require(keys.person(issuerId)),
    stored.agentId ? readAgents(tx, stored.projectId) : [],
  ]);
  if (isStopped(stored, secret, issuer)) {
    throw new Refusal(
      'unauthenticated',
      "This token stopped when its issuer left the project. Ask one of the project's admins to rotate the key.",
    );
  }
  const agent = agents.filter(takesOffers).find(({ id }) => id === stored.agentId);
  return { kind: 'key', key: viewOfKey(stored, tx.now), issuerId, formerIssuerIds, agent };
}

/** `id` is the same at every request of one caller, and holds no secret. */
export type Credential = { id: string } & (
  | { kind: 'token'; claims: Claims }
  | { kind: 'key'; projectId: string; secret: string }
);
