import type { Notification } from '../../contract/notifications.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import type { Person } from '../../domain/directory/person.ts';
import { requirePerson } from '../../domain/directory/principal.ts';
import type { Call, Operation } from '../basics/call.ts';
import { keyIn, partitions } from '../basics/storage/keys.ts';
import { readPage } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { callerMayRead, onlyReadable } from '../items/situation.ts';
import { numberOfNotification } from './notification-id.ts';
import { asOfNow, withDecision } from './view.ts';

const countedExactly = 100;
/** Each takes three of a transaction's hundred writes. */
const tidiedAtOnce = 30;

export const listNotifications: Operation<'listNotifications'> = async (call, { query }) => {
  const { id } = requirePerson(await call.principal());
  const list =
    query.unreadOnly === 'true' ? partitions.unreadNotifications(id) : partitions.notifications(id);
  const page = await readPage(call.tx.store, list, query, 'descending');
  const wanted = page.entries
    .filter(({ projectId }) => projectId === (query.projectId ?? projectId))
    .filter(({ itemId }) => itemId === (query.itemId ?? itemId));
  const current = await Promise.all((await onlyReadable(call, wanted)).map((one) => asOfNow(call, one)));
  const shown = current.filter(({ isOutdated }) => !isOutdated || query.unreadOnly !== 'true');
  return { ...page, entries: await Promise.all(shown.map((one) => withDecision(call, one))) };
};

export const markNotificationRead: Operation<'markNotificationRead'> = async (call, { params }) => {
  const { tx } = call;
  const { id } = requirePerson(await call.principal());
  const notification = await tx.get(keyOf(params.notificationId, id));
  if (!notification) throw new Refusal('notification_not_found', 'You have no such notification.');
  const read = { ...notification, readAt: notification.readAt ?? tx.now };
  if (!notification.readAt) takeOffUnread(tx, id, read);
  return (await callerMayRead(call, read)) ? withDecision(call, await asOfNow(call, read)) : read;
};

export async function countUnread(call: Call, person: Person): Promise<{ count: number; isExact: boolean }> {
  const { tx } = call;
  const list = partitions.unreadNotifications(person.id);
  const { entries, nextCursor } = await readPage(tx.store, list, { limit: countedExactly }, 'descending');
  const current = await Promise.all(entries.map((one) => asOfNow(call, one)));
  // Take outdated notifications off the unread list, or each count would check them again and they would crowd out
  // current ones.
  const outdated = current.filter(({ isOutdated }) => isOutdated).slice(0, tidiedAtOnce);
  for (const stored of await Promise.all(outdated.map(({ id }) => tx.get(keyOf(id, person.id))))) {
    if (stored) takeOffUnread(tx, person.id, { ...stored, isOutdated: true });
  }
  const unread = current.filter(({ isOutdated }) => !isOutdated);
  return { count: (await onlyReadable(call, unread)).length, isExact: nextCursor === undefined };
}

function keyOf(notificationId: string, personId: string) {
  return keyIn(partitions.notifications(personId), numberOfNotification(notificationId, personId) ?? 0);
}

function takeOffUnread(tx: Transaction, personId: string, notification: Notification): void {
  const key = keyOf(notification.id, personId);
  tx.put(key, notification);
  tx.overwrite(keyIn(partitions.readNotifications(personId), key.sk), notification);
  tx.remove(keyIn(partitions.unreadNotifications(personId), key.sk));
}
