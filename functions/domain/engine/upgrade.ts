import type { NamedAudience } from '../../contract/audiences.ts';
import type { Definition } from '../../contract/definitions.ts';
import type { Instant } from '../../contract/primitives.ts';
import { anyApprover } from '../approval/audiences.ts';
import { requireActiveStep } from '../approval/authority.ts';
import { approvalsByAuthors, isListedFor } from '../approval/policy-approval.ts';
import { fallbackStage } from '../approval/round-steps.ts';
import { authorsMayApprove } from '../approval/separation.ts';
import { withoutRepeats } from '../basics/without-repeats.ts';
import { isAuthor } from '../items/authors.ts';
import type { Change, Progress } from '../items/change.ts';
import { andThen, unchanged } from '../items/change.ts';
import type { Item, Run } from '../items/item.ts';
import { triageMembers, withRun } from '../items/item.ts';
import { enterNextStep, returnToStep } from '../items/progress.ts';
import type { Transition } from '../items/transition.ts';
import { Form, formToKeep } from '../policy/form.ts';
import type { Policy } from '../policy/policy.ts';
import { hasEdges } from '../policy/workflows/edges.ts';
import { isApprovalStage, marksDocument } from '../policy/workflows/step-kinds.ts';

// What is needed to upgrade an item that 0.1.0 stored. Its row lacks facts such as its authors, which come from its
// history.

export interface UpgradeFacts {
  authorIds: string[];
  history: Transition['entry'][];
  policy: Policy;
  /** The round's definition, and the subflows that it reaches. */
  workflows: Definition[];
  /** The authors by name, for a fallback stage that they may approve. */
  authors: NamedAudience[];
  /** The topmost parent's. */
  parentQueue?: string;
}

export function needsUpgrade({ authorIds }: Item): boolean {
  return authorIds === undefined;
}

/** Adds only facts that were already true of the item, so it is stored without a transition. */
export function withMissingFacts(stored: Item, facts: UpgradeFacts): Item {
  const { authorIds, history, policy, parentQueue } = facts;
  const triagedAt = history.findLast(({ events }) =>
    events.some(({ type }) => type === 'item.triaged'),
  )?.sequence;
  const item = {
    ...stored,
    authorIds,
    parent: stored.parent && { ...stored.parent, queue: parentQueue },
    triageRevisions: triagedAt
      ? Object.fromEntries(triageMembers.map((member) => [member, triagedAt]))
      : undefined,
    form:
      stored.run?.visit && stored.queue && !policy.fault ? formToKeep(new Form(stored, policy)) : stored.form,
  };
  return item.run ? withRun(item, markedRun(item, item.run, facts)) : item;
}

/**
 * Sets `byPolicy` and `isListedWorkflow`, which 0.1.0 lacked. A template with an approval counts as listed, since
 * queues could not list templates then.
 */
function markedRun(item: Item, run: Run, { policy, workflows, authors }: UpgradeFacts): Partial<Run> {
  const [definition] = workflows;
  const asksApproval = run.steps.some(isApprovalStage);
  const isListed =
    definition && ((definition.kind === 'template' && asksApproval) || isListedFor(item, policy, workflows));
  return {
    isListedWorkflow: isListed || undefined,
    steps: run.steps.map((step) => ({
      ...step,
      byPolicy: definition?.steps.some(({ id }) => id === step.id) ? undefined : true,
      audiences: withoutRepeats([...step.audiences, ...(authorsMayApprove(step) ? authors : [])]),
    })),
  };
}

/** Undoes what an author decided in a round that is still running, and adds the approval that it lacks. */
export function underTodaysRules(item: Item, facts: UpgradeFacts, now: Instant): Change {
  const start: Change = { action: 'upgrade', ...unchanged(item) };
  if (!item.run?.visit) return start;
  const unassigned = andThen(start, (one) => undoAuthorsReassignment(one, now));
  const unapproved = andThen(unassigned, (one) => voidAuthorsApprovals(one, now));
  return andThen(unapproved, (one) => addFallbackStage(one, facts));
}

function undoAuthorsReassignment(item: Item, now: Instant): Progress {
  const { step, visit } = requireActiveStep(item);
  if (step.kind !== 'approve' || !visit.reassignedBy?.some((id) => isAuthor(item, id)))
    return unchanged(item);
  return andThen({ item, events: [{ type: 'round.upgraded' }] }, (one) => enterNextStep(one, now));
}

/**
 * Returns to the first step that an author approved. A round that has reached a signature cannot go back, so it goes
 * on, and `hasPolicyApproval` stays false.
 */
function voidAuthorsApprovals(item: Item, now: Instant): Progress {
  const { steps, stepsDone } = requireActiveStep(item).run;
  const voidedApprovals = approvalsByAuthors(item);
  const [first] = voidedApprovals;
  if (!first || steps.slice(0, stepsDone + 1).some(marksDocument)) return unchanged(item);
  return andThen({ item, events: [{ type: 'round.upgraded', voidedApprovals }] }, (one) =>
    returnToStep(one, first.stepId, now, undefined),
  );
}

/** The stage is added after the last step, so that the round keeps its work and signatures. */
function addFallbackStage(item: Item, { policy, authors }: UpgradeFacts): Progress {
  const { run } = requireActiveStep(item);
  const isExempt = item.parent || policy.queues.length === 0 || run.definition?.kind === 'signature_request';
  if (isExempt || run.isListedWorkflow || run.steps.some(({ byPolicy }) => byPolicy)) return unchanged(item);
  const { escalation: _, ...stage } = fallbackStage(policy, 1);
  const addedStep = { ...stage, audiences: [anyApprover, ...(stage.requesterMayApprove ? authors : [])] };
  const leadingToIt = run.steps.map((step) =>
    hasEdges(step)
      ? {
          ...step,
          edges: step.edges.map((edge) => (edge.to === 'completed' ? { ...edge, to: addedStep.id } : edge)),
        }
      : step,
  );
  return {
    item: withRun(item, { steps: [...leadingToIt, addedStep] }),
    events: [{ type: 'round.upgraded', addedStep }],
  };
}
