import type { Notification } from '../../contract/notifications.ts';
import { actOnBehalfIn, verdictIn } from '../../domain/notices/decisions.ts';
import { canBeOutdated, isOutdated } from '../../domain/notices/outdated.ts';
import { absenteeBehindCaller } from '../../domain/records/search/tasks.ts';
import type { Call } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import { situationOf } from '../items/situation.ts';

/**
 * Marks the notification as outdated if it no longer applies to the caller. If it asks them to act, adds for whom, and
 * who passed it on.
 */
export async function asOfNow(call: Call, notification: Notification): Promise<Notification> {
  if (notification.isOutdated || !canBeOutdated(notification)) return notification;
  const situation = await situationOf(call, await call.tx.require(keys.item(notification.itemId)));
  if (isOutdated(notification, situation)) return { ...notification, isOutdated: true };
  if (!['awaiting_you', 'reminder', 'delegated_to_you'].includes(notification.reason)) return notification;
  const sent = situation.item.run?.visit?.handedOn;
  const handedOn = sent && { by: sent.by, isReturn: sent.isReturn };
  return { ...notification, onBehalfOf: absenteeBehindCaller(situation), handedOn };
}

/**
 * Adds the outcome and its actor, from the notification's transition. Call it only for a caller who may read the item.
 */
export async function withDecision({ tx }: Call, notification: Notification): Promise<Notification> {
  const { reason, itemId, revision } = notification;
  if (!['decided', 'stage_approved', 'acted_for_you', 'changed'].includes(reason)) return notification;
  const { entry } = await tx.require(keys.transition(itemId, revision));
  if (reason === 'changed') return { ...notification, by: entry.actor };
  if (reason === 'stage_approved') return { ...notification, outcome: 'approved', by: entry.actor };
  const { outcome, by } = (reason === 'decided' ? verdictIn(entry) : actOnBehalfIn(entry)) ?? {};
  return { ...notification, outcome, by };
}
