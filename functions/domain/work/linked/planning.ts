import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { limits } from '../../../contract/limits.ts';
import type { LinkedPlanProblem, NewLinkedPlan } from '../../../contract/linked.ts';
import type { FieldError } from '../../../contract/refusals.ts';
import { invalidFields, Refusal } from '../../basics/refusal.ts';
import { actorOf } from '../../directory/principal.ts';
import type { Change } from '../../items/change.ts';
import {
  requireNotAChild,
  requireNotFinal,
  requireOwnerOrOperator,
  type Situation,
} from '../../items/guards.ts';
import type { Policy } from '../../policy/policy.ts';
import { stepsBefore } from './plan.ts';
import type { PlannedStep } from './plan-record.ts';

type Problem = FieldError & { problem: LinkedPlanProblem };

export function requireMayRunCase(situation: Situation): void {
  requireOwnerOrOperator(situation);
  requireNotAChild(situation.item);
  requireNotFinal(situation.item);
}

export function requireMayCreatePlan(situation: Situation): void {
  requireMayRunCase(situation);
  if (situation.item.linkedPlan)
    throw new Refusal('linked_case_exists', 'This item has its one plan already.');
}

export function createPlan(situation: Situation, request: NewLinkedPlan, policy: Policy): Change {
  const { item, principal, now } = situation;
  requireMayCreatePlan(situation);
  const steps = request.steps.map((step) => ({ ...step, dependsOn: [...new Set(step.dependsOn)] }));
  const problems = problemsOf(steps, policy);
  if (problems.length > 0) {
    const { message, extras } = invalidFields(problems.map(({ problem: _problem, ...error }) => error));
    throw new Refusal('linked_plan_invalid', message, {
      ...extras,
      details: { problems: problems.map(({ problem }) => problem) },
    });
  }
  return {
    action: 'linked.create',
    item: { ...item, linkedPlan: { steps, createdBy: actorOf(principal), createdAt: now } },
    events: [{ type: 'linked.planned', steps }],
  };
}

function problemsOf(steps: PlannedStep[], policy: Policy): Problem[] {
  if (steps.length === 0)
    return [
      { problem: 'no_steps', field: 'steps', ...fieldFault('too_few', { min: 1 }, 'Expected at least one') },
    ];
  if (steps.length > limits.stepsPerLinkedPlan)
    return [
      {
        problem: 'too_many_steps',
        field: 'steps',
        ...fieldFault(
          'too_many',
          { max: limits.stepsPerLinkedPlan },
          `Expected ${limits.stepsPerLinkedPlan} at most`,
        ),
      },
    ];

  const keys = steps.map(({ key }) => key);
  return steps.flatMap((step, index) => {
    const problems: Problem[] = [];
    const add = (problem: LinkedPlanProblem, member: keyof PlannedStep, fault: Fault) =>
      problems.push({ problem, field: `steps[${index}].${member}`, ...fault });
    if (keys.indexOf(step.key) < index)
      add('duplicate_key', 'key', fieldFault('repeated', `An earlier step is "${step.key}" too`));
    if (!policy.queues.some(({ department }) => department === step.department))
      add(
        'department_without_queue',
        'department',
        fieldFault('department_without_queue', `The policy has no queue in ${step.department}`),
      );
    for (const key of step.dependsOn.filter((one) => !keys.includes(one)))
      add('unknown_dependency', 'dependsOn', fieldFault('unknown_reference', `There is no step "${key}"`));
    if (stepsBefore(steps, step).includes(step))
      add('dependency_loop', 'dependsOn', fieldFault('dependency_loop', { name: step.key }));
    return problems;
  });
}
