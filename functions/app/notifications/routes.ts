import type { Person } from '../../domain/directory/person.ts';
import { requirePerson } from '../../domain/directory/principal.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Call, Operation } from '../call.ts';
import { onlyReadable } from '../items/situation.ts';
import { keyIn, partitions } from '../storage/keys.ts';
import { readPage } from '../storage/paging.ts';
import { numberOfNotification } from './notification-id.ts';

const countedExactly = 100;

export const listNotifications: Operation<'listNotifications'> = async (call, { query }) => {
  const { id } = requirePerson(await call.principal());
  const list =
    query.unreadOnly === 'true' ? partitions.unreadNotifications(id) : partitions.notifications(id);
  const page = await readPage(call.tx.store, list, query, 'descending');
  const wanted = page.entries
    .filter(({ projectId }) => projectId === (query.projectId ?? projectId))
    .filter(({ itemId }) => itemId === (query.itemId ?? itemId));
  return { ...page, entries: await onlyReadable(call, wanted) };
};

export const markNotificationRead: Operation<'markNotificationRead'> = async (call, { params }) => {
  const { tx } = call;
  const { id } = requirePerson(await call.principal());
  const number = numberOfNotification(params.notificationId, id) ?? 0;
  const key = keyIn(partitions.notifications(id), number);
  const notification = await tx.get(key);
  if (!notification) throw new Refusal('notification_not_found', 'You have no such notification.');
  if (notification.readAt) return notification;
  const read = { ...notification, readAt: tx.now };
  tx.put(key, read);
  tx.overwrite(keyIn(partitions.readNotifications(id), number), read);
  tx.remove(keyIn(partitions.unreadNotifications(id), number));
  return read;
};

export async function countUnread(call: Call, person: Person): Promise<{ count: number; isExact: boolean }> {
  const list = partitions.unreadNotifications(person.id);
  const { entries, nextCursor } = await readPage(
    call.tx.store,
    list,
    { limit: countedExactly },
    'descending',
  );
  return { count: (await onlyReadable(call, entries)).length, isExact: nextCursor === undefined };
}
