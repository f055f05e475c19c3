import { isStopped } from '../../domain/directory/api-key.ts';
import { isProjectAdmin } from '../../domain/directory/principal.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readMember } from '../directory/project-policy.ts';
import type { About, Draft, Letterhead } from './letter-draft.ts';

/** The mail about a leaver's stopped keys. It leaves out keys that have since been rotated, taken over or revoked. */
export async function stoppedKeys(
  tx: Transaction,
  { appUrl }: Letterhead,
  { projectId, personId, issuerId, keyIds }: About<'keys_stopped'>,
): Promise<Draft | undefined> {
  const [to, issuer, project, apiKeys] = await Promise.all([
    readMember(tx, projectId, personId),
    tx.require(keys.person(issuerId)),
    tx.get(keys.project(projectId)),
    Promise.all(keyIds.map((id) => tx.require(keys.apiKey(projectId, id)))),
  ]);
  const names = apiKeys
    .filter((key) => !key.revokedAt && key.secret.issuerId === issuerId && isStopped(key, key.secret, issuer))
    .map(({ name }) => name);
  if (!project || names.length === 0 || !to.active || !isProjectAdmin(to, projectId)) return undefined;
  const link = `${appUrl}/projects/${projectId}/settings?tab=keys`;
  return {
    to,
    projectId,
    message: { kind: 'keys_stopped', issuer: issuer.name, project: project.name, names, link },
  };
}
