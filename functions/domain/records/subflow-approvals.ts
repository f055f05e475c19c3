import type { Language } from '../../contract/primitives.ts';
import type { Approval } from '../../contract/runs.ts';
import type { Item, Run } from '../items/item.ts';

export interface NestedApproval {
  approval: Approval;
  /** The step's name, and then those of the steps inside its subflows. */
  stepNames: string[];
}

/** A subflow's approvals are its child's, and those of the child's own subflows. */
export function approvalsAt(
  run: Run,
  { id, name, names }: Run['steps'][number],
  children: Item[],
  language: Language,
): NestedApproval[] {
  const childId = run.children.find(({ stepId }) => stepId === id)?.itemId;
  const inner = children.find((child) => child.id === childId)?.run;
  const found = inner
    ? inner.steps.flatMap((step) => approvalsAt(inner, step, children, language))
    : run.approvals.filter(({ stepId }) => stepId === id).map((approval) => ({ approval, stepNames: [] }));
  return found.map(({ approval, stepNames }) => ({
    approval,
    stepNames: [names?.[language] ?? name, ...stepNames],
  }));
}
