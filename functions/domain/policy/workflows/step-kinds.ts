import type { Permission } from '../../../contract/directory.ts';
import type { RunStep } from '../../../contract/runs.ts';
import type { Step, StepKind } from '../../../contract/steps.ts';

export function approvalsNeededBy(
  step: Pick<Step | RunStep, 'requireEach' | 'minApprovals' | 'audiences'>,
): number {
  return step.requireEach ? step.audiences.length : (step.minApprovals ?? 1);
}

export function isSigning({ kind }: { kind: StepKind }): boolean {
  return kind === 'sign' || kind === 'sign_external';
}

export function marksDocument(step: { kind: StepKind }): boolean {
  return isSigning(step) || step.kind === 'meterai';
}

/** No position or override stands in for these. */
export const permissionFor: Partial<Record<StepKind, Permission>> = {
  approve: 'operator.approvals',
  meterai: 'meterai.affix',
};

/** A signature is personal: no substitute, forward or escalation reaches it. */
export function mayPassToOthers({ kind }: { kind: StepKind }): boolean {
  return kind === 'work' || kind === 'approve' || kind === 'meterai';
}

export function requiredApprovalsOf(
  steps: Pick<Step | RunStep, 'kind' | 'requireEach' | 'minApprovals' | 'audiences'>[],
): number {
  return steps
    .filter(({ kind }) => kind === 'approve')
    .reduce((sum, step) => sum + approvalsNeededBy(step), 0);
}
