import type { Cycle, CycleDetails } from '../../contract/intake.ts';
import type { Instant } from '../../contract/primitives.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import type { Situation } from '../items/guards.ts';
import { requireOperator } from '../items/guards.ts';
import { requireMayEdit } from './editing.ts';

/** `hasHadItems` is set when an item is first put in the cycle, or carried over to it. */
export type StoredCycle = Cycle & { hasHadItems?: true };

export function viewOfCycle({ hasHadItems: _hasHadItems, ...cycle }: StoredCycle): Cycle {
  return cycle;
}

export function requireMayPlan(situation: Situation): void {
  requireOperator(situation.principal, situation.item.projectId, 'put items in cycles');
  requireMayEdit(situation);
}

export function requireNotCompleted(cycle: Cycle): void {
  if (cycle.status !== 'completed') return;
  throw new Refusal(
    'cycle_completed',
    `The cycle "${cycle.name}" is completed. Use an upcoming or active one.`,
  );
}

export function withDetails(cycle: Cycle, { name, startsOn, endsOn }: CycleDetails): Cycle {
  if (startsOn && endsOn && endsOn < startsOn)
    throw invalidField(
      'endsOn',
      'day_before_field',
      { other: 'startsOn' },
      'Expected a day from startsOn on',
    );
  return { ...cycle, name, startsOn, endsOn };
}

export function activated(cycle: Cycle, now: Instant): Cycle {
  requireNotCompleted(cycle);
  return { ...cycle, status: 'active', activatedAt: cycle.activatedAt ?? now };
}

export function reopened(cycle: Cycle): Cycle {
  return { ...cycle, status: 'upcoming', activatedAt: undefined, completedAt: undefined };
}

export function completed(cycle: Cycle, now: Instant): Cycle {
  requireNotCompleted(cycle);
  return { ...cycle, status: 'completed', completedAt: now };
}
