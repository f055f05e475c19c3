import * as z from 'zod';
import { Actor, Id, Instant, Revision } from './primitives.ts';
import { HandedOn, NamedStep } from './step-moves.ts';

export const NotificationReason = z
  .enum([
    'awaiting_you',
    'reminder',
    'overdue',
    'escalated_to_you',
    'delegated_to_you',
    'delegation_withdrawn',
    'commented',
    'draft_failed',
    'disposed',
    'decided',
    'stage_approved',
    'changed',
    'acted_for_you',
    'signature_voided',
    'finished',
    'link_undelivered',
    'blocked',
    'requester_left',
    'handed_to_you',
    'handoff_needs_attention',
    'linked_step_ready',
    'linked_case_complete',
    'linked_case_blocked',
  ])
  .meta({ id: 'NotificationReason' });
export type NotificationReason = z.infer<typeof NotificationReason>;

export const DecisionOutcome = z.enum([
  'approved',
  'done',
  'rejected',
  'sent_back',
  'returned',
  'cancelled',
  'declined',
  'withdrawn',
  'forwarded',
  'stamped',
]);
export type DecisionOutcome = z.infer<typeof DecisionOutcome>;

export const linkedNews = {
  childId: Id.optional().meta({ description: 'In a linked case: the item whose end this tells of.' }),
  stepKey: Id.optional().meta({ description: 'In a linked case: the step that is now ready.' }),
};

export const Notification = z
  .object({
    id: Id,
    projectId: Id,
    itemId: Id,
    reason: NotificationReason,
    ...linkedNews,
    outcome: DecisionOutcome.optional().meta({
      description:
        'With `decided`, `stage_approved` and `acted_for_you`: which decision it was. `returned` is sent back one step.',
    }),
    by: Actor.optional().meta({ description: 'Who decided, or with `changed` who changed the request.' }),
    stage: NamedStep.optional().meta({ description: 'With `stage_approved`.' }),
    onBehalfOf: Actor.optional().meta({
      description: 'While the item awaits the reader as a delegate or substitute: for whom they act.',
    }),
    handedOn: HandedOn.optional(),
    isOutdated: z.literal(true).optional().meta({
      description:
        'The item no longer awaits the reader, or is no longer overdue, escalated or blocked. It does not count as unread.',
    }),
    round: z.int().optional(),
    revision: Revision,
    createdAt: Instant,
    readAt: Instant.optional(),
  })
  .meta({ id: 'Notification' });
export type Notification = z.infer<typeof Notification>;
