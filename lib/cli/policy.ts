import { Command, InvalidArgumentError } from 'commander';
import type { z } from 'zod';
import { GivenInstant } from '../../functions/contract/primitives.ts';
import { Currency } from '../../functions/contract/projects.ts';
import { TimeZone } from '../../functions/contract/settings.ts';
import { faultOfIssue } from '../../functions/domain/basics/issue-faults.ts';
import { printable, printJson } from './output/terminal.ts';
import type { CheckOptions } from './policy-check.ts';

export function policyCommand(): Command {
  const policy = new Command('policy').description('work with a policy file');
  policy
    .command('check')
    .description('check a policy offline, and show the checks and route that an item would get')
    .argument('<file>', 'the policy, in YAML or JSON')
    .option('--item <file>', "a new item's JSON body")
    .option('--currency <code>', "the project's currency (default: the policy's)", readAs(Currency))
    .option('--timezone <zone>', "the deployment's time zone, for a policy without one", readAs(TimeZone))
    .option(
      '--at <instant>',
      'when the item is filed (default: now)',
      readAs(GivenInstant, 'Expected a time such as 2026-12-25T09:00:00+09:00'),
    )
    .action(async (path: string, options: CheckOptions, command: Command) => {
      // The rules and their libraries are loaded only for this command.
      const { checkPolicy } = await import('./policy-check.ts');
      const trial = await checkPolicy(path, options).catch((error: Error) =>
        command.error(printable(`error: ${error.message}`)),
      );
      printJson(trial);
      if (!trial.valid) process.exitCode = 1;
    });
  return policy;
}

function readAs(schema: z.ZodType<string>, expectation?: string): (text: string) => string {
  return (text) => {
    const { data, error } = schema.safeParse(text, { reportInput: true });
    if (error)
      throw new InvalidArgumentError(`${expectation ?? error.issues.map(faultOfIssue)[0]?.message}.`);
    return data;
  };
}
