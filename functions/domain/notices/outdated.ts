import type { Notification, NotificationReason } from '../../contract/notifications.ts';
import { offerFor } from '../approval/offers.ts';
import type { Situation } from '../items/guards.ts';
import { isCallersTurn } from '../records/search/tasks.ts';

const awaitsThem = (situation: Situation) => isCallersTurn(situation) || offerFor(situation) !== undefined;

/** For each reason that can become outdated, whether it is still true for the reader. */
const stillHolds: Partial<Record<NotificationReason, (situation: Situation) => boolean>> = {
  awaiting_you: awaitsThem,
  reminder: awaitsThem,
  delegated_to_you: awaitsThem,
  overdue: ({ item }) => item.run?.visit?.overdueAt !== undefined,
  escalated_to_you: ({ item }) => item.run?.visit?.escalatedAt !== undefined,
  requester_left: ({ item }) => item.status === 'sent_back',
  blocked: ({ item }) => item.blocked !== undefined,
};

export function canBeOutdated({ reason }: Notification): boolean {
  return reason in stillHolds;
}

export function isOutdated({ reason, round }: Notification, situation: Situation): boolean {
  const holds = stillHolds[reason];
  if (!holds) return false;
  return (round !== undefined && round !== situation.item.run?.round) || !holds(situation);
}
