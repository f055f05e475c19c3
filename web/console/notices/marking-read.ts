import { useEffect } from 'react';
import { queryClient } from '../../shared/start-app.tsx';
import { client, readAll, useAll } from '../basics/api.ts';

export async function markRead(notifications: { id: string }[]): Promise<void> {
  for (const { id } of notifications) await client.markNotificationRead({ notificationId: id });
}

/** Refreshes only the queries that show notifications. If the call fails, the notifications stay unread. */
function markReadQuietly(notifications: { id: string }[]): void {
  if (notifications.length === 0) return;
  markRead(notifications).then(
    () => {
      for (const name of ['getMe', 'listNotifications']) queryClient.invalidateQueries({ queryKey: [name] });
    },
    () => undefined,
  );
}

/** Marks an item's notifications as read while the item is open. */
export function useMarkingRead(itemId: string): void {
  const { data } = useAll('listNotifications', { query: { itemId, unreadOnly: 'true' } }, { gcTime: 0 });
  useEffect(() => markReadQuietly(data ?? []), [data]);
}

/** Marks the notifications of these items as read, for items that were decided without being opened. */
export function markReadAbout(itemIds: string[]): void {
  readAll('listNotifications', { query: { unreadOnly: 'true' } }).then(
    (unread) => markReadQuietly(unread.filter(({ itemId }) => itemIds.includes(itemId))),
    () => undefined,
  );
}
