import type { Actor } from '../../contract/primitives.ts';
import type { Approval } from '../../contract/runs.ts';
import { authorsOf } from '../items/authors.ts';
import { activeStepOf, type Item } from '../items/item.ts';

/** An approval on someone's behalf uses up the turns of both. */
export function peopleBehind({ by, onBehalfOf }: { by: Actor; onBehalfOf?: Actor }): string[] {
  return onBehalfOf ? [by.id, onBehalfOf.id] : [by.id];
}

/** Those who may not approve a step: the authors, and whoever approved another step of this round. */
export function barredFrom(item: Item, stepId?: string): string[] {
  const { approvals = [], approvedElsewhere = [] } = item.run ?? {};
  const others = approvals.filter((approval) => approval.stepId !== stepId);
  const mayApproveOwn = item.run?.steps.find(({ id }) => id === stepId)?.requesterMayApprove;
  return [...(mayApproveOwn ? [] : authorsOf(item)), ...approvedElsewhere, ...others.flatMap(peopleBehind)];
}

export function approvalsOf(item: Item, stepId: string): Approval[] {
  return (item.run?.approvals ?? []).filter((approval) => approval.stepId === stepId);
}

export function approversOf(item: Item, stepId: string): string[] {
  return approvalsOf(item, stepId).flatMap(peopleBehind);
}

/** Those whom the current step does not await, whatever they hold. */
export function excludedFromStep(item: Item): string[] {
  const step = activeStepOf(item)?.step;
  return step?.kind === 'approve' ? [...barredFrom(item, step.id), ...approversOf(item, step.id)] : [];
}
