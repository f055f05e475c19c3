import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import { earliest, later } from '../basics/time.ts';
import { type Progress, unchanged } from '../items/change.ts';
import { type ActiveStep, activeStepOf, type Item, withVisit } from '../items/item.ts';
import { isPsre } from '../policy/workflows/psre-order.ts';
import { isSigning } from '../policy/workflows/step-kinds.ts';
import { requireActiveStep } from './authority.ts';

/** When the step becomes overdue, and when it escalates. Each is absent once it has been recorded. */
export function deadlinesOf({ step, visit }: ActiveStep): { overdue?: Instant; escalation?: Instant } {
  const escalation = step.escalation && later(visit.enteredAt, { hours: step.escalation.afterHours });
  return {
    overdue: visit.overdueAt ? undefined : visit.dueAt,
    escalation: visit.escalatedAt ? undefined : escalation,
  };
}

/** Which deadline has passed. Where both have, the earlier one. */
export function passedDeadlineOf(active: ActiveStep, now: Instant): 'overdue' | 'escalation' | undefined {
  const { overdue, escalation } = deadlinesOf(active);
  if (overdue && overdue <= earliest(now, escalation)) return 'overdue';
  return escalation && escalation <= now ? 'escalation' : undefined;
}

/** Whether a deadline has passed and is not recorded yet. Never while a stamp is under way. */
export function isLate(item: Item, now: Instant): boolean {
  const active = activeStepOf(item);
  return active !== undefined && !active.visit.stampId && passedDeadlineOf(active, now) !== undefined;
}

export function markOverdue(item: Item, awaited: string[], now: Instant): Progress {
  const active = requireActiveStep(item);
  const dueAt = deadlinesOf(active).overdue;
  if (!dueAt || now < dueAt) return unchanged(item);
  return {
    item: withVisit(item, { overdueAt: now }),
    events: [{ type: 'step.overdue', stepId: active.step.id, dueAt }],
    notices: [{ reason: 'overdue', personIds: [...awaited, item.accountableId] }],
  };
}

export function markEscalated(item: Item, now: Instant): Progress {
  const active = requireActiveStep(item);
  const { escalation: at } = deadlinesOf(active);
  const to = active.step.escalation?.to;
  if (!at || !to || now < at) return unchanged(item);
  return {
    item: withVisit(item, { escalatedAt: now }),
    events: [{ type: 'step.escalated', stepId: active.step.id, to }],
    notices: [{ reason: 'escalated_to_you', personIds: [], audiences: to, exceptId: item.accountableId }],
  };
}

export function nextReminderOf({ run, step, visit }: ActiveStep, now: Instant): Instant | undefined {
  const { count = 0, lastAt = visit.invitation?.sentAt ?? visit.openedAt ?? now } = visit.reminders ?? {};
  // Paraf sends no reminder for a psre step, since only the provider knows whose turn it is and has their link.
  if (isPsre(step)) return undefined;
  if (!isSigning(step) || run.reminderDays === 0 || count >= limits.remindersPerStep) return undefined;
  return later(lastAt, { days: run.reminderDays });
}

/** The notice is for colleagues. An outside signer's reminder is mailed in reaction to the event `step.reminded`. */
export function remind(item: Item, awaited: string[], now: Instant): Progress {
  const active = requireActiveStep(item);
  const at = nextReminderOf(active, now);
  if (!at || now < at || item.blocked) return unchanged(item);
  const count = (active.visit.reminders?.count ?? 0) + 1;
  return {
    item: withVisit(item, { reminders: { count, lastAt: now } }),
    events: [{ type: 'step.reminded', stepId: active.step.id, count }],
    notices: [{ reason: 'reminder', personIds: awaited }],
  };
}
