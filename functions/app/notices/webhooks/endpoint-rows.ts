import type { SettingAction } from '../../../contract/audit.ts';
import { limits } from '../../../contract/limits.ts';
import type { Actor } from '../../../contract/primitives.ts';
import type { Delivery } from '../../../contract/webhooks.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { type Endpoint, viewOfEndpoint } from '../../../domain/notices/webhooks/endpoint.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { audit } from '../../directory/audit.ts';

export interface EndpointPath {
  projectId: string;
  webhookId: string;
}

export async function readEndpoints(tx: Transaction, projectId: string): Promise<Endpoint[]> {
  return (await tx.get(keys.endpoints(projectId))) ?? [];
}

export async function findEndpoint(tx: Transaction, path: EndpointPath): Promise<Endpoint | undefined> {
  return (await readEndpoints(tx, path.projectId)).find((endpoint) => endpoint.id === path.webhookId);
}

/** A project's endpoints share one row, which every event reads. With no `after`, the endpoint is removed. */
export async function saveEndpoint(
  tx: Transaction,
  before: Endpoint | undefined,
  after: Endpoint | undefined,
  act: { action: SettingAction; actor: Actor },
): Promise<void> {
  const subject = after ?? before;
  if (!subject) return;
  const { id, projectId } = subject;
  const others = (await readEndpoints(tx, projectId)).filter((endpoint) => endpoint.id !== id);
  if (others.length >= limits.webhooksPerProject) {
    throw new Refusal('limit_exceeded', `A project has at most ${limits.webhooksPerProject} endpoints.`, {
      details: { limit: 'webhooksPerProject', most: limits.webhooksPerProject },
    });
  }
  const all = after ? [...others, after] : others;
  tx.put(
    keys.endpoints(projectId),
    all.sort((one, other) => one.id.localeCompare(other.id)),
  );
  const logged = (endpoint?: Endpoint) =>
    endpoint && { ...viewOfEndpoint(endpoint, tx.now), url: originOf(endpoint), failing: undefined };
  const moved = before && after && before.url !== after.url && { urlChanged: true };
  audit(tx, {
    ...act,
    subjectId: id,
    projectId,
    before: logged(before),
    after: after && { ...logged(after), ...moved },
  });
}

/** Stores an endpoint's failing or recovered state. No person changed it, so it is not audited. */
export async function noteOnEndpoint(tx: Transaction, noted: Endpoint): Promise<void> {
  const all = await readEndpoints(tx, noted.projectId);
  tx.put(
    keys.endpoints(noted.projectId),
    all.map((endpoint) => (endpoint.id === noted.id ? noted : endpoint)),
  );
}

/** Audits a test or a replay. */
export function auditDelivery(
  tx: Transaction,
  endpoint: Endpoint,
  { id: deliveryId, event }: Delivery,
  act: { action: SettingAction; actor: Actor },
): void {
  const { id: subjectId, projectId, name } = endpoint;
  const after = { name, url: originOf(endpoint), deliveryId, eventId: event.id };
  audit(tx, { ...act, subjectId, projectId, after });
}

/** The audit log keeps only the origin, since a path or a query may hold a token and the log is never erased. */
function originOf({ url }: Endpoint): string {
  return new URL(url).origin;
}
