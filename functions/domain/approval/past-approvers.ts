import type { Approval } from '../../contract/runs.ts';
import { hasPermission } from '../directory/person.ts';
import type { Situation } from '../items/guards.ts';

/** The caller's approvals in this round. None if they no longer have `operator.approvals`. */
function callersApprovals({ item, principal }: Situation): Approval[] {
  if (principal.kind !== 'person' || !hasPermission(principal.person, 'operator.approvals')) return [];
  return (item.run?.approvals ?? []).filter(({ by }) => by.id === principal.person.id);
}

export function approvedAnyStage(situation: Situation): boolean {
  return callersApprovals(situation).length > 0;
}

export function approvedLastStage(situation: Situation): boolean {
  const last = situation.item.run?.steps.findLast(({ kind }) => kind === 'approve');
  return callersApprovals(situation).some(({ stepId }) => stepId === last?.id);
}
