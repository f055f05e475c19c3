import type * as Api from '../../../contract/handoffs.ts';
import type { Fields } from '../../../contract/items.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Step } from '../../../contract/steps.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Situation } from '../../items/guards.ts';
import type { Policy } from '../../policy/policy.ts';
import type { Handoff, HandoffFact } from './handoff-record.ts';

/** What happened, and the hand-off after it. */
export interface HandoffChange {
  action: 'open' | Api.HandoffEventName;
  handoff: Handoff;
  fact: HandoffFact;
  /**
   * Set when a difference is accepted or re-approved: the item's fields, with the destination's values in place of the
   * approved ones.
   */
  fields?: Fields;
}

export interface HandoffSituation extends Situation {
  handoff: Handoff;
  policy: Policy;
  /** Every step of the round's workflow. Read only where the round left some out. */
  workflowSteps?: Step[];
  settlementSod: 'strict' | 'warn';
  /** The directory has the person who counts as the item's requester. */
  isRequesterKnown: boolean;
}

export function attemptOf({ attempts }: Handoff): Api.HandoffAttempt {
  const attempt = attempts.at(-1);
  if (!attempt) throw new Error('A hand-off has at least one attempt.');
  return attempt;
}

export function withAttempt(handoff: Handoff, changes: Partial<Api.HandoffAttempt>): Handoff {
  return { ...handoff, attempts: [...handoff.attempts.slice(0, -1), { ...attemptOf(handoff), ...changes }] };
}

export function openDifferencesOf({ differences }: Handoff): Api.HandoffDifference[] {
  return differences.filter(({ resolution }) => !resolution);
}

export function isVoid({ withdrawal, differences }: Handoff): boolean {
  return (
    withdrawal !== undefined && differences.every(({ resolution }) => resolution?.outcome === 'corrected')
  );
}

export function isUnsettled({ withdrawal, closure }: Handoff): boolean {
  return !withdrawal && closure?.objective !== 'payment_settled';
}

/** The person who said by hand that the record exists. */
export function recorderOf({ recorderId, entry }: Handoff): string | undefined {
  return entry?.by.kind === 'person' ? entry.by.id : recorderId;
}

export function revised(handoff: Handoff, now: Instant): Handoff {
  return { ...handoff, revision: handoff.revision + 1, updatedAt: now };
}

export function requireState({ state }: Handoff, ...states: Api.HandoffState[]): void {
  if (states.includes(state)) return;
  throw new Refusal('handoff_wrong_state', `The hand-off is ${state}, and must be ${states.join(' or ')}.`, {
    details: { state },
  });
}

export function requireSeen({ revision }: Handoff, expectedRevision: number): void {
  if (expectedRevision === revision) return;
  throw new Refusal('stale_revision', 'The hand-off is not as you saw it. Read it again before you act.', {
    details: { revision },
  });
}
