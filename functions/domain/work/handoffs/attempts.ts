import type { HandoffEventOf } from '../../../contract/handoffs.ts';
import { limits } from '../../../contract/limits.ts';
import type { Actor, Instant } from '../../../contract/primitives.ts';
import { invalidField, Refusal } from '../../basics/refusal.ts';
import { actorOf, system } from '../../directory/principal.ts';
import {
  attemptOf,
  type HandoffChange,
  type HandoffSituation,
  requireSeen,
  requireState,
  withAttempt,
} from './handoff.ts';
import type { Handoff } from './handoff-record.ts';
import { requireOnlyHandoff } from './handoff-refs.ts';
import { requireApproverOrOperator, requireFinalApproval, requirePartner } from './permissions.ts';

export function requireMaySend(situation: HandoffSituation): void {
  const { item, handoff } = situation;
  requirePartner(situation);
  requireState(handoff, 'open');
  requireFinalApproval(item);
  requireOnlyHandoff(item, handoff);
}

/** Gives the partner permission to make the record. A repeat is refused, so that two workers cannot both make it. */
export function send(situation: HandoffSituation, { attempt }: HandoffEventOf<'send'>): HandoffChange {
  const { handoff, principal, now } = situation;
  requireMaySend(situation);
  if (!isCurrent(handoff, attempt))
    throw new Refusal('handoff_wrong_state', `Attempt ${attempt} is over. Read the hand-off again.`);
  return {
    action: 'send',
    handoff: { ...withAttempt(handoff, { sent: { by: actorOf(principal), at: now } }), state: 'sent' },
    fact: { type: 'handoff.sent', attempt },
  };
}

/** Only the key that sent the attempt may report that no record was made. A wrong report would allow a second record. */
export function requireMayFail(situation: HandoffSituation): void {
  requirePartner(situation);
  const { sent } = attemptOf(situation.handoff);
  if (sent && sent.by.id !== actorOf(situation.principal).id)
    throw new Refusal('not_authorised', 'Only the key that sent this attempt reports its failure.');
  requireState(situation.handoff, 'open', 'sent', 'outcome_unknown');
}

export function fail(situation: HandoffSituation, report: HandoffEventOf<'fail'>): HandoffChange | undefined {
  const { handoff, principal, now } = situation;
  const { attempt, reason } = report;
  requirePartner(situation);
  if (!isCurrent(handoff, attempt) || ['failed', 'confirmed', 'closed'].includes(handoff.state))
    return undefined;
  requireMayFail(situation);
  return {
    action: 'fail',
    handoff: {
      ...withAttempt(handoff, { failure: { by: actorOf(principal), at: now, reason } }),
      state: 'failed',
    },
    fact: { type: 'handoff.failed', attempt, reason },
  };
}

export function requireMayMarkUnknown(situation: HandoffSituation): void {
  requirePartnerApproverOrOperator(situation);
  requireState(situation.handoff, 'open', 'sent');
}

export function markUnknown(
  situation: HandoffSituation,
  { attempt, reason }: HandoffEventOf<'mark_unknown'>,
): HandoffChange | undefined {
  const { handoff, principal, now } = situation;
  requirePartnerApproverOrOperator(situation);
  if (!isCurrent(handoff, attempt) || !['open', 'sent'].includes(handoff.state)) return undefined;
  return withOutcomeUnknown(handoff, { by: actorOf(principal), at: now, reason });
}

/** Marks the outcome unknown when the partner has not reported in time, since it may have made the record. */
export function giveUpWaiting(handoff: Handoff, attempt: number, now: Instant): HandoffChange | undefined {
  if (handoff.state !== 'sent' || !isCurrent(handoff, attempt)) return undefined;
  const reason = `The partner reported nothing in ${limits.handoffReportHours} hours.`;
  return withOutcomeUnknown(handoff, { by: system, at: now, reason });
}

export function requireMayRetry(situation: HandoffSituation): void {
  const { item, handoff } = situation;
  requireApproverOrOperator(situation);
  requireState(handoff, 'failed', 'outcome_unknown');
  requireFinalApproval(item);
  if (handoff.attempts.length < limits.attemptsPerHandoff) return;
  throw new Refusal(
    'limit_exceeded',
    `A hand-off has ${limits.attemptsPerHandoff} attempts at most. Enter it by hand, or withdraw it.`,
  );
}

export function retry(situation: HandoffSituation, decision: HandoffEventOf<'retry'>): HandoffChange {
  const { handoff, principal, now } = situation;
  requireMayRetry(situation);
  const grounds = requireNothingEntered(handoff, decision);
  const attempt = {
    number: handoff.attempts.length + 1,
    retry: { by: actorOf(principal), at: now, ...grounds },
  };
  return {
    action: 'retry',
    handoff: { ...handoff, state: 'open', attempts: [...handoff.attempts, attempt] },
    fact: { type: 'handoff.retried', attempt: attempt.number, ...grounds },
  };
}

export function requireMayWithdraw(situation: HandoffSituation): void {
  requireApproverOrOperator(situation);
  requireState(situation.handoff, 'open', 'failed', 'outcome_unknown');
}

export function withdraw(situation: HandoffSituation, decision: HandoffEventOf<'withdraw'>): HandoffChange {
  const { handoff, principal, now } = situation;
  requireMayWithdraw(situation);
  const grounds = requireNothingEntered(handoff, decision);
  return {
    action: 'withdraw',
    handoff: { ...handoff, state: 'closed', withdrawal: { by: actorOf(principal), at: now, ...grounds } },
    fact: { type: 'handoff.withdrawn', ...grounds },
  };
}

export function requireAttempt({ attempts }: Handoff, attempt: number): void {
  if (attempt > attempts.length)
    throw invalidField('attempt', 'outdated', `The hand-off is at attempt ${attempts.length}`);
}

function isCurrent(handoff: Handoff, attempt: number): boolean {
  requireAttempt(handoff, attempt);
  return attempt === handoff.attempts.length;
}

function requirePartnerApproverOrOperator(situation: HandoffSituation): void {
  if (situation.principal.kind === 'key') requirePartner(situation);
  else requireApproverOrOperator(situation);
}

function withOutcomeUnknown(
  handoff: Handoff,
  outcomeUnknown: { by: Actor; at: Instant; reason: string },
): HandoffChange {
  return {
    action: 'mark_unknown',
    handoff: { ...withAttempt(handoff, { outcomeUnknown }), state: 'outcome_unknown' },
    fact: {
      type: 'handoff.outcome_unknown',
      attempt: attemptOf(handoff).number,
      reason: outcomeUnknown.reason,
    },
  };
}

function requireNothingEntered(
  handoff: Handoff,
  { expectedRevision, reason, destinationChecked = false }: HandoffEventOf<'retry' | 'withdraw'>,
): { reason: string; destinationChecked: boolean } {
  requireSeen(handoff, expectedRevision);
  if (handoff.state !== 'outcome_unknown' || destinationChecked) return { reason, destinationChecked };
  throw new Refusal(
    'handoff_outcome_unknown',
    `The record may exist. Look in ${handoff.product}: if it is there, send confirm_outside; if not, set destinationChecked.`,
  );
}
