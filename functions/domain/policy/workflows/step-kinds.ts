import type { BlockCode } from '../../../contract/blocks.ts';
import type { Permission } from '../../../contract/directory.ts';
import type { RunStep } from '../../../contract/runs.ts';
import {
  type KindOption,
  optionsOfKind,
  type Step,
  type StepKind,
  type UncheckedStep,
} from '../../../contract/steps.ts';

/** What the rules of every area need to know about a kind of step. How it opens is in engine/step-reviews.ts. */
interface KindFacts {
  /** Only a step that waits for colleagues has audiences, and can be reassigned. */
  waitsFor: 'colleagues' | 'outsider' | 'child';
  /** The item's status while the step is active. */
  status: 'in_progress' | 'awaiting_review';
  /** What the mail to those colleagues asks them to do. */
  task?: 'handle' | 'approve' | 'sign' | 'stamp';
  /** Whoever acts needs it. No position or override stands in for it. */
  permission?: Permission;
  /** Who may act on the step, with a reason, though it does not ask them. */
  overriddenBy: 'superiors' | 'anyone_permitted' | 'nobody';
  /** The item's block when too few people can act. */
  shortage: BlockCode;
  /** A substitute, a forward or an escalation can reach it. A signature is personal, so none reaches that. */
  mayPassToOthers: boolean;
  /** A send back may return to it. A signature or a stamp cannot be taken back. */
  isRepeatable: boolean;
  /** It is a stage on the approval sheet, and no author takes an edge past it. */
  isApprovalStage: boolean;
  /** An item that has passed it shows its draft as approved. */
  acceptsDraft: boolean;
}

export const stepKinds: Record<StepKind, KindFacts> = {
  work: {
    waitsFor: 'colleagues',
    status: 'in_progress',
    task: 'handle',
    overriddenBy: 'nobody',
    shortage: 'no_workers',
    mayPassToOthers: true,
    isRepeatable: true,
    isApprovalStage: false,
    acceptsDraft: false,
  },
  approve: {
    waitsFor: 'colleagues',
    status: 'awaiting_review',
    task: 'approve',
    permission: 'operator.approvals',
    overriddenBy: 'superiors',
    shortage: 'no_approvers',
    mayPassToOthers: true,
    isRepeatable: true,
    isApprovalStage: true,
    acceptsDraft: true,
  },
  sign: {
    waitsFor: 'colleagues',
    status: 'awaiting_review',
    task: 'sign',
    overriddenBy: 'superiors',
    shortage: 'no_signers',
    mayPassToOthers: false,
    isRepeatable: false,
    isApprovalStage: false,
    acceptsDraft: true,
  },
  sign_external: {
    waitsFor: 'outsider',
    status: 'awaiting_review',
    overriddenBy: 'nobody',
    shortage: 'no_signers',
    mayPassToOthers: false,
    isRepeatable: false,
    isApprovalStage: false,
    acceptsDraft: true,
  },
  meterai: {
    waitsFor: 'colleagues',
    status: 'awaiting_review',
    task: 'stamp',
    permission: 'meterai.affix',
    // A stamp is the company's tax, not somebody's identity, so rank plays no part.
    overriddenBy: 'anyone_permitted',
    shortage: 'workflow.step.no_affixers',
    mayPassToOthers: true,
    isRepeatable: false,
    isApprovalStage: false,
    acceptsDraft: true,
  },
  subflow: {
    waitsFor: 'child',
    status: 'in_progress',
    overriddenBy: 'nobody',
    shortage: 'no_signers',
    mayPassToOthers: false,
    isRepeatable: false,
    isApprovalStage: true,
    acceptsDraft: true,
  },
};

type Kinded = { kind: StepKind };

export type KindWith<Option extends KindOption> = {
  [Kind in StepKind]: Option extends KindOption<Kind> ? Kind : never;
}[StepKind];

/** Whether the step's kind takes the option. If so, the compiler lets the caller read it. */
export function takes<S extends Kinded, Option extends KindOption>(
  step: S,
  option: Option,
): step is S & { kind: KindWith<Option> } {
  const own = optionsOfKind[step.kind];
  return [...own.needs, ...own.takes].some((one) => one === option);
}

/** A kind signs if it takes a tier. */
export function isSigning<S extends Kinded>(step: S): step is S & { kind: KindWith<'signKind'> } {
  return takes(step, 'signKind');
}

/** A kind marks the document if it takes a box. */
export function marksDocument<S extends Kinded>(step: S): step is S & { kind: KindWith<'placement'> } {
  return takes(step, 'placement');
}

export function mayPassToOthers({ kind }: Kinded): boolean {
  return stepKinds[kind].mayPassToOthers;
}

export function isApprovalStage({ kind }: Kinded): boolean {
  return stepKinds[kind].isApprovalStage;
}

export function contactSlotOf(step: Step | RunStep): string | undefined {
  return takes(step, 'contactSlot') ? step.contactSlot : undefined;
}

export function requiresEach(step: UncheckedStep | RunStep): boolean {
  return step.kind === 'approve' && step.requireEach === true;
}

/** One person completes a step of any other kind. */
export function approvalsNeededBy(step: UncheckedStep | RunStep): number {
  if (step.kind !== 'approve') return 1;
  return step.requireEach ? step.audiences.length : (step.minApprovals ?? 1);
}

export function requiredApprovalsOf(steps: (UncheckedStep | RunStep)[]): number {
  return steps
    .filter(({ kind }) => kind === 'approve')
    .reduce((sum, step) => sum + approvalsNeededBy(step), 0);
}
