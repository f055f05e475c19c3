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
 * Opens the current visit if it is new, checks that it can still be completed, and marks one deadline that has
 * passed. It gives nothing when all is as it was, so it is repeated until then.
 */
export function reviewStep(item: Item, review: Review): Change | undefined {
  const { now } = review;
  const active = requireActiveStep(item);
  const { visit } = active;
  // From its confirmation on, a stamp says for itself whether the step is blocked.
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
  // Only a person's next act ends these.
  const waitsForAnAct = ['stamp_failed', 'contact_undeliverable', 'signer_declined', ...retryableBlocks];
  if (item.blocked && waitsForAnAct.includes(item.blocked.code)) return unchanged(item);
  if (isHeldByFlag(item)) return block(item, 'fraud_flag_uncleared', review.now);

  const { step } = requireActiveStep(item);
  if (isPsre(step)) return reviewEnvelope(item, review);
  return stepReviews[step.kind](item, { ...review, isOpening });
}

/** A person's claim has no lease, so it ends when their authority does. */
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

/** No outside signer, provider or child item knows of a flag, so their step does not start. */
export function isHeldByFlag(item: Item): boolean {
  const { step } = requireActiveStep(item);
  const leavesParaf = stepKinds[step.kind].waitsFor !== 'colleagues' || isPsre(step);
  return leavesParaf && stoppingFlagsOf(item).length > 0;
}
