import { limits } from '../../contract/limits.ts';
import type { Notification } from '../../contract/notifications.ts';
import { isWithRequester } from '../../domain/approval/visibility.ts';
import type { Person } from '../../domain/directory/person.ts';
import { isActiveIn } from '../../domain/directory/principal.ts';
import type { Notice } from '../../domain/items/change.ts';
import type { Item } from '../../domain/items/item.ts';
import { newId } from '../basics/ids.ts';
import { addJob } from '../basics/jobs.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { JobOf } from '../basics/storage/row-contents.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { Transaction, transact } from '../basics/storage/transaction.ts';
import { loadMembersOf } from '../directory/staff.ts';
import { notificationId } from './notification-id.ts';
import { operatorsFor, personMayRead, projectAdminsOf, stampManagers } from './recipients.ts';
import { findEndpoint } from './webhooks/endpoint-rows.ts';

export const requesterLeft: Notice = { reason: 'requester_left', personIds: [], andOperators: true };

/** Adds a notice about an item when no transition of the item causes one. */
export function addNotice(tx: Transaction, { id: itemId, visits, revision }: Item, notice: Notice): void {
  addJob(tx, { kind: 'notice', itemId, visit: visits, revision, notice });
}

export async function spreadNotice(store: Store, jobId: string, work: JobOf<'notice'>): Promise<void> {
  const { itemId, visit, revision, notice } = work;
  const reads = new Transaction(store);
  const item = await reads.require(keys.item(itemId));
  const memberIds = (await loadMembersOf(reads, item, notice.audiences ?? [])).map(({ id }) => id);
  const operatorIds = notice.andOperators ? await operatorsFor(store, item) : [];
  const { reason, linked, stage, voidsSignature } = notice;
  const mail = { about: 'item', itemId, visit, revision, reason, stepKey: linked?.stepKey } as const;
  await tellEachOnce(
    store,
    jobId,
    [...notice.personIds, ...memberIds, ...operatorIds],
    async (tx, personId) => {
      if (personId === notice.exceptId) return;
      const person = await tx.require(keys.person(personId));
      const mayRead = await personMayRead(reads, person, item);
      if (mayRead) await addNotification(tx, person, item, { reason, revision, ...linked }, stage);
      const isMailed = reason === 'delegation_withdrawn' || (mayRead && reason !== 'stage_approved');
      if (isMailed) addJob(tx, { kind: 'mail', mail: { ...mail, personId, voidsSignature } });
    },
  );
  await tellEachOnce(store, jobId, notice.signerIds ?? [], async (tx, invitationId) => {
    addJob(tx, { kind: 'mail', mail: { about: 'signature_voided', invitationId } });
  });
  if (await isSentBackToLeaver(reads, item, work))
    await tellEachOnce(store, jobId, ['operators'], async (tx) => addNotice(tx, item, requesterLeft));
}

async function isSentBackToLeaver(tx: Transaction, item: Item, { notice, visit }: JobOf<'notice'>) {
  const tellsOfIt = ['decided', 'changed', 'draft_failed'].includes(notice.reason) && visit === item.visits;
  if (!tellsOfIt || !isWithRequester(item)) return false;
  return !isActiveIn(await tx.require(keys.person(item.accountableId)), item.projectId);
}

export async function spreadEndpointNotice(
  store: Store,
  jobId: string,
  { projectId, webhookId }: JobOf<'endpointNotice'>,
): Promise<void> {
  const endpoint = await findEndpoint(new Transaction(store), { projectId, webhookId });
  if (!endpoint) return;
  const personIds = [endpoint.createdBy.id, ...(await projectAdminsOf(store, projectId))];
  await tellEachOnce(store, jobId, personIds, async (tx, personId) => {
    addJob(tx, { kind: 'mail', mail: { about: 'endpoint_disabled', projectId, webhookId, personId } });
  });
}

export async function spreadBalanceNotice(
  store: Store,
  jobId: string,
  work: JobOf<'balanceNotice'>,
): Promise<void> {
  const { available, threshold } = work;
  await tellEachOnce(store, jobId, await stampManagers(store), async (tx, personId) => {
    addJob(tx, { kind: 'mail', mail: { about: 'low_balance', personId, available, threshold } });
  });
}

/** The job's own row records who has been told, in the transaction that tells them. */
export async function tellEachOnce(
  store: Store,
  jobId: string,
  ids: string[],
  tell: (tx: Transaction, id: string) => Promise<void>,
): Promise<void> {
  for (const id of new Set(ids)) {
    await transact(store, async (tx) => {
      const row = await tx.row(keys.job(jobId));
      const told = row?.data.told ?? [];
      if (!row || told.includes(id)) return;
      tx.put(keys.job(jobId), { ...row.data, told: [...told, id] }, { dueAt: row.dueAt });
      await tell(tx, id);
    });
  }
}

/** The stage's name goes in the notification only. The webhook event leaves it out. */
async function addNotification(
  tx: Transaction,
  { id: personId, email }: Person,
  { id: itemId, projectId, externalRef, run }: Item,
  about: Pick<Notification, 'reason' | 'revision' | 'childId' | 'stepKey'>,
  stage: Notification['stage'],
): Promise<void> {
  const head = (await tx.get(keys.notificationsHead(personId))) ?? { number: 0, kept: 0 };
  const number = head.number + 1;
  const id = notificationId({ personId, number });
  const isFull = head.kept >= limits.notificationsPerPerson;
  if (isFull) await dropOldest(tx, personId);
  tx.put(keys.notificationsHead(personId), { number, kept: isFull ? head.kept : head.kept + 1 });
  const row = { id, projectId, itemId, ...about, stage, round: run?.round, createdAt: tx.now };
  for (const list of [partitions.notifications(personId), partitions.unreadNotifications(personId)]) {
    tx.overwrite(keyIn(list, number), row);
  }
  const data = {
    projectId,
    itemId,
    externalRef,
    notificationId: id,
    ...about,
    recipient: { personId, email },
  };
  const event = { id: newId('evt'), type: 'notification.created', timestamp: tx.now, data } as const;
  addJob(tx, { kind: 'publish', projectId, events: [event] });
}

/** Removes the oldest read notification, or the oldest unread one if none is read. */
async function dropOldest(tx: Transaction, personId: string): Promise<void> {
  const [read, unread] = [partitions.readNotifications(personId), partitions.unreadNotifications(personId)];
  const firsts = await Promise.all([read, unread].map((list) => tx.store.list(list, { limit: 1 })));
  const [oldest] = firsts.flatMap(({ rows }) => rows);
  if (!oldest) return;
  for (const list of [partitions.notifications(personId), read, unread]) tx.remove(keyIn(list, oldest.sk));
}
