import type { Instant } from '../../contract/primitives.ts';
import { callersAuthority, requireActiveStep } from '../approval/authority.ts';
import { markEscalated, markOverdue, passedDeadlineOf, remind } from '../approval/deadlines.ts';
import { offerOf } from '../approval/offers.ts';
import { endLostDelegations } from '../approval/people-to-tell.ts';
import type { StepCheck } from '../approval/review-staffing.ts';
import { andThen, block, type Change, unchanged } from '../items/change.ts';
import { stoppingFlagsOf } from '../items/flags.ts';
import { type Item, withVisit } from '../items/item.ts';
import { isPsre } from '../policy/workflows/psre-order.ts';
import { stepKinds } from '../policy/workflows/step-kinds.ts';
import { retryableBlocks } from '../signing/envelope.ts';
import { reviewEnvelope } from '../signing/envelopes/reviewing.ts';
import { endClaim } from '../work/claims.ts';
import { claimantsOf } from '../work/review-work.ts';
import { type Review, stepReviews } from './step-reviews.ts';

/**
 * Opens the current visit if it is new, checks that it can still be completed, and records one deadline that has
 * passed. Gives undefined if nothing changed. The caller repeats it while another deadline has passed.
 */
export function reviewStep(item: Item, review: Review): Change | undefined {
  const { now } = review;
  const active = requireActiveStep(item);
  const { visit } = active;
  // Once a stamp is confirmed, only the stamp's own rules block and unblock the step.
  if (visit.stampId) return undefined;
  if (visit.openedAt && hasClaimantGone(item, review)) return releaseClaim(item, now);

  const late = visit.openedAt && passedDeadlineOf(active, now);
  const begun = andThen(begin(item, late, now), (current) =>
    endLostDelegations(current, review.delegates ?? [], now),
  );
  const { asked = [], ...found } = check(begun.item, review, visit.openedAt === undefined);
  const checked = andThen(begun, () => found);
  const marked = late === 'overdue' ? andThen(checked, (sound) => markOverdue(sound, asked, now)) : checked;
  const change = andThen(marked, (current) => remind(current, asked, now));
  return change.events.length > 0 ? change : undefined;
}

function begin(item: Item, late: string | undefined, now: Instant): Change {
  const { step, visit } = requireActiveStep(item);
  if (late === 'escalation') return { action: 'stage.escalate', ...markEscalated(item, now) };
  if (visit.openedAt) return { action: late ? 'stage.overdue' : 'step.review', ...unchanged(item) };
  return {
    action: 'step.open',
    item: withVisit(item, { openedAt: now }),
    events: [{ type: 'step.opened', stepId: step.id, visit: visit.number }],
  };
}

function check(item: Item, review: Review, isOpening: boolean): StepCheck {
  // Only a person's command ends these blocks, so the review leaves them alone.
  const waitsForAnAct = ['stamp_failed', 'contact_undeliverable', 'signer_declined', ...retryableBlocks];
  if (item.blocked && waitsForAnAct.includes(item.blocked.code)) return unchanged(item);
  if (isHeldByFlag(item)) return block(item, 'fraud_flag_uncleared', review.now);

  const { step } = requireActiveStep(item);
  if (isPsre(step)) return reviewEnvelope(item, review);
  return stepReviews[step.kind](item, { ...review, isOpening });
}

/** A person's claim has no lease, so it ends only when they may no longer act on the step. This tests for that. */
function hasClaimantGone(item: Item, { staff: { people, lines }, now }: Review): boolean {
  const [claimantId] = claimantsOf(item);
  if (!claimantId) return false;
  const person = people.find(({ id }) => id === claimantId);
  return (
    !person ||
    !callersAuthority({ item, principal: { kind: 'person', person, absentees: people }, lines, now })
  );
}

/** An item that goes back to todo is on offer again too, and those who may start it are told. */
function releaseClaim(item: Item, now: Instant): Change {
  const ended = endClaim(item, { code: 'released', message: 'The worker may no longer do this step.' }, now);
  const { audiences } = offerOf(ended.item) ?? {};
  if (ended.item.status !== 'todo') return ended;
  return { ...ended, notices: [{ reason: 'awaiting_you', personIds: [], audiences }] };
}

/**
 * An outside signer, the certified provider and a subflow's child cannot see the item's flags, so a stopping flag keeps
 * their step from starting.
 */
export function isHeldByFlag(item: Item): boolean {
  const { step } = requireActiveStep(item);
  const leavesParaf = stepKinds[step.kind].waitsFor !== 'colleagues' || isPsre(step);
  return leavesParaf && stoppingFlagsOf(item).length > 0;
}
