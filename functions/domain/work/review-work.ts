import { reviewStaffing, type StaffingReview, type StepCheck } from '../approval/review-staffing.ts';
import { unblock } from '../items/change.ts';
import type { Item } from '../items/item.ts';

/** A claimed step awaits only its worker. An unclaimed one needs someone who can take it. */
export function reviewWork(item: Item, review: StaffingReview): StepCheck {
  return item.claim ? { ...unblock(item), asked: claimantsOf(item) } : reviewStaffing(item, review);
}

export function claimantsOf({ claim }: Item): string[] {
  return claim?.worker.kind === 'person' ? [claim.worker.id] : [];
}
