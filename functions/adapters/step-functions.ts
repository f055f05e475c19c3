import { SendTaskSuccessCommand, SFNClient, StartExecutionCommand } from '@aws-sdk/client-sfn';
import type { Machines, Wake } from '../app/basics/ports/background.ts';
import { clientOptions, isNamed } from './client-options.ts';

const client = new SFNClient(clientOptions());

/** An execution's name and input are derived from the transition that starts it, so a repeated start does nothing. */
export function stepFunctionsMachines(arns: { run: string; affix: string }): Machines {
  return {
    startRun: ({ itemId, generation }) => start(arns.run, `${itemId}-${generation}`, { itemId, generation }),
    startAffix: ({ stampId, attempt }) => start(arns.affix, `${stampId}-${attempt}`, { stampId, attempt }),
  };
}

async function start(stateMachineArn: string, name: string, input: object): Promise<void> {
  try {
    await client.send(new StartExecutionCommand({ stateMachineArn, name, input: JSON.stringify(input) }));
  } catch (error) {
    if (!isNamed(error, 'ExecutionAlreadyExists')) throw error;
  }
}

export const wake: Wake = async (taskToken) => {
  try {
    await client.send(new SendTaskSuccessCommand({ taskToken, output: '{}' }));
  } catch (error) {
    if (!isNamed(error, 'TaskTimedOut', 'TaskDoesNotExist', 'InvalidToken')) throw error;
  }
};
