import type { Definition, OnFinish } from '../../contract/definitions.ts';
import { limits } from '../../contract/limits.ts';
import type { PolicyRoute } from '../../contract/policy-file.ts';
import type { Check } from '../../contract/rules.ts';
import type { PinnedRoute, SkippedStep } from '../../contract/runs.ts';
import type { Step, UncheckedStep } from '../../contract/steps.ts';
import { labelIn } from '../basics/labels.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import { failing } from '../policy/checks/results.ts';
import { firstUnmet, reasonOf, whyNotMet } from '../policy/conditions.ts';
import { departmentFieldsReadBy } from '../policy/departments.ts';
import type { Submitted } from '../policy/form.ts';
import { Form } from '../policy/form.ts';
import type { Policy } from '../policy/policy.ts';
import { covers } from '../policy/policy.ts';
import type { RoundStep, UncheckedRoundStep } from '../policy/stages.ts';
import { fallbackStageId, stepOfStage } from '../policy/stages.ts';
import { withEdgesAmong } from '../policy/workflows/edges.ts';
import { faultsOfSteps } from '../policy/workflows/step-faults.ts';

/** `isListed`: the item's queue lets it stand in for the fallback stage. */
export type ChosenWorkflow = Pick<Definition, 'kind' | 'steps' | 'onFinish'> & { isListed: boolean };

/** The steps that a round will take, before its people are looked up. */
export interface RoundSteps {
  route?: PinnedRoute;
  steps: RoundStep[];
  /** `steps` together with the skipped ones. */
  allSteps: Step[];
  skipped: SkippedStep[];
  onFinish: OnFinish;
  checks: Check[];
  /** The department fields that the policy's approval depends on. */
  departmentFields: string[];
}

const fallbackName = { en: 'Approval', id: 'Persetujuan', ja: '承認' };

/** The first matching route's stages, then the definition's steps. `check` is told whether a step will stamp. */
export function roundStepsOf(
  item: Submitted & { parent?: object },
  policy: Policy,
  definition: ChosenWorkflow | undefined,
  check: (willStamp: boolean) => Check[],
): RoundSteps {
  const form = new Form(item, policy);
  // A subflow's child takes no route, since the policy was applied to its parent.
  const route = item.parent ? undefined : routeFor(item, policy);
  const stages = route?.stages.map((stage) => stepOfStage(stage, policy.language)) ?? [];
  const allSteps: UncheckedRoundStep[] = [...stages, ...(definition?.steps ?? [])];

  const skipped = allSteps.flatMap(({ id, name, names, when }) => {
    const unmet = firstUnmet(when, form);
    return unmet ? [{ stepId: id, name, names, unmet, reason: reasonOf(unmet) }] : [];
  });
  requireOneRun(allSteps, stages);
  const taken = allSteps.filter(({ id }) => !skipped.some(({ stepId }) => stepId === id));
  const stagesTaken = taken.filter((step) => stages.includes(step));
  const checks = check(taken.some(({ kind }) => kind === 'meterai'));
  // A request for signatures or a stamp needs no fallback stage. Without an approval, it cannot be handed off.
  const isExempt =
    item.parent ||
    policy.queues.length === 0 ||
    definition?.isListed ||
    definition?.kind === 'signature_request';
  const lacksApproval = stagesTaken.length === 0 && !isExempt;
  const fallback = fallbackStageFor(taken, stagesTaken, checks, policy, lacksApproval);

  const tried = item.parent ? [] : routesTriedFor(item, policy, route);

  return {
    route: route && {
      id: route.id,
      name: labelIn(policy.language, route.name ?? route.id),
      names: typeof route.name === 'object' ? route.name : undefined,
      policyDigest: policy.digest,
    },
    steps: [...fallback, ...withEdgesAmong(taken, allSteps)],
    allSteps: [...fallback, ...allSteps],
    skipped,
    onFinish: route ? (route.onFinish ?? 'approved') : (definition?.onFinish ?? 'approved'),
    checks,
    departmentFields: departmentFieldsReadBy(
      form,
      tried.flatMap(({ when = [] }) => when),
      definition?.isListed ? allSteps : stages,
    ),
  };
}

function routeFor(item: Submitted, policy: Policy): PolicyRoute | undefined {
  const form = new Form(item, policy);
  return policy.routes.find((route) => covers(route, item) && !whyNotMet(route.when, form));
}

function routesTriedFor(item: Submitted, { routes }: Policy, taken: PolicyRoute | undefined): PolicyRoute[] {
  return routes
    .slice(0, taken ? routes.indexOf(taken) + 1 : undefined)
    .filter((route) => covers(route, item));
}

/**
 * The fallback stage, if the round needs it: it has no steps, it lacks the policy's approval, a check needs a second
 * approver or an override, or the policy is unreadable.
 */
function fallbackStageFor(
  steps: Step[],
  stages: Step[],
  checks: Check[],
  policy: Policy,
  lacksApproval: boolean,
): RoundStep[] {
  const isApproval = ({ kind }: Step) => kind === 'approve';
  const needsTwo = !stages.some(isApproval) && checks.some((check) => check.needsSecondApprover);
  const needsOverride = failing(checks).length > 0 && !steps.slice(0, 1).some(isApproval);
  const isNeeded = steps.length === 0 || lacksApproval || needsTwo || needsOverride || policy.fault;
  return isNeeded ? [fallbackStage(policy, needsTwo ? 2 : 1)] : [];
}

export function fallbackStage(policy: Policy, minApprovals: number): RoundStep & { kind: 'approve' } {
  return {
    id: fallbackStageId,
    kind: 'approve',
    name: fallbackName[policy.language],
    names: fallbackName,
    audiences: [{ kind: 'any_approver' }],
    minApprovals,
    byPolicy: true,
    requesterMayApprove: policy.separationOfDuties ? undefined : true,
  };
}

function requireOneRun(steps: UncheckedRoundStep[], stages: UncheckedStep[]): asserts steps is RoundStep[] {
  if (steps.length > limits.stepsPerRun) {
    throw new Refusal(
      'limit_exceeded',
      `With the route's stages, the run has over ${limits.stepsPerRun} steps.`,
      { details: { limit: 'stepsPerRun', most: limits.stepsPerRun } },
    );
  }
  const [clash] = faultsOfSteps(steps, { isAlreadySigned: true });
  if (!clash) return;
  const { index, member, message, ...fault } = clash;
  throw invalidField(`steps[${index - stages.length}].${member}`, {
    ...fault,
    message: `With the policy's route before it: ${message}`,
  });
}
