import type { Approvers } from '../../contract/approvers.ts';
import type { Audience } from '../../contract/audiences.ts';
import type { Stage } from '../../contract/policy-file.ts';
import type { Language } from '../../contract/primitives.ts';
import type { RunStep, RunStepOf } from '../../contract/runs.ts';
import type { Step, UncheckedStep } from '../../contract/steps.ts';
import { labelIn } from '../basics/labels.ts';
import { withoutRepeats } from '../basics/without-repeats.ts';

/** Turns a policy's stage into a step. Its audiences are not looked up yet, so a person may still be named by email. */
export function stepOfStage(
  { name, kind = 'approve', approvers = {}, escalation, ...options }: Stage,
  language: Language,
): UncheckedRoundStep {
  const counts = kind === 'approve' && !options.requireEach;
  return {
    ...options,
    kind,
    byPolicy: true,
    name: labelIn(language, name ?? options.id),
    names: typeof name === 'object' ? name : undefined,
    audiences: audiencesOfApprovers(approvers),
    minApprovals: options.minApprovals ?? (counts ? 1 : undefined),
    escalation: escalation && { afterHours: escalation.afterHours, to: audiencesOfApprovers(escalation.to) },
  };
}

export function audiencesOfApprovers(approvers: Approvers): Audience[] {
  const {
    roles = [],
    departments = [undefined],
    departmentField,
    principals = [],
    positions = [],
    groups = [],
  } = approvers;
  const audiences: Audience[] = [
    ...roles.flatMap((id) =>
      departments.map((department) => ({ kind: 'role' as const, id, department, departmentField })),
    ),
    ...principals.map((id) => ({ kind: 'person' as const, id })),
    ...positions.map((id) => ({ kind: 'position' as const, id })),
    ...groups.map((id) => ({ kind: 'group' as const, id })),
  ];
  if (approvers.manager) audiences.push({ kind: 'manager' });
  if (approvers.chosen) audiences.push({ kind: 'chosen' });
  if (approvers.anyApprover) audiences.push({ kind: 'any_approver' });
  return withoutRepeats(audiences);
}

export const fallbackStageId = 'policy_approval';

type ApprovalStageMembers = Pick<RunStepOf<'approve'>, 'requesterMayApprove' | 'forward'> &
  Pick<Stage, 'ifNoManager'>;

/** A stage or a definition's step, before its people are looked up. */
export type RoundStep = Pick<RunStep, 'byPolicy'> &
  (Exclude<Step, { kind: 'approve' }> | (Extract<Step, { kind: 'approve' }> & ApprovalStageMembers));

export type UncheckedRoundStep = UncheckedStep & Pick<RunStep, 'byPolicy'> & ApprovalStageMembers;
