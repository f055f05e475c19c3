import type { Instant } from '../../contract/primitives.ts';
import { andThen, block, type Progress, unblock } from '../items/change.ts';
import { type Item, withVisit } from '../items/item.ts';
import { requireActiveStep } from './authority.ts';
import { needsAnnouncing } from './people-to-tell.ts';
import { raise, type Staff, staffStep } from './staffing.ts';
import { whoMayActOn } from './who-may-act.ts';

const mostRemembered = 100;

export interface StaffingReview {
  staff: Staff;
  now: Instant;
  /** This is the visit's first review. */
  isOpening: boolean;
}

/** `asked` is everyone whom the step awaits, whether or not they have been told. */
export type StepCheck = Progress & { asked?: string[] };

/** Blocks a step that too few colleagues can complete. Otherwise it says who is to be told that it awaits them. */
export function reviewStaffing(item: Item, { staff, now, isOpening }: StaffingReview): StepCheck {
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
