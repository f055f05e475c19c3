import { limits } from '../../../contract/limits.ts';
import { takesPart } from '../../approval/visibility.ts';
import { notFound, Refusal } from '../../basics/refusal.ts';
import { actorOf } from '../../directory/principal.ts';
import { andThen, type Change, type Progress, unchanged } from '../../items/change.ts';
import { requireNotAChild, type Situation } from '../../items/guards.ts';
import type { Item } from '../../items/item.ts';
import { type Policy, queueOf } from '../../policy/policy.ts';
import { advancePlan } from './advancing.ts';
import { outcomeOf, stateOfStep, withStep } from './plan.ts';
import type { LinkedPlan, LinkedStep } from './plan-record.ts';
import { requireMayRunCase } from './planning.ts';

export interface Joining {
  step: LinkedStep;
  /** The caller's situation on the item that is to fill the step. */
  child: Situation;
  /** The item already fills a step of some case. */
  isTaken: boolean;
  /** The cases above the parent, nearest first. At most one more than `casesAboveACase`. */
  ancestorIds: string[];
  policy: Policy;
}

/** Without a `stepKey`, any step that is ready or stopped passes. With `replace`, so does one that already has an item. */
export function requireMayAttach(
  situation: Situation,
  live = situation.item.linkedPlan,
  { stepKey, replace }: { stepKey?: string; replace?: boolean } = {},
): LinkedStep {
  requireMayRunCase(situation);
  const plan = requirePlan(live);
  const steps = plan.steps.filter(({ key }) => stepKey === undefined || key === stepKey);
  const [first] = steps;
  if (!first) throw notFound('step in the plan');
  const ready = steps.find(
    (step) => ['ready', 'stopped'].includes(stateOfStep(plan, step)) || (replace && step.childId),
  );
  if (ready) return ready;
  const state = stateOfStep(plan, first);
  const awaited = plan.steps
    .filter((step) => first.dependsOn.includes(step.key) && stateOfStep(plan, step) !== 'done')
    .map(({ key }) => `"${key}"`);
  const remedy = first.childId
    ? 'Set replace to give it another item.'
    : `Finish ${awaited.join(' and ')} first.`;
  throw new Refusal(
    'linked_step_not_ready',
    `The step "${first.key}" is ${state}, and must be ready. ${remedy}`,
    { details: { state } },
  );
}

/** Changes both items in one transaction, so that the end of a child that finishes at the same moment is not missed. */
export function attach(situation: Situation, joining: Joining): { parent: Change; child: Change } {
  const { item, principal } = situation;
  const { step } = joining;
  const child = joining.child.item;
  const plan = requirePlan(item.linkedPlan);
  requireNoLoop(item, joining);
  requireFit(joining);
  const { key: stepKey } = step;
  const attached: Progress = {
    item: { ...item, linkedPlan: withStep(plan, stepKey, { childId: child.id, outcome: undefined }) },
    events: [{ type: 'linked.attached', stepKey, childId: child.id }],
  };
  const counted = andThen(
    attached,
    (parent) => advancePlan(parent, child, actorOf(principal).id) ?? unchanged(parent),
  );
  return {
    parent: { ...counted, action: 'linked.attach' },
    child: {
      action: 'linked.join',
      item: { ...child, linkedTo: { itemId: item.id, stepKey } },
      events: [{ type: 'linked.joined', caseId: item.id, stepKey }],
      opensNothing: true,
    },
  };
}

function requirePlan(plan: LinkedPlan | undefined): LinkedPlan {
  if (!plan) throw notFound('plan. Give the item one first');
  return plan;
}

function requireNoLoop(parent: Item, { child, ancestorIds }: Joining): void {
  if ([parent.id, ...ancestorIds].includes(child.item.id))
    throw new Refusal('linked_case_loop', 'That item is this case, or a case that waits for this one.');
  if (ancestorIds.length > limits.casesAboveACase)
    throw new Refusal(
      'limit_exceeded',
      `A case that takes items has ${limits.casesAboveACase} cases above it at most.`,
    );
}

function requireFit({ step, child: situation, isTaken, policy }: Joining): void {
  const child = situation.item;
  if (!takesPart(situation))
    throw new Refusal(
      'not_authorised',
      'You only read that item. Ask its requester to send it to you, or an operator to link it.',
    );
  requireNotAChild(child);
  if (isTaken) throw new Refusal('linked_child_taken', 'That item already fills a step of a case.');
  if (outcomeOf(child) === 'stopped') throw new Refusal('terminal', `That item is ${child.status}.`);
  if (queueOf(policy, child.queue)?.department === step.department) return;
  throw new Refusal(
    'linked_department_mismatch',
    `The step needs an item in a queue of ${step.department}.`,
    {
      details: { department: step.department },
    },
  );
}
