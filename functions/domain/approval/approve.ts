import type { Decision } from '../../contract/items.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { CheckOverride } from '../../contract/rules.ts';
import type { Approval, RunStepOf } from '../../contract/runs.ts';
import { isAllowed, Refusal } from '../basics/refusal.ts';
import { actorOf, requirePerson } from '../directory/principal.ts';
import { rightsOf } from '../directory/rights.ts';
import { isAuthor } from '../items/authors.ts';
import type { Progress } from '../items/change.ts';
import { andThen, type Change, unchanged } from '../items/change.ts';
import { requireClearFlags } from '../items/flags.ts';
import type { Situation } from '../items/guards.ts';
import { requireNotFinal } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { withRun, withVisit } from '../items/item.ts';
import { completeStep } from '../items/progress.ts';
import { requireChecksPass, requireOverridable } from '../policy/checks/results.ts';
import { approvalsNeededBy } from '../policy/workflows/step-kinds.ts';
import { holderOf, requireActiveStep, requireTurn, type Turn, withReason } from './authority.ts';
import { filledSeatsOf } from './seats.ts';
import { approvalsOf, approversOf, barredFrom, peopleBehind } from './separation.ts';
import { seatsOf, whoMayActOn } from './who-may-act.ts';

export function approve(situation: Situation, decision: Decision): Change {
  const { item, principal, policyDigest, now } = situation;
  const { expectedRevision } = decision;
  requireDraftSeen(situation, expectedRevision);
  // This line only chooses the refusal. A check that has begun to fail also makes the revision stale, and
  // `checks_failed` tells the approver more than `stale_revision` would.
  if (isAllowed(() => requireMayApprove(situation))) requireChecksPass(item, decision.override);
  const turn = requireMayApprove(situation, expectedRevision);
  const overridden = requireChecksPass(item, decision.override);

  const by = actorOf(principal);
  const approval: Approval = {
    ...withReason(turn.authority, decision.override),
    stepId: turn.step.id,
    by,
    at: now,
    comment: decision.comment || undefined,
    handedOn: turn.visit.handedTo && turn.visit.handedOn,
    seats: turn.step.requireEach ? seatsOfCaller(situation, turn) : undefined,
  };
  const documents = item.documents.map((document) => document.current);
  const change: Change = {
    action: 'decide.approve',
    item: withRun(item, { approvals: [...turn.run.approvals, approval] }),
    events: [{ type: 'step.approved', ...approval, revisionSeen: expectedRevision, policyDigest, documents }],
  };
  const recorded = overridden
    ? andThen(change, (one) => recordOverride(one, { ...overridden, by, at: now }))
    : change;
  return andThen(recorded, (approved) => countApprovals(approved, turn.step, now));
}

export function requireMayApprove(situation: Situation, expectedRevision?: number): Turn<'approve'> {
  requireOwnSeatOpen(situation, expectedRevision);
  const turn = requireTurn(situation, 'approve', expectedRevision);
  requireSeparationOfDuties(situation, turn);
  requireNotYetApproved(situation, turn);
  requireClearFlags(situation.item);
  requireOverridable(situation.item);
  return turn;
}

function requireDraftSeen({ item, principal }: Situation, expectedRevision: number): void {
  requirePerson(principal);
  requireNotFinal(item);
  if (!item.draft || item.draft.revision <= expectedRevision) return;
  throw new Refusal(
    'draft_changed',
    'The draft has changed since you saw it. Read it again before you decide.',
    {
      details: { revision: item.revision },
    },
  );
}

function seatsOfCaller(situation: Situation, { step, visit, authority }: Turn): string[] {
  const { item, lines, now } = situation;
  return seatsOf(whoMayActOn(step, visit), rightsOf(holderOf(situation, authority), item, lines, now));
}

/** An earlier override that made the approval provisional is kept, unless the new one does so too. */
function recordOverride(item: Item, override: CheckOverride): Progress {
  const kept = item.run?.override?.outcome && !override.outcome ? item.run.override : override;
  return { item: withRun(item, { override: kept }), events: [{ type: 'checks.overridden', ...override }] };
}

function countApprovals(item: Item, step: RunStepOf<'approve'>, now: Instant): Progress {
  const approvals = approvalsOf(item, step.id);
  if (!step.requireEach)
    return approvals.length < approvalsNeededBy(step) ? unchanged(item) : completeStep(item, now);
  const filledSeats = filledSeatsOf(
    step,
    approvals.map(({ seats = [] }) => seats),
  );
  return filledSeats.length < step.audiences.length
    ? unchanged(withVisit(item, { filledSeats }))
    : completeStep(item, now);
}

/**
 * With `requireEach`, an audience that has approved is no longer asked. Its approver gets `already_approved` here, in
 * place of `not_an_approver`.
 */
function requireOwnSeatOpen({ item, principal }: Situation, expectedRevision?: number): void {
  const { id } = requirePerson(principal);
  const { step } = requireActiveStep(item, 'approve', expectedRevision);
  if (step.requireEach && approversOf(item, step.id).includes(id)) throw alreadyApproved();
}

function alreadyApproved(): Refusal {
  return new Refusal(
    'already_approved',
    'Your approval of this step has been given. It awaits someone else.',
  );
}

export function requireNotYetApproved({ item, principal }: Situation, { step, authority }: Turn): void {
  const approvers = approversOf(item, step.id);
  if (!peopleBehind({ ...authority, by: actorOf(principal) }).some((id) => approvers.includes(id))) return;
  throw alreadyApproved();
}

export function requireSeparationOfDuties({ item, principal }: Situation, { step, authority }: Turn): void {
  if (step.kind !== 'approve') return;
  const caller = actorOf(principal);
  const barred = barredFrom(item, step.id);
  const actor = [caller, authority.onBehalfOf].find((one) => one && barred.includes(one.id));
  if (!actor) return;
  const who = actor === caller ? 'You' : `You act for ${actor.name}, and they`;
  throw new Refusal(
    'separation_of_duties',
    isAuthor(item, actor.id)
      ? `${who} asked for this item or changed it, so someone else must decide it.`
      : `${who} approved an earlier step of this round, so someone else must decide this one.`,
  );
}
