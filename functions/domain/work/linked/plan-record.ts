import type { Actor, Instant } from '../../../contract/primitives.ts';
import type { QueueDepartment } from '../../../contract/queues.ts';

export type StepOutcome = 'done' | 'stopped';

export interface PlannedStep {
  key: string;
  title: string;
  department: QueueDepartment;
  dependsOn: string[];
}

export interface LinkedStep extends PlannedStep {
  childId?: string;
  /** Set by a transition of the parent, once for each child, so that its notices are sent once. */
  outcome?: StepOutcome;
}

/** Kept on the parent. */
export interface LinkedPlan {
  steps: LinkedStep[];
  createdBy: Actor;
  createdAt: Instant;
}

/** Kept on a child: the last step that it filled. `holdsItem` says whether it still does. */
export interface LinkedPlace {
  itemId: string;
  stepKey: string;
}

export type LinkedFact =
  | { type: 'linked.planned'; steps: PlannedStep[] }
  | { type: 'linked.attached'; stepKey: string; childId: string }
  | { type: 'linked.joined'; caseId: string; stepKey: string }
  | { type: 'linked.step_ended'; stepKey: string; childId: string; outcome: StepOutcome; childRoot: string };
