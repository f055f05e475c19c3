import { useMutation, useQuery } from '@tanstack/react-query';
import { BellOff, Check } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Link } from 'react-router';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { Checkbox } from '../../shared/ui/fields.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { Ago } from '../../shared/ui/time.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { api, command, usePages } from '../basics/api.ts';
import { pathOfItem } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { More } from '../basics/ui/more.tsx';
import { StatusBadge } from '../items/lists/badges.tsx';
import styles from '../items/lists/item-list.module.css';
import { markRead } from './marking-read.ts';
import { useNotificationText } from './news-words.ts';
import { useNotificationWords } from './words.ts';

type Notification = Schemas['Notification'];

const isUnread = ({ readAt, isOutdated }: Notification) => !readAt && !isOutdated;

export function Notifications() {
  const [t, nameOf] = [useNotificationWords(), useShellWords()];
  const [unreadOnly, setUnreadOnly] = useState(false);
  const list = usePages('listNotifications', {
    query: { limit: 20, unreadOnly: unreadOnly ? 'true' : 'false' },
  });
  const marking = useMutation({ mutationFn: (read: Notification[]) => command(markRead(read)) });
  const unread = list.data?.entries.filter(isUnread) ?? [];
  const actions = (
    <>
      <Checkbox label={t('unreadOnly')} checked={unreadOnly} onChange={setUnreadOnly} />
      <Button
        isDisabled={unread.length === 0}
        isPending={marking.isPending}
        onPress={() => marking.mutate(unread)}
      >
        {t('markAllRead')}
      </Button>
    </>
  );

  return (
    <Page title={nameOf('notifications')} actions={actions}>
      <Problem error={marking.error} />
      <Loaded query={list}>
        {({ entries }) =>
          entries.length > 0 || list.hasNextPage ? (
            <ul className={styles.list}>
              {entries.map((one) => (
                <Row key={one.id} notification={one} onRead={() => marking.mutate([one])} />
              ))}
            </ul>
          ) : (
            <Empty icon={BellOff} title={t('notificationsEmpty')}>
              {t('notificationsEmptyHint')}
            </Empty>
          )
        }
      </Loaded>
      <More pages={list} />
    </Page>
  );
}

/** A notification holds no title, so its item is read for the title and the current status. */
function Row({ notification, onRead }: { notification: Notification; onRead(): void }) {
  const [t, textOf] = [useNotificationWords(), useNotificationText()];
  const { projectId, itemId, createdAt } = notification;
  const item = useQuery({
    queryKey: ['notified', itemId],
    queryFn: () => api.getItem({ projectId, itemId }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <li className={styles.row} data-loading={item.isPending || undefined}>
      <div className={styles.about}>
        <Link to={pathOfItem({ projectId, id: itemId })} className={styles.title}>
          {item.data?.title ?? '…'}
        </Link>
        <p className="muted">
          {textOf(notification)} · <Ago instant={createdAt} />
        </p>
      </div>
      {item.data && <StatusBadge status={item.data.status} />}
      {isUnread(notification) && (
        <span className={`row ${styles.above}`}>
          <Badge tone="info">{t('unread')}</Badge>
          <IconButton icon={Check} label={t('markRead')} onPress={onRead} />
        </span>
      )}
    </li>
  );
}
