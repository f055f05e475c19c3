import type * as Api from '../../../contract/linked.ts';
import { type Item, isFinal } from '../../items/item.ts';
import type { LinkedPlan, LinkedStep, PlannedStep, StepOutcome } from './plan-record.ts';

export function outcomeOf(child: Item): StepOutcome | undefined {
  if (!isFinal(child)) return undefined;
  return child.status === 'done' ? 'done' : 'stopped';
}

/** An item is free again once its case has replaced it, or has been cancelled or rejected. */
export function holdsItem(parent: Item, childId: string): boolean {
  return (
    outcomeOf(parent) !== 'stopped' &&
    parent.linkedPlan?.steps.some((step) => step.childId === childId) === true
  );
}

export function withStep(plan: LinkedPlan, key: string, changes: Partial<LinkedStep>): LinkedPlan {
  return { ...plan, steps: plan.steps.map((step) => (step.key === key ? { ...step, ...changes } : step)) };
}

/** The plan as its children stand now, which the parent may not have recorded yet. */
export function livePlanOf(plan: LinkedPlan, children: Item[]): LinkedPlan {
  const steps = plan.steps.map((step) => {
    const child = children.find(({ id }) => id === step.childId);
    return child ? { ...step, outcome: outcomeOf(child) } : step;
  });
  return { ...plan, steps };
}

export function stateOfStep({ steps }: LinkedPlan, step: LinkedStep): Api.LinkedStepState {
  if (step.childId) return step.outcome ?? 'in_progress';
  const earlier = stepsBefore(steps, step);
  if (earlier.some(({ outcome }) => outcome === 'stopped')) return 'blocked';
  return earlier.every(({ outcome }) => outcome === 'done') ? 'ready' : 'waiting';
}

export function stateOfCase({ steps }: LinkedPlan): Api.LinkedPlan['state'] {
  if (steps.some(({ outcome }) => outcome === 'stopped')) return 'blocked';
  return steps.every(({ outcome }) => outcome === 'done') ? 'complete' : 'active';
}

/** Every step that this one depends on, directly or not. A step in a loop is in its own result. */
export function stepsBefore<Step extends PlannedStep>(steps: Step[], step: Step): Step[] {
  const keys = new Set(step.dependsOn);
  // A set's iteration reaches what is added on the way.
  for (const key of keys) {
    for (const next of steps.find((one) => one.key === key)?.dependsOn ?? []) keys.add(next);
  }
  return steps.filter(({ key }) => keys.has(key));
}
