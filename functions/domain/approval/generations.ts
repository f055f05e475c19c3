import type { Instant } from '../../contract/primitives.ts';
import { earliest, later, secondsBetween, secondsIn } from '../basics/time.ts';
import { andThen, block, type Change } from '../items/change.ts';
import type { ActiveStep, Item } from '../items/item.ts';
import { stepKinds } from '../policy/workflows/step-kinds.ts';
import { nextReminderOf } from './deadlines.ts';

const longestWait = { days: 30 };
/** A Step Functions execution may last a year. This leaves room for one more `longestWait`. */
const longestGeneration = { days: 300 };
const recoveriesBeforeBlocking = 3;

export function nextGeneration(item: Item, now: Instant): Item {
  return { ...item, generation: { number: item.generation.number + 1, since: now } };
}

export function needsNewExecution(item: Item, now: Instant): boolean {
  return later(item.generation.since, longestGeneration) <= now;
}

/** The reason is stored. `hand_over` is an execution that has run for too long, and has nothing to do with leavers. */
export function restart(item: Item, reason: 'recovery' | 'hand_over', now: Instant): Change {
  const restarted = nextGeneration(item, now);
  return {
    action: 'engine.restart',
    item: restarted,
    events: [{ type: 'engine.restarted', generation: restarted.generation.number, reason }],
  };
}

export function recover(item: Item, earlierRecoveries: number, now: Instant): Change {
  const change = restart(item, 'recovery', now);
  const visit = item.run?.visit;
  const isStalled =
    visit && !visit.openedAt && !item.blocked && earlierRecoveries >= recoveriesBeforeBlocking;
  return isStalled ? andThen(change, (restarted) => block(restarted, 'engine_stalled', now)) : change;
}

/** How long the state machine waits if nobody acts. It wakes just after a reminder is due, or an invitation expires. */
export function waitSecondsFor(active: ActiveStep, now: Instant): number {
  const { run, step, visit } = active;
  const expiry = visit.invitation?.expiresAt ?? later(now, { days: run.invitationDays });
  const reminder = nextReminderOf(active, now);
  const wakeAt = earliest(
    later(now, longestWait),
    stepKinds[step.kind].waitsFor === 'outsider' && expiry > now ? expiry : undefined,
    // A reminder that is already due is sent as this wait begins, so wake for the one after it.
    reminder && (reminder > now ? reminder : later(now, { days: run.reminderDays })),
  );
  return Math.min(secondsBetween(now, wakeAt) + 60, secondsIn(longestWait));
}
