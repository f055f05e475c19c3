import * as z from 'zod';
import { Blocked } from './blocks.ts';
import { failsAs } from './faults.ts';
import { HandoffState } from './handoffs.ts';
import { Phase, Status } from './items.ts';
import { linkedNews, NotificationReason } from './notifications.ts';
import { Id, Instant, PageQuery, Revision } from './primitives.ts';

/** Every event that an endpoint can ask for, and when it is sent. */
export const eventTypes = {
  'workitems.changed': 'Any transition of an item. The others come in addition to this one.',
  'item.created': 'An item was filed.',
  'item.offered': 'Workers may claim the item, if the dispatch policy allows.',
  'item.released': 'A claim lapsed, or was given up.',
  'item.submitted': 'A round started.',
  'item.signed': 'A signature was added.',
  'item.stamped': 'An e-Meterai was affixed.',
  'item.blocked': 'A step cannot go on.',
  'item.sent_back': 'The item went back to its requester.',
  'item.approved': 'The last step passed, and the item waits to be marked done.',
  'item.done': 'The item is done.',
  'item.certified': 'The completion certificate, or an approval’s 決裁書, was made.',
  'item.rejected': 'The item was rejected.',
  'item.cancelled': 'The item was cancelled.',
  'handoff.changed': 'A hand-off was opened, or had an event.',
  'notification.created': 'A person was notified. For relays to push or chat.',
} as const;

export type EventType = keyof typeof eventTypes;
export const EventType = z.enum(Object.keys(eventTypes) as [EventType]).meta({ id: 'EventType' });

export const ItemChange = z
  .object({
    projectId: Id,
    itemId: Id,
    queue: Id.optional().meta({ description: "The item's queue after the change, if it is in one." }),
    externalRef: z.string().optional(),
    parentId: Id.optional(),
    action: z.string().meta({ description: 'As in the history.' }),
    status: Status,
    phase: Phase,
    revision: Revision.meta({
      description: 'Changes can arrive out of order. The higher revision is the later.',
    }),
    stepId: Id.optional(),
    blocked: Blocked.shape.code.optional(),
    handoff: z.object({ id: Id, state: HandoffState }).optional(),
    updatedAt: Instant,
  })
  .meta({ id: 'ItemChange', description: 'Ids and states, and never a title or a field.' });
export type ItemChange = z.infer<typeof ItemChange>;

const ItemEventType = EventType.exclude(['notification.created']);
export type ItemEventType = z.infer<typeof ItemEventType>;

export const ItemEvent = z
  .object({ id: Id, type: ItemEventType, timestamp: Instant, data: ItemChange })
  .meta({ id: 'ItemEvent' });

export const NotificationEvent = z
  .object({
    id: Id,
    type: z.literal('notification.created'),
    timestamp: Instant,
    data: z.object({
      projectId: Id,
      itemId: Id,
      externalRef: z.string().optional(),
      notificationId: Id,
      reason: NotificationReason,
      ...linkedNews,
      revision: Revision,
      recipient: z.object({ personId: Id, email: z.string() }),
    }),
  })
  .meta({ id: 'NotificationEvent' });

export const TestEvent = z
  .object({ id: Id, type: z.literal('webhook.test'), timestamp: Instant, data: z.object({ projectId: Id }) })
  .meta({ id: 'TestEvent' });

export const WebhookEvent = z
  .discriminatedUnion('type', [ItemEvent, NotificationEvent, TestEvent])
  .meta({ id: 'WebhookEvent' });
export type WebhookEvent = z.infer<typeof WebhookEvent>;

export const ChangesQuery = z.strictObject({
  limit: PageQuery.shape.limit,
  cursor: z
    .string()
    .regex(/^(now|\d{1,10})$/, failsAs('malformed', 'Expected "now", or the cursor of an earlier answer'))
    .optional()
    .meta({
      description:
        'From an earlier answer, or `now`. Without one, the feed starts at the oldest change kept.',
    }),
});

export const Changes = z
  .object({
    changes: z.array(ItemChange),
    cursor: z.string().meta({ description: 'Keep it, and send it with the next call.' }),
    hasMore: z.boolean(),
    gap: z.boolean().meta({ description: 'Changes after your cursor are gone. Read the items again.' }),
  })
  .meta({ id: 'Changes' });
