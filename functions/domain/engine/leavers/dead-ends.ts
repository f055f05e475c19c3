import type { Instant } from '../../../contract/primitives.ts';
import type { RunStep } from '../../../contract/runs.ts';
import { laterApprovalsOf, shortagesOf } from '../../approval/shortages.ts';
import { type Staff, staffStep } from '../../approval/staffing.ts';
import { whoMayActOn } from '../../approval/who-may-act.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Person } from '../../directory/person.ts';
import { activeStepOf, type Item } from '../../items/item.ts';

interface Staffed {
  item: Item;
  staff: Staff;
}

/** The current step and the approvals after it. */
export function stepsAhead(item: Item): RunStep[] {
  const active = activeStepOf(item);
  return active ? [active.step, ...laterApprovalsOf(active.run)] : [];
}

/** A successor becomes an author, and can then never approve the item. Refuses one whom an approval step needs. */
export function requireSuccessorSpared(
  before: Staffed,
  after: Staffed,
  successor: Person,
  now: Instant,
): void {
  const short = shortStepsOf(before, now).map(({ id }) => id);
  const step = shortStepsOf(after, now).find(({ id }) => !short.includes(id));
  if (!step) return;
  throw new Refusal(
    'separation_of_duties',
    `${successor.name} is needed to approve "${step.name}", so someone else must take this over.`,
  );
}

function shortStepsOf({ item, staff }: Staffed, now: Instant): RunStep[] {
  const active = activeStepOf(item);
  if (!active) return [];
  const { step, visit, run } = active;
  const current = 'shortage' in staffStep(item, whoMayActOn(step, visit), staff, now) ? [step] : [];
  return [...current, ...shortagesOf(item, laterApprovalsOf(run), staff, now).map((short) => short.step)];
}
