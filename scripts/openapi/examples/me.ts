import { Me } from '../../../functions/contract/me.ts';
import { Notification } from '../../../functions/contract/notifications.ts';
import { person } from './directory.ts';
import { example } from './example.ts';
import { inboxEntry } from './items.ts';
import { project } from './projects.ts';
import { at, itemId, manager, projectId } from './story.ts';

export const notification: Notification = {
  id: `${manager.id.replace('per_', 'ntf_')}_12`,
  projectId,
  itemId,
  reason: 'awaiting_you',
  revision: 3,
  createdAt: at('02:05:01'),
};

export const meExamples = [
  example(Me, {
    actor: manager,
    person,
    projects: [{ ...project, roles: ['operator'] }],
    inbox: { entries: [inboxEntry] },
    unread: { count: 1, isExact: true },
  }),
  example(Notification, notification),
  example(Notification, { ...notification, readAt: at('03:10') }, 'markNotificationRead'),
];
