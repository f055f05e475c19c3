import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { AwsError } from '../aws/aws-error.ts';
import { jsonService, type Operation, parseInput, parseJson } from '../aws/json-protocol.ts';
import type { Epoch } from '../basics/activity.ts';
import type { CloudContext } from '../basics/context.ts';
import type { Functions } from '../lambda/functions.ts';
import { arn as arnOf } from '../template/names.ts';
import { type Machine, parseMachine } from './definition.ts';
import { createDriver, type Driver } from './driver.ts';
import type { Execution, ExecutionSummary } from './execution.ts';
import { executionArnOf, MAX_DATA_BYTES } from './interpreter.ts';

const data = z.string().refine((text) => Buffer.byteLength(text) <= MAX_DATA_BYTES, 'At most 256 KiB');
const startExecution = z.strictObject({
  stateMachineArn: z.string(),
  name: z.string().min(1).max(80).default(randomUUID),
  input: data.default('{}'),
});
const sendTaskSuccess = z.strictObject({ taskToken: z.string().min(1).max(2048), output: data });

export async function openStepFunctions(context: CloudContext, functions: Functions) {
  const { store, clock, activity, iam, deployment } = context;
  const machines = new Map(deployment.machines.map((spec) => [spec.arn, parseMachine(spec)]));
  const executions = await store.collection<Execution>('executions');
  const drivers = new Map<string, Driver>();

  function drive(execution: Execution, machine: Machine, epoch: Epoch): void {
    const save = () => {
      executions.set(execution.arn, execution);
      if (execution.status !== 'RUNNING') drivers.delete(execution.arn);
    };
    const driver = createDriver(context, execution, { machine, functions, save });
    drivers.set(execution.arn, driver);
    driver.run(epoch);
  }

  const StartExecution: Operation = (request, caller) => {
    const { stateMachineArn, name, input } = parseInput(startExecution, request);
    iam.require(caller.role, { action: 'states:StartExecution', resource: stateMachineArn });
    const machine = machines.get(stateMachineArn);
    if (!machine) throw new AwsError('StateMachineDoesNotExist', `There is no machine ${stateMachineArn}`);
    if (/[\s\p{Cc}<>{}[\]?*"#%\\^|~`$&,;:/]/u.test(name)) {
      throw new AwsError('InvalidName', `An execution cannot be named ${name}`);
    }
    const arn = arnOf('states', `execution:${machine.id}:${name}`);
    const existing = executions.get(arn);
    if (existing) {
      drivers.get(arn)?.join(caller.epoch);
      if (existing.status !== 'RUNNING' || existing.input !== input) {
        throw new AwsError('ExecutionAlreadyExists', `The execution ${arn} already exists`);
      }
      return { executionArn: arn, startDate: existing.startedAt / 1000 };
    }
    const identity = { arn, name, machineArn: machine.arn, input, startedAt: clock.now() };
    const position = { state: machine.StartAt, data: parseJson(input, 'InvalidExecutionInput') };
    const counts = { events: 1, transitions: 0, retries: [] };
    drive({ ...identity, ...position, ...counts, status: 'RUNNING' }, machine, caller.epoch);
    return { executionArn: arn, startDate: identity.startedAt / 1000 };
  };

  const SendTaskSuccess: Operation = (request, caller) => {
    const { taskToken, output } = parseInput(sendTaskSuccess, request);
    const execution = executions.get(executionArnOf(taskToken) ?? '');
    if (!execution) throw new AwsError('InvalidToken', 'This is not a task token');
    iam.require(caller.role, { action: 'states:SendTaskSuccess', resource: execution.machineArn });
    parseJson(output, 'InvalidOutput');
    const driver = drivers.get(execution.arn);
    // Another caller may have just woken the execution. This caller's `settle` should still wait for that work.
    driver?.join(caller.epoch);
    if (!driver?.succeedTask(taskToken, output, caller.epoch)) {
      throw new AwsError('TaskTimedOut', 'The task has been closed');
    }
    return {};
  };

  return {
    serve: jsonService({ StartExecution, SendTaskSuccess }),
    resume(): void {
      for (const execution of executions.values()) {
        const machine = machines.get(execution.machineArn);
        if (machine && execution.status === 'RUNNING') drive(execution, machine, activity.epoch());
      }
    },
    list(namePrefix = ''): ExecutionSummary[] {
      return executions
        .values()
        .filter(({ name }) => name.startsWith(namePrefix))
        .sort((a, b) => a.startedAt - b.startedAt)
        .map(({ name, machineArn, status, state, transitions, error }) => {
          return {
            name,
            machine: machines.get(machineArn)?.label ?? machineArn,
            status,
            state,
            transitions,
            error,
          };
        });
    },
    fail(name: string): void {
      const running = executions.values().find((each) => each.name === name && drivers.has(each.arn));
      if (!running) throw new Error(`No execution named ${name} is running.`);
      drivers.get(running.arn)?.fail();
    },
  };
}
