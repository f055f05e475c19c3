import type {
  HandoffClosure,
  HandoffEventOf,
  HandoffObjective,
  HandoffRole,
} from '../../../contract/handoffs.ts';
import { approvedAnyStage } from '../../approval/past-approvers.ts';
import { isQueueReader } from '../../approval/queue-readers.ts';
import { takesPart } from '../../approval/visibility.ts';
import { invalidField, Refusal } from '../../basics/refusal.ts';
import { actorOf, isOperator } from '../../directory/principal.ts';
import { isAuthor } from '../../items/authors.ts';
import type { Policy } from '../../policy/policy.ts';
import {
  type HandoffChange,
  type HandoffSituation,
  openDifferencesOf,
  recorderOf,
  requireSeen,
  requireState,
} from './handoff.ts';
import { requireDecidingPerson, requirePartner } from './permissions.ts';

const texts = {
  completed: 'The hand-off is complete. This does not show that anything was paid.',
  settled: 'A person attests that the payment is settled. Paraf has not checked any bank evidence.',
  selfAttested: 'It is self-attested: that person also handled this case.',
  requesterUnknown: 'The requester is not known, so that person may not be independent.',
};

/** `warn` counts only in a policy that an admin uploaded. A template or an unreadable policy is always `strict`. */
export function settlementSodOf({
  settlementSod,
  template,
  fault,
}: Policy): HandoffSituation['settlementSod'] {
  return settlementSod === 'warn' && !template && !fault ? 'warn' : 'strict';
}

export function requireMayClose(situation: HandoffSituation, objective: HandoffObjective): void {
  const { handoff, principal } = situation;
  const settles = objective === 'payment_settled';
  if (settles) requireAttester(situation);
  else if (principal.kind === 'key') requirePartner(situation);
  else if (!takesPart(situation))
    throw new Refusal('not_authorised', 'Only those who take part in an item close its hand-offs.');

  // Payment often comes weeks after the entry, so a completed hand-off can still be settled.
  const awaitsSettlement = settles && handoff.closure?.objective === 'handoff_completed';
  if (!awaitsSettlement) requireState(handoff, 'confirmed');
  const differences = openDifferencesOf(handoff).map(({ number }) => String(number));
  if (differences.length > 0) {
    throw new Refusal(
      'handoff_open_exceptions',
      'A person must first resolve, accept or re-approve each difference.',
      {
        details: { differences },
      },
    );
  }
  if (settles && situation.settlementSod === 'strict') requireIndependence(situation);
}

export function close(situation: HandoffSituation, request: HandoffEventOf<'close'>): HandoffChange {
  const { handoff, principal, now } = situation;
  const { objective, settlementRef } = request;
  requireMayClose(situation, objective);
  requireSeen(handoff, request.expectedRevision);
  if (objective === 'payment_settled' && !settlementRef)
    throw invalidField('settlementRef', 'required', "Required: the payment's reference at the bank");
  if (objective === 'handoff_completed' && settlementRef)
    throw invalidField('settlementRef', 'not_applicable', 'Only payment_settled says anything of a payment');

  const claim = settlementRef ? { settlementRef, ...attestationOf(situation) } : { text: texts.completed };
  const closure: HandoffClosure = { objective, by: actorOf(principal), at: now, ...claim };
  return {
    action: 'close',
    handoff: { ...handoff, state: 'closed', closure },
    fact: { type: 'handoff.closed', ...closure },
  };
}

/** Taking part in the item is not enough, because the requester chooses its assignee and its dispositions' recipients. */
function requireAttester(situation: HandoffSituation): void {
  const { item, principal } = situation;
  const { id } = requireDecidingPerson(principal);
  if (isOperator(principal, item.projectId) || isQueueReader(situation) || approvedAnyStage(situation))
    return;
  // An author passes here. `settlementSod` then refuses them, or marks the closure self-attested.
  if (isAuthor(item, id)) return;
  throw new Refusal(
    'not_authorised',
    "A payment is attested by a reader of the item's queue, one of its approvers, or an operator.",
  );
}

function requireIndependence(situation: HandoffSituation): void {
  const roles = overlapOf(situation);
  if (roles.length > 0) {
    throw new Refusal(
      'handoff_sod_conflict',
      `You handled this case as its ${roles.join(' and ')}, so someone else must attest the payment.`,
      { details: { roles } },
    );
  }
  if (situation.isRequesterKnown) return;
  throw new Refusal(
    'handoff_requester_unknown',
    'The directory does not have the requester, so nobody can be shown to be independent of them.',
  );
}

function attestationOf(situation: HandoffSituation): Omit<HandoffClosure, 'objective' | 'by' | 'at'> {
  const { principal, settlementSod, isRequesterKnown, policyDigest } = situation;
  const sodOverlap = overlapOf(situation);
  const selfAttested = sodOverlap.length > 0;
  const sentences = [
    texts.settled,
    selfAttested && texts.selfAttested,
    !isRequesterKnown && texts.requesterUnknown,
  ];
  return {
    text: sentences.filter(Boolean).join(' '),
    attestedBy: actorOf(principal),
    settlementSod,
    sodOverlap,
    selfAttested,
    requesterUnknown: isRequesterKnown ? undefined : true,
    policyDigest,
  };
}

/**
 * The parts that the caller had in this hand-off. Resolutions are never removed, so one from before a re-approval still
 * counts.
 */
function overlapOf({ item, handoff, principal }: HandoffSituation): HandoffRole[] {
  const { id } = actorOf(principal);
  const own = handoff.differences.flatMap(({ resolution, agreement }) =>
    resolution && [resolution.by, ...(agreement?.agreed ?? [])].some((one) => one.id === id)
      ? resolution.outcome
      : [],
  );
  const parts: [HandoffRole, boolean][] = [
    ['requester', isAuthor(item, id)],
    ['approver', handoff.openedBy.id === id],
    ['recorder', recorderOf(handoff) === id],
    ['reapprover', own.includes('reapproved')],
    ['resolver', own.includes('corrected') || own.includes('accepted')],
  ];
  return parts.flatMap(([role, hadIt]) => (hadIt ? role : []));
}
