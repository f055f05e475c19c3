import type { Command, Option } from 'commander';

/** What a script that runs a command depends on. */
export interface Usage {
  /** The arguments and flags that it accepts. A later release may only add to these. */
  takes: string[];
  /** The ones that it requires. A later release may only remove from these. */
  needs: string[];
}

/** By each command's whole name, such as `paraf policy check`. */
export function commandsOf(command: Command, name = command.name()): Record<string, Usage> {
  const { commands, options, registeredArguments } = command;
  const positions = registeredArguments.map(({ required }, index) => ({
    text: `argument ${index + 1}`,
    required,
  }));
  const usage = {
    takes: [...positions.map(({ text }) => text), ...options.flatMap(formsOf)],
    needs: [
      ...positions.filter(({ required }) => required).map(({ text }) => text),
      ...options.filter(({ mandatory }) => mandatory).map((option) => `--${option.name()}`),
    ],
  };
  return Object.assign({ [name]: usage }, ...commands.map((one) => commandsOf(one, `${name} ${one.name()}`)));
}

function formsOf({ long, short, required: takesValue, envVar, defaultValue }: Option): string[] {
  const flags = [long, short].filter((flag) => flag !== undefined);
  return [
    ...flags.map((flag) => (takesValue ? `${flag} VALUE` : flag)),
    ...(envVar ? [`${long} from ${envVar}`] : []),
    ...(defaultValue === undefined ? [] : [`${long} as ${defaultValue} by default`]),
  ];
}
