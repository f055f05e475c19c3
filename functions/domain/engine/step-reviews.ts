import type { Instant } from '../../contract/primitives.ts';
import type { StepKind } from '../../contract/steps.ts';
import { reviewStaffing, type StepCheck } from '../approval/review-staffing.ts';
import type { Staff } from '../approval/staffing.ts';
import type { Person } from '../directory/person.ts';
import type { Item } from '../items/item.ts';
import { reviewInvitation } from '../signing/review-invitation.ts';
import { reviewWork } from '../work/review-work.ts';
import { type Launch, reviewSubflow } from './subflow.ts';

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

/**
 * What the engine does at each kind of step, when it opens and at every later review. Each function starts what has
 * not been started, blocks the item if the step cannot go on, and gives no event if all is as it was.
 */
export const stepReviews: Record<
  StepKind,
  (item: Item, review: Review & { isOpening: boolean }) => StepCheck
> = {
  work: reviewWork,
  approve: reviewStaffing,
  sign: reviewStaffing,
  sign_external: reviewInvitation,
  meterai: reviewStaffing,
  subflow: reviewSubflow,
};
