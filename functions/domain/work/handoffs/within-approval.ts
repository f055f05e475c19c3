import type { Condition } from '../../../contract/conditions.ts';
import type { Fields } from '../../../contract/items.ts';
import type { Check } from '../../../contract/rules.ts';
import { canonicalJson } from '../../../evidence/encoding.ts';
import { checkedOf } from '../../approval/assessment.ts';
import { type RoundSteps, roundStepsOf } from '../../approval/round-steps.ts';
import { isAllowed, Refusal } from '../../basics/refusal.ts';
import type { Item } from '../../items/item.ts';
import { checkItem } from '../../policy/checks/check-item.ts';
import { failing } from '../../policy/checks/results.ts';
import { firstUnmet } from '../../policy/conditions.ts';
import { Form } from '../../policy/form.ts';
import { fallbackStageId } from '../../policy/stages.ts';
import { hasEdges } from '../../policy/workflows/edges.ts';
import { approvalsNeededBy } from '../../policy/workflows/step-kinds.ts';
import type { HandoffSituation } from './handoff.ts';

/** Refuses values with which the item would have needed another approval, or have failed a check. */
export function requireWithinApproval(situation: HandoffSituation, fields: Fields, isRaised: boolean): void {
  const { item, policy } = situation;
  if (policy.fault) {
    throw new Refusal(
      'policy_invalid',
      'The policy cannot be read, so these values cannot be judged. Ask an admin to store it again.',
    );
  }
  const [before, after] = [verdictOn(situation, item.fields), verdictOn(situation, fields)];
  refuseChecks(failing(after.checks).filter((check) => isNewFailure(check, before.checks, item)));
  const asksMore = after.demands.some((demand) => !before.demands.includes(demand));
  // The policy may have become stricter since the approval, so for a higher amount the round must have taken every
  // stage that it asks for today.
  if (asksMore || (isRaised && !(hasOwnApprovers(item) && wasTaken(after.roundSteps, item))))
    throw beyondApproval('With these values the item would have needed another approval.');
}

/** Refuses values that would duplicate another item. `checks` were run with the destination's values. */
export function requireNoDuplicate(checks: Check[]): void {
  refuseChecks(failing(checks).filter(({ evidence }) => evidence.duplicateOf));
}

/**
 * Whether the round has approvals and no subflow. Signers and a subflow's approvers cannot act on a hand-off, so they
 * cannot agree to a higher amount.
 */
export function hasOwnApprovers({ run }: Item): boolean {
  return run !== undefined && run.approvals.length > 0 && run.children.length === 0;
}

function beyondApproval(cause: string, details?: Refusal['extras']['details']): Refusal {
  return new Refusal('handoff_needs_approval', `${cause} Correct the destination, or file a new request.`, {
    details,
  });
}

function refuseChecks(failed: Check[]): void {
  if (failed.length === 0) return;
  const checkIds = failed.map(({ policyId }) => policyId);
  throw beyondApproval(`With these values the item fails ${checkIds.join(' and ')}.`, { failing: checkIds });
}

/**
 * A rule added since the approval may fail on the approved values too. It then counts only if its evidence changed, and
 * it was not overridden.
 */
function isNewFailure({ policyId, evidence }: Check, before: Check[], item: Item): boolean {
  const earlier = failing(before).find((check) => check.policyId === policyId);
  if (!earlier) return true;
  const wasOverridden = item.run?.override?.checkIds.includes(policyId);
  return !wasOverridden && canonicalJson(earlier.evidence) !== canonicalJson(evidence);
}

function verdictOn(situation: HandoffSituation, fields: Fields) {
  const { policy, now } = situation;
  const item = { ...situation.item, fields };
  // Dates are judged as of the approval.
  const facts = { now: item.run?.endedAt ?? now, willStamp: item.run?.stamp !== undefined };
  const checks = checkItem(checkedOf(item, undefined), policy, facts);
  const plan = () => roundStepsOf(item, policy, undefined, () => checks);
  const roundSteps = isAllowed(plan) ? plan() : undefined;
  const form = new Form(item, policy);
  return {
    checks,
    roundSteps,
    demands: [...demandsOf(roundSteps, form), ...demandsOfWorkflow(situation, form)],
  };
}

/** Each approval that the policy asks for, as a text that is equal where the same people are asked. */
function demandsOf(roundSteps: RoundSteps | undefined, form: Form): string[] {
  if (!roundSteps) return ['undetermined'];
  const approvals = roundSteps.steps.flatMap((step) =>
    Array.from({ length: approvalsNeededBy(step) }, (_, seat) => [step.id, step.audiences, seat])
      // The fallback stage's first approval is left out, since whatever approval the item had covers it.
      .slice(step.id === fallbackStageId ? 1 : 0),
  );
  const departments = roundSteps.departmentFields.map((field) => [field, form.text(field)]);
  return [...approvals, ...departments].map((demand) => JSON.stringify(demand));
}

function demandsOfWorkflow({ item, workflowSteps = [] }: HandoffSituation, form: Form): string[] {
  const holds = (when: Condition[] | undefined) =>
    isAllowed(() => firstUnmet(when, form)) ? firstUnmet(when, form) === undefined : 'undetermined';
  const steps = workflowSteps.filter(({ when }) => holds(when)).map(({ id, when }) => [id, holds(when)]);
  // If an edge skipped steps, every edge's guard must give the same result with the new values.
  const edges = item.run?.jumped?.length ? workflowSteps.filter(hasEdges).flatMap((step) => step.edges) : [];
  const guards = edges.flatMap(({ when = [] }) => when).map((guard) => [guard, holds([guard])]);
  return [...steps, ...guards].map((demand) => JSON.stringify(demand));
}

function wasTaken(roundSteps: RoundSteps | undefined, { run }: Item): boolean {
  if (!roundSteps || !run) return false;
  return roundSteps.steps.every((step) => {
    const needed = approvalsNeededBy(step);
    if (step.id === fallbackStageId) return needed === 1 || run.approvals.length >= needed;
    const taken = run.steps.find(({ id }) => id === step.id);
    return (
      roundSteps.route?.id === run.route?.id && taken !== undefined && approvalsNeededBy(taken) >= needed
    );
  });
}
