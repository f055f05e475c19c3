import { system } from '../../../domain/directory/principal.ts';
import { hasLeftSince, type Keeper, stintOf } from '../../../domain/directory/stints.ts';
import { disable, type Endpoint } from '../../../domain/notices/webhooks/endpoint.ts';
import { addJob } from '../../basics/jobs.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { type Transaction, transact } from '../../basics/storage/transaction.ts';
import { type EndpointPath, findEndpoint, saveEndpoint } from './endpoint-rows.ts';

/** An endpoint's keeper is the person who last set its address or enabled it. */
export function keeperOf({ keeper, createdBy }: Endpoint): Keeper {
  return keeper ?? { personId: createdBy.id };
}

export async function keptBy(tx: Transaction, endpoint: Endpoint, personId: string): Promise<Endpoint> {
  const stint = stintOf(await tx.require(keys.person(personId)), endpoint.projectId);
  return { ...endpoint, keeper: { personId, stint } };
}

/** Disables the endpoint if its keeper has left the project, and gives the endpoint as it then is. */
export function checkKeeper(
  store: Store,
  { projectId, webhookId }: EndpointPath,
): Promise<Endpoint | undefined> {
  return transact(store, async (tx) => {
    const endpoint = await findEndpoint(tx, { projectId, webhookId });
    if (!endpoint || endpoint.disabled) return endpoint;
    const { personId, stint } = keeperOf(endpoint);
    if (!hasLeftSince(await tx.require(keys.person(personId)), projectId, stint)) return endpoint;
    const disabled = disable(endpoint, 'keeper_left', tx.now);
    await saveEndpoint(tx, endpoint, disabled, { action: 'webhook.disable', actor: system });
    addJob(tx, { kind: 'endpointNotice', projectId, webhookId });
    return disabled;
  });
}
