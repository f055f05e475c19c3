import { AwsError } from '../aws/aws-error.ts';
import type { Epoch } from '../basics/activity.ts';
import type { CloudContext } from '../basics/context.ts';
import type { Functions } from '../lambda/functions.ts';
import type { Outcome } from '../lambda/worker-messages.ts';
import type { Machine, TaskState } from './definition.ts';
import type { Attempt, Execution } from './execution.ts';
import { completeTask, end, failTask, runToTask, waitsForToken } from './interpreter.ts';
import { StatesError } from './paths.ts';

const MAX_LIFETIME_MS = 365 * 24 * 3600_000;

export interface DriverParts {
  readonly machine: Machine;
  readonly functions: Functions;
  readonly save: () => void;
}

export type Driver = ReturnType<typeof createDriver>;

/** Carries one running execution: it invokes tasks, keeps the timer, and stores every step. */
export function createDriver(context: CloudContext, execution: Execution, parts: DriverParts) {
  const { clock, activity, iam, faults, log } = context;
  const { machine, functions, save } = parts;
  const endOfLife = execution.startedAt + MAX_LIFETIME_MS;
  /** The epochs whose `settle` waits until this execution is idle. */
  const holds = new Map<Epoch, () => void>();
  let invoked: Attempt | undefined;
  let cancelTimer = () => {};

  const isBusy = () => execution.attempt !== undefined && !execution.attempt.submitted;

  function join(epoch: Epoch): void {
    if (isBusy() && !holds.has(epoch)) holds.set(epoch, activity.hold(epoch, `execution ${execution.name}`));
  }

  function taskState(): TaskState {
    const state = machine.States[execution.state];
    if (state?.Type !== 'Task')
      throw new StatesError('States.Runtime', `There is no task ${execution.state}`);
    return state;
  }

  /** Makes a change, and then does whatever the execution's new position calls for. */
  function step(epoch: Epoch, change: () => void = () => {}): void {
    try {
      change();
      if (execution.retryAt === undefined) runToTask(execution, machine, clock.now());
    } catch (error) {
      if (!(error instanceof StatesError)) throw error;
      log(`Execution ${execution.name} failed in "${execution.state}": ${error.name}: ${error.message}`);
      end(execution, 'FAILED', error.name);
    }
    save();
    setTimer();
    join(epoch);
    if (!isBusy()) {
      for (const release of holds.values()) release();
      holds.clear();
    } else if (execution.attempt && execution.attempt !== invoked) {
      invoked = execution.attempt;
      activity.background(invoke(invoked, Math.min(...holds.keys())));
    }
  }

  function fail(): void {
    step(activity.epoch(), () => end(execution, 'FAILED', 'FailedOnRequest'));
  }

  function setTimer(): void {
    cancelTimer();
    if (execution.status !== 'RUNNING') return;
    const time = Math.min(execution.retryAt ?? execution.attempt?.timeoutAt ?? endOfLife, endOfLife);
    cancelTimer = clock.at(time, () => step(activity.epoch(), onTimer));
  }

  function onTimer(): void {
    const now = clock.now();
    if (now >= endOfLife) end(execution, 'TIMED_OUT', 'States.Timeout');
    else if (execution.retryAt !== undefined) execution.retryAt = undefined;
    else failTask(execution, taskState(), new StatesError('States.Timeout', 'No answer in time'), now);
  }

  async function invoke(attempt: Attempt, epoch: Epoch): Promise<void> {
    const call = () =>
      callFunction(attempt, epoch).catch((error): Outcome => {
        if (!(error instanceof AwsError || error instanceof StatesError)) throw error;
        return { error: { errorType: `Lambda.${error.name}`, errorMessage: error.message } };
      });
    const running = call();
    if (faults.strikes('task.repeat')) activity.background(call());
    if (faults.strikes('execution.fail')) fail();
    const outcome = await running;
    // It may have timed out, or been failed, while the function ran.
    if (execution.attempt === attempt) step(epoch, () => takeOutcome(attempt, outcome));
  }

  async function callFunction(attempt: Attempt, epoch: Epoch): Promise<Outcome> {
    const { arn } = functions.specOf(taskState().Parameters.FunctionName);
    iam.require(machine.role, { action: 'lambda:InvokeFunction', resource: arn });
    return functions.invoke(arn, attempt.payload, epoch);
  }

  function takeOutcome(attempt: Attempt, outcome: Outcome): void {
    const state = taskState();
    if (attempt.output !== undefined) {
      completeTask(execution, state, JSON.parse(attempt.output));
    } else if ('error' in outcome) {
      const error = new StatesError(outcome.error.errorType, outcome.error.errorMessage);
      failTask(execution, state, error, clock.now());
    } else if (waitsForToken(state)) {
      attempt.submitted = true;
    } else {
      const Payload: unknown = JSON.parse(outcome.payload);
      completeTask(execution, state, { Payload, StatusCode: 200, ExecutedVersion: '$LATEST' });
    }
  }

  return {
    join,
    run: (epoch: Epoch) => step(epoch),
    fail,
    /** False when the token has been used or has expired. */
    succeedTask(token: string, output: string, epoch: Epoch): boolean {
      const { attempt } = execution;
      if (attempt?.token !== token || attempt.output !== undefined) return false;
      step(epoch, () => {
        attempt.output = output;
        if (attempt.submitted) completeTask(execution, taskState(), JSON.parse(output));
      });
      return true;
    },
  };
}
