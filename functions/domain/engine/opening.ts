import type { Instant } from '../../contract/primitives.ts';
import { callersAuthority, requireActiveStep } from '../approval/authority.ts';
import { markEscalated, markOverdue, passedDeadlineOf, remind } from '../approval/deadlines.ts';
import { offerOf } from '../approval/offers.ts';
import { endLostDelegations, needsAnnouncing } from '../approval/people-to-tell.ts';
import { raise, type Staff, staffStep } from '../approval/staffing.ts';
import { whoMayActOn } from '../approval/who-may-act.ts';
import type { Person } from '../directory/person.ts';
import { andThen, block, type Change, type Progress, unblock, unchanged } from '../items/change.ts';
import { stoppingFlagsOf } from '../items/flags.ts';
import { type Item, withVisit } from '../items/item.ts';
import { isPsre } from '../policy/workflows/psre-order.ts';
import { retryableBlocks } from '../signing/envelope.ts';
import { reviewEnvelope } from '../signing/envelopes/reviewing.ts';
import { sendInvitation } from '../signing/invitation.ts';
import { endClaim } from '../work/claims.ts';
import { type Launch, recordLaunch } from './subflow.ts';

/** What a review may need besides the item. */
export interface Review {
  staff: Staff;
  /** Those to whom the step is delegated, as they are now. */
  delegates?: Person[];
  freshInvitationId: string;
  freshEnvelopeId: string;
  /** For a subflow step that has no child yet. */
  launch?: Launch;
  now: Instant;
}

const mostRemembered = 100;

/** Whom the step awaits, whether or not that is news. */
type StepCheck = Progress & { asked?: string[] };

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
  switch (step.kind) {
    case 'sign_external':
      return checkInvitation(item, review);
    case 'subflow':
      return review.launch ? recordLaunch(item, review.launch, review.now) : unblock(item);
    case 'work':
      return item.claim
        ? { ...unblock(item), asked: claimantsOf(item) }
        : checkStaffing(item, review, isOpening);
    case 'approve':
    case 'sign':
    case 'meterai':
      return checkStaffing(item, review, isOpening);
  }
}

function claimantsOf({ claim }: Item): string[] {
  return claim?.worker.kind === 'person' ? [claim.worker.id] : [];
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
  const leavesParaf = step.kind === 'sign_external' || step.kind === 'subflow' || isPsre(step);
  return leavesParaf && stoppingFlagsOf(item).length > 0;
}

function checkInvitation(item: Item, { freshInvitationId, now }: Review): Progress {
  const { invitation } = requireActiveStep(item).visit;
  if (!invitation) return andThen(sendInvitation(item, freshInvitationId, now), unblock);
  if (invitation.revokedAt) return block(item, 'invitation_revoked', now);
  return invitation.expiresAt <= now ? block(item, 'invitation_expired', now) : unblock(item);
}

function checkStaffing(item: Item, { staff, now }: Review, isOpening: boolean): StepCheck {
  const active = requireActiveStep(item);
  const { step, visit } = active;
  const staffing = staffStep(item, whoMayActOn(step, visit), staff, now);
  if ('shortage' in staffing) return block(item, staffing.shortage, now);

  const { awaited } = staffing;
  const raised = raise(item, staffing);
  const hasChanged = isOpening || item.blocked !== undefined || raised.events.length > 0;
  const isNews = hasChanged || needsAnnouncing(active, awaited);
  const events =
    isNews && !hasChanged ? [{ type: 'step.announced' as const, stepId: step.id }] : raised.events;
  const untold = isOpening ? awaited.filter((id) => !visit.told?.includes(id)) : awaited;
  const told = isNews ? awaited.slice(0, mostRemembered) : visit.told;
  const raising = { item: withVisit(raised.item, { told }), events };
  return { ...andThen(raising, unblock), awaited: isNews ? untold : [], asked: awaited };
}
