import type { Actor } from '../../contract/primitives.ts';
import type { Approval, RunStep } from '../../contract/runs.ts';
import { authorsOf } from '../items/authors.ts';
import { activeStepOf, type Item } from '../items/item.ts';
import type { RoundStep } from '../policy/stages.ts';

/** An approval on someone's behalf counts as both people's, so neither may approve again in the round. */
export function peopleBehind({ by, onBehalfOf }: { by: Actor; onBehalfOf?: Actor }): string[] {
  return onBehalfOf ? [by.id, onBehalfOf.id] : [by.id];
}

/**
 * Those who may not approve a step: the authors, and whoever approved another step of this round.
 * `firstDeadEnd` in shortages.ts relies on this rule too.
 */
export function barredFrom(item: Item, stepId?: string): string[] {
  const { approvals = [], approvedElsewhere = [] } = item.run ?? {};
  const others = approvals.filter((approval) => approval.stepId !== stepId);
  const authors = authorsMayApprove(item.run?.steps.find(({ id }) => id === stepId)) ? [] : authorsOf(item);
  return [...authors, ...approvedElsewhere, ...others.flatMap(peopleBehind)];
}

/** True only of the fallback stage, where the policy turns separation of duties off. */
export function authorsMayApprove(step: RoundStep | RunStep | undefined): boolean {
  return step?.kind === 'approve' && step.requesterMayApprove === true;
}

export function approvalsOf(item: Item, stepId: string): Approval[] {
  return (item.run?.approvals ?? []).filter((approval) => approval.stepId === stepId);
}

export function approversOf(item: Item, stepId: string): string[] {
  return approvalsOf(item, stepId).flatMap(peopleBehind);
}

/** Those who may not approve the current step, whatever their position or role: the barred, and those who already have. */
export function excludedFromStep(item: Item): string[] {
  const step = activeStepOf(item)?.step;
  return step?.kind === 'approve' ? [...barredFrom(item, step.id), ...approversOf(item, step.id)] : [];
}
