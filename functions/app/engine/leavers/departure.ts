import { isWithRequester } from '../../../domain/approval/visibility.ts';
import { isStopped, liveSecretsOf } from '../../../domain/directory/api-key.ts';
import type { Person } from '../../../domain/directory/person.ts';
import { isActiveIn, system } from '../../../domain/directory/principal.ts';
import { isInEveryProject } from '../../../domain/directory/stints.ts';
import { addJob } from '../../basics/jobs.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { readAll } from '../../basics/storage/paging.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { auditItem } from '../../directory/audit.ts';
import { addNotice, requesterLeft, tellEachOnce } from '../../notices/fan-out.ts';
import { projectAdminsOf } from '../../notices/recipients.ts';
import { readEndpoints } from '../../notices/webhooks/endpoint-rows.ts';
import { keeperOf } from '../../notices/webhooks/keepers.ts';

interface Departure {
  store: Store;
  jobId: string;
  projectId: string;
  /** The person as they are now, who may have been reactivated since the job was added. */
  leaver: Person;
}

/**
 * For each project that the person has left: reports their stopped keys, checks their webhooks, and tells operators of
 * their sent-back items.
 */
export async function followDeparture(
  store: Store,
  jobId: string,
  { was, is }: JobOf<'departure'>,
): Promise<void> {
  const leaver = await new Transaction(store).require(keys.person(was.id));
  const projectIds = isInEveryProject(was)
    ? (await readAll(store, partitions.projects())).map(({ id }) => id)
    : was.memberships.map(({ projectId }) => projectId);
  for (const projectId of projectIds.filter((id) => !isActiveIn(is, id))) {
    const departure = { store, jobId, projectId, leaver };
    await tellOfKeys(departure);
    await checkEndpoints(departure);
    if (!isActiveIn(leaver, projectId)) await tellOfSentBack(departure);
  }
}

/** Only audits and mails. The keys' tokens have already stopped, since each request checks their issuer's row. */
async function tellOfKeys({ store, jobId, projectId, leaver }: Departure): Promise<void> {
  const now = new Date().toISOString();
  const stopped = (await readAll(store, partitions.apiKeys(projectId)))
    .filter((key) => key.secret.issuerId === leaver.id && liveSecretsOf(key, now).length > 0)
    .filter((key) => isStopped(key, key.secret, leaver));
  const keyIds = stopped.map(({ id }) => id);
  await tellEachOnce(store, jobId, keyIds, async (tx, subjectId) => {
    const after = { name: stopped.find(({ id }) => id === subjectId)?.name, issuerId: leaver.id };
    auditItem(tx, projectId, { actor: system, action: 'key.stop', subjectId, outcome: 'ok', after });
  });
  for (const personId of keyIds.length > 0 ? await projectAdminsOf(store, projectId) : []) {
    await tellEachOnce(store, jobId, [`${projectId}/${personId}`], async (tx) => {
      const mail = { about: 'keys_stopped', projectId, personId, issuerId: leaver.id, keyIds } as const;
      addJob(tx, { kind: 'mail', mail });
    });
  }
}

async function checkEndpoints({ store, jobId, projectId, leaver }: Departure): Promise<void> {
  const webhookIds = (await readEndpoints(new Transaction(store), projectId))
    .filter((endpoint) => keeperOf(endpoint).personId === leaver.id)
    .map(({ id }) => id);
  await tellEachOnce(store, jobId, webhookIds, async (tx, webhookId) =>
    addJob(tx, { kind: 'checkKeeper', projectId, webhookId }),
  );
}

async function tellOfSentBack({ store, jobId, projectId, leaver }: Departure): Promise<void> {
  const tasks = await readAll(store, partitions.inbox(projectId, { kind: 'person', id: leaver.id }));
  const itemIds = tasks.filter(({ card }) => card?.status === 'sent_back').map(({ itemId }) => itemId);
  await tellEachOnce(store, jobId, itemIds, async (tx, itemId) => {
    const item = await tx.require(keys.item(itemId));
    if (isWithRequester(item) && item.accountableId === leaver.id) addNotice(tx, item, requesterLeft);
  });
}
