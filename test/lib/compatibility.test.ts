import { Command, Option } from 'commander';
import { describe, expect, it } from 'vitest';
import openApi from '../../functions/contract/generated/openapi.json' with { type: 'json' };
import { program } from '../../lib/cli/program.ts';
import { commandsOf } from '../../scripts/release/commands.ts';
import { exportedNames } from '../../scripts/release/exports.ts';
import { releases } from '../support/releases.ts';

const missingFrom = (list, wanted) => wanted.filter((entry) => !list.includes(entry));

function breaksBetween(earlier, later) {
  return Object.entries(earlier).flatMap(([name, was]) => {
    const is = later[name];
    if (!is) return `${name} is gone`;
    return [
      ...missingFrom(is.takes, was.takes).map((form) => `${name} no longer takes ${form}`),
      ...missingFrom(was.needs, is.needs).map((form) => `${name} now needs ${form}`),
    ];
  });
}

describe.each(releases)('what was written against version $version', ({ read, json }) => {
  it('can run every command as it did', () => {
    expect(breaksBetween(JSON.parse(read('commands.json')), commandsOf(program))).toEqual([]);
  });

  it('can import every name', () => {
    const today = exportedNames();
    for (const [from, names] of Object.entries(JSON.parse(read('exports.json')))) {
      expect(missingFrom(today[from], names), from).toEqual([]);
    }
  });

  it("can name every type of the client's Schemas", () => {
    const namesIn = ({ components }) => Object.keys(components.schemas);
    expect(missingFrom(namesIn(openApi), namesIn(json('openapi.json')))).toEqual([]);
  });
});

describe('a later command', () => {
  const url = () => new Option('--url <url>').env('URL').default('here');
  const usageOf = ({ line = 'send <file>', options = [url(), new Option('-n, --dry-run')] }) => {
    const root = new Command('paraf');
    const command = root.command(line);
    for (const option of options) command.addOption(option);
    return commandsOf(root);
  };

  it.each([
    ['is gone', { line: 'post <file>' }],
    ['no longer takes argument 1', { line: 'send' }],
    ['now needs argument 2', { line: 'send <file> <to>' }],
    ['no longer takes --url VALUE', { options: [new Option('--url')] }],
    ['no longer takes --dry-run', { options: [new Option('--dry-run <how>')] }],
    ['no longer takes -n', { options: [new Option('--dry-run')] }],
    ['no longer takes --url from URL', { options: [url().env('ADDRESS')] }],
    ['no longer takes --url as here by default', { options: [url().default('there')] }],
    ['now needs --to', { options: [new Option('--to <who>').makeOptionMandatory()] }],
  ])('breaks a script if it %s', (said, change) => {
    expect(breaksBetween(usageOf({}), usageOf(change))).toContain(`paraf send ${said}`);
  });

  it('may take more and need less', () => {
    const options = [url(), new Option('-n, --dry-run'), new Option('--to <who>')];
    expect(breaksBetween(usageOf({}), usageOf({ line: 'send [file] [more]', options }))).toEqual([]);
  });
});
