import { Person, Preferences } from '../directory.ts';
import { InboxEntry } from '../items.ts';
import { Me } from '../me.ts';
import { Notification } from '../notifications.ts';
import { Id, PageQuery, pageOf, YesNo } from '../primitives.ts';
import { routeGroup } from './route.ts';

export const meRoutes = routeGroup({
  getMe: {
    method: 'GET',
    path: '/v1/me',
    summary: 'Get the caller, with their projects, inbox and unread count',
    answer: Me,
  },
  setPreferences: {
    method: 'PATCH',
    path: '/v1/me',
    summary: "Choose the language of the caller's mail, or turn notices by mail off",
    credential: 'person',
    body: Preferences,
    answer: Person,
  },
  listWholeInbox: {
    method: 'GET',
    path: '/v1/inbox',
    summary: 'List the items of all projects that await the caller, oldest first',
    credential: 'person',
    query: PageQuery,
    answer: pageOf(InboxEntry),
  },
  listNotifications: {
    method: 'GET',
    path: '/v1/notifications',
    summary: "List the caller's notifications about items that they may still read, newest first",
    credential: 'person',
    query: PageQuery.extend({
      projectId: Id.optional(),
      itemId: Id.optional(),
      unreadOnly: YesNo.optional(),
    }),
    answer: pageOf(Notification),
  },
  markNotificationRead: {
    method: 'POST',
    path: '/v1/notifications/{notificationId}/read',
    summary: 'Mark a notification read',
    credential: 'person',
    answer: Notification,
    refusals: ['notification_not_found'],
  },
});
