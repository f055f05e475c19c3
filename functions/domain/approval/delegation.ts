import { type Fault, fieldFault } from '../../contract/faults.ts';
import { limits } from '../../contract/limits.ts';
import type { NewDelegation } from '../../contract/passing-on.ts';
import type { Actor, Instant } from '../../contract/primitives.ts';
import { GivenInstant } from '../../contract/primitives.ts';
import type { Delegation } from '../../contract/runs.ts';
import { Refusal } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';
import type { Person } from '../directory/person.ts';
import { actorOf, actorOfPerson, requirePerson } from '../directory/principal.ts';
import { onlyAudits, rightsOf } from '../directory/rights.ts';
import { isAuthor } from '../items/authors.ts';
import type { Change } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import { requireReason } from '../items/guards.ts';
import type { Visit } from '../items/item.ts';
import { withVisit } from '../items/item.ts';
import { requireNotYetApproved, requireSeparationOfDuties } from './approve.ts';
import type { Turn } from './authority.ts';
import { requireActiveStep, requireTurn } from './authority.ts';
import { approversOf, excludedFromStep } from './separation.ts';
import { isAsked, isQualified, whoMayActOn } from './who-may-act.ts';

export function requireMayDelegate(situation: Situation, expectedRevision?: number): Turn {
  requirePerson(situation.principal);
  const { step, visit } = requireActiveStep(situation.item, undefined, expectedRevision);
  if (step.kind !== 'approve' || !step.delegation)
    throw new Refusal('delegation_not_allowed', `"${step.name}" does not allow delegation.`);
  const turn = requireTurn(situation, 'approve');
  if (!isAsked(turn.authority) || turn.authority.onBehalfOf) {
    throw new Refusal('not_an_approver', 'Only those whom the step itself asks may delegate it.', {
      details: { stage: step.id },
    });
  }
  requireSeparationOfDuties(situation, turn);
  requireNotYetApproved(situation, turn);
  if (delegationsOfOthers(situation, visit).length >= limits.delegationsPerStep) {
    throw new Refusal('limit_exceeded', `A step takes ${limits.delegationsPerStep} delegations at most.`, {
      details: { limit: 'delegationsPerStep', most: limits.delegationsPerStep },
    });
  }
  return turn;
}

/** A second delegation by the same person replaces their first. */
export function delegate(situation: Situation, request: NewDelegation, person: Person | undefined): Change {
  const { item, principal, now } = situation;
  const turn = requireMayDelegate(situation, request.expectedRevision);
  const delegation: Delegation = {
    from: actorOf(principal),
    to: requireDelegate(situation, turn, person),
    reason: requireReason(request.reason, limits.delegationReasonCharacters),
    at: now,
    expiresAt: requireExpiry(request.expiresAt, now),
  };
  const replaced = ownDelegation(situation, turn.visit);
  const former = replaced && replaced.to.id !== delegation.to.id ? [replaced.to.id] : [];
  return {
    action: 'delegate',
    item: withVisit(item, { delegations: [...delegationsOfOthers(situation, turn.visit), delegation] }),
    events: [{ type: 'step.delegated', stepId: turn.step.id, ...delegation }],
    notices: [
      { reason: 'delegated_to_you', personIds: [delegation.to.id] },
      { reason: 'delegation_withdrawn', personIds: former },
    ],
  };
}

export function requireDelegate(
  { item, principal, lines, now }: Situation,
  { step, visit }: Turn,
  person: Person | undefined,
): Actor {
  const refuse = (fault: Fault) =>
    new Refusal('invalid_delegate', fault.message, { errors: [{ field: 'to', ...fault }] });
  if (person && visit.reassignedBy?.includes(person.id)) throw refuse(fieldFault('delegate_reassigned'));
  if (!person || !isQualified(whoMayActOn(step, visit), rightsOf(person, item, lines, now))) {
    throw refuse(fieldFault('delegate_unqualified'));
  }
  if (onlyAudits(rightsOf(person, item, lines, now))) throw refuse(fieldFault('delegate_auditor'));
  if (person.id === actorOf(principal).id) throw refuse(fieldFault('not_yourself'));
  if (isAuthor(item, person.id)) throw refuse(fieldFault('delegate_author'));
  if (excludedFromStep(item).includes(person.id))
    throw refuse(fieldFault('already_approved', `${person.name} has approved in this round already.`));
  return actorOfPerson(person);
}

function requireExpiry(given: string | undefined, now: Instant): Instant {
  const expiresAt = GivenInstant.safeParse(given).data;
  if (expiresAt && now < expiresAt && expiresAt <= later(now, { days: limits.delegationDays }))
    return expiresAt;
  const fault = fieldFault('time_out_of_range', { count: limits.delegationDays });
  throw new Refusal('invalid_expiry', fault.message, { errors: [{ field: 'expiresAt', ...fault }] });
}

export function requireMayWithdrawDelegation(situation: Situation): Delegation {
  const { id } = requirePerson(situation.principal);
  const { step, visit } = requireActiveStep(situation.item);
  const delegation = ownDelegation(situation, visit);
  if (!delegation) throw new Refusal('no_delegation', 'You have not delegated the current step.');
  if (approversOf(situation.item, step.id).includes(id)) {
    throw new Refusal(
      'already_approved',
      'Your approval has been given, by you or your delegate, and it stands.',
    );
  }
  return delegation;
}

export function withdrawDelegation(situation: Situation, reason: string | undefined): Change {
  const { item, now } = situation;
  const { to, expiresAt } = requireMayWithdrawDelegation(situation);
  const { step, visit } = requireActiveStep(item);
  return {
    action: 'delegate.withdraw',
    item: withVisit(item, { delegations: delegationsOfOthers(situation, visit) }),
    events: [
      {
        type: 'delegation.withdrawn',
        stepId: step.id,
        delegate: to,
        expiresAt,
        hadExpired: expiresAt <= now,
        reason: reason || undefined,
      },
    ],
    notices: [{ reason: 'delegation_withdrawn', personIds: [to.id] }],
  };
}

function ownDelegation({ principal }: Situation, { delegations = [] }: Visit): Delegation | undefined {
  return delegations.find(({ from }) => from.id === actorOf(principal).id);
}

function delegationsOfOthers({ principal }: Situation, { delegations = [] }: Visit): Delegation[] {
  return delegations.filter(({ from }) => from.id !== actorOf(principal).id);
}
