import { fieldFault } from '../../contract/faults.ts';
import type { Fields } from '../../contract/items.ts';
import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { RunStepOf } from '../../contract/runs.ts';
import type { Move, StepOutput, WorkResult } from '../../contract/work.ts';
import { requireActiveStep } from '../approval/authority.ts';
import { invalidField, invalidFields, Refusal } from '../basics/refusal.ts';
import { shorten } from '../basics/values/reading.ts';
import { actorOf } from '../directory/principal.ts';
import { requireNoAuthor } from '../items/authors.ts';
import type { Change, Progress } from '../items/change.ts';
import { andThen } from '../items/change.ts';
import { requireClearFlags } from '../items/flags.ts';
import type { Situation } from '../items/guards.ts';
import { requireOperator } from '../items/guards.ts';
import type { ActiveStep, Item } from '../items/item.ts';
import { withRun } from '../items/item.ts';
import { endRound, enterNextStep, returnToStep } from '../items/progress.ts';
import { whyNotMet } from '../policy/conditions.ts';
import { Form, faultsOfForm } from '../policy/form.ts';
import type { Policy } from '../policy/policy.ts';
import { edgesOf, placeOfTarget } from '../policy/workflows/edges.ts';
import { isApprovalStage } from '../policy/workflows/step-kinds.ts';
import { requireOwnClaim } from './claims.ts';

export function completeWork(
  situation: Situation,
  claimId: string,
  result: WorkResult,
  policy: Policy,
): Change {
  requireOwnClaim(situation, claimId);
  if (result.draft !== undefined)
    throw invalidField('draft', 'not_applicable', "This claim is for a work step. Give the step's output");
  return leaveStep(situation, result, policy, { action: 'work', claimId });
}

export function requireMayMove({ item, principal }: Situation, expectedRevision?: number): void {
  requireOperator(principal, item.projectId, 'move an item');
  requireActiveStep(item, 'work', expectedRevision);
}

/** An operator's move must give the same outputs, and follow the same edges, as a worker's result. */
export function move(
  situation: Situation,
  { expectedRevision, to, output, reason }: Move,
  policy: Policy,
): Change {
  requireMayMove(situation, expectedRevision);

  return leaveStep(situation, { to, output }, policy, { action: 'move', moveReason: reason });
}

function leaveStep(
  { item, principal, now }: Situation,
  { output: values = {}, to: wanted, comment }: WorkResult,
  policy: Policy,
  { action, ...how }: { action: 'work' | 'move'; claimId?: string; moveReason?: string },
): Change {
  const active = requireActiveStep(item, 'work');
  const { run, step } = active;
  requireOutput(step, values, policy);
  const to = chooseEdge(active, wanted, formForGuards(item, step, values, policy));
  if (to === 'completed') requireClearFlags(item);
  const passedOver = run.steps.slice(run.stepsDone + 1, Math.max(0, placeOfTarget(run.steps, to)));
  if (principal.kind === 'person' && passedOver.some(isApprovalStage))
    requireNoAuthor(item, principal.person.id, 'take it past an approval');

  const output = {
    stepId: step.id,
    by: actorOf(principal),
    at: now,
    values,
    to,
    comment: comment || undefined,
  };
  const outputs = [...(run.outputs ?? []).filter(({ stepId }) => stepId !== step.id), output];
  const change: Change = {
    action,
    item: withRun(item, { outputs }),
    events: [{ type: 'step.worked', ...output, ...how }],
  };
  return andThen(change, (worked) => followEdge(worked, output, now));
}

function requireOutput({ outputs = [] }: RunStepOf<'work'>, values: Fields, policy: Policy): void {
  const unknown = Object.keys(values).filter((id) => !outputs.some((output) => output.id === id));
  const faults = [
    ...unknown.map((id) => ({
      id: shorten(id),
      fault: fieldFault('unknown_field', 'The step has no such output'),
    })),
    ...faultsOfForm(new Form({ fields: values }, policy, outputs)),
  ];
  if (faults.length === 0) return;
  const { message, extras } = invalidFields(
    faults.map(({ id, fault }) => ({ field: `output.${id}`, ...fault })),
  );
  throw new Refusal('output_invalid', message, extras);
}

/** An output hides the item's field of the same name, even where it is left blank. */
function formForGuards(
  { queue, fields, form }: Item,
  { outputs = [] }: RunStepOf<'work'>,
  values: Fields,
  policy: Policy,
): Form {
  const blanks = Object.fromEntries(outputs.map(({ id }) => [id, undefined]));
  return new Form({ queue, form, fields: { ...fields, ...blanks, ...values } }, policy, outputs);
}

function chooseEdge({ run }: ActiveStep, wanted: string | undefined, form: Form): string {
  const declared = edgesOf(run.steps, run.stepsDone);
  const candidates = declared.filter(({ to }) => to === (wanted ?? to));
  if (candidates.length === 0) {
    const targets = [...new Set(declared.map(({ to }) => to))];
    throw new Refusal('edge_not_declared', `From this step, edges lead to ${targets.join(', ')}.`, {
      details: { targets },
    });
  }
  const failures: string[] = [];
  for (const { to, when } of candidates) {
    const failure = whyNotMet(when, form);
    if (!failure) return to;
    failures.push(`${to}: ${failure}`);
  }
  throw new Refusal('guard_failed', `No guard passes. ${failures.join('; ')}.`, { details: { failures } });
}

function followEdge(item: Item, { to, by, comment }: StepOutput, now: Instant): Progress {
  if (to === 'canceled') return endRound(item, 'cancelled');
  const { steps, stepsDone, jumped = [], loops = 0 } = requireActiveStep(item).run;
  const target = placeOfTarget(steps, to);
  if (target > stepsDone) {
    const passed = steps.slice(stepsDone + 1, target).map(({ id }) => id);
    return enterNextStep(withRun(item, { stepsDone: target, jumped: [...jumped, ...passed] }), now);
  }
  if (loops >= limits.loopsPerRound) {
    throw new Refusal(
      'limit_exceeded',
      `A round loops back ${limits.loopsPerRound} times at most. Take another edge, or withdraw the item.`,
      { details: { limit: 'loopsPerRound', most: limits.loopsPerRound } },
    );
  }
  return returnToStep(withRun(item, { loops: loops + 1 }), to, now, { by: by.name, comment });
}
