import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { consumers } from '../../../functions/contract/deployment.ts';
import { inPackage } from '../../../lib/paths/package-root.ts';
import { configured } from './sample-props.ts';
import { synthesize } from './synthesized.ts';

const read = (page: string) => readFileSync(inPackage('docs', `${page}.md`), 'utf8');
const runbook = read('runbook');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, match = '']) => match);

const { outputs, resources, functionNamed } = synthesize(configured);

/** What the runbook's `resource` would choose among. */
function idsEndingIn(name: string, type: string): string[] {
  const pattern = new RegExp(name + found(runbook, /test\(\$id \+ "(.+?)"\)/g)[0]);
  return resources(type)
    .map(({ id }) => id)
    .filter((id) => pattern.test(id));
}

describe("the operator's commands", () => {
  it.each(['deploying', 'runbook'])('ask only for outputs that the stack has, in %s', (page) => {
    const names = found(read(page), /\$\(output (\w+)\)/g);
    expect(names).not.toEqual([]);
    expect(Object.keys(outputs)).toEqual(expect.arrayContaining(names));
  });

  it('work for a stack of any name', () => {
    const names = found(read('deploying') + runbook, /--stack-name (\S+)/g);
    expect(names).toEqual(['$STACK', '$STACK']);
  });

  it.each([...consumers, 'stream'])('explain and find the dead letters of %s', (queue) => {
    expect(runbook).toContain(`\n| \`${queue}\` | `);
    const [name = ''] = found(runbook, /URL=\$\(resource (\S+)\)/g);
    expect(idsEndingIn(name.replace(/\$\{QUEUE\}/, queue), 'AWS::SQS::Queue')).toHaveLength(1);
  });

  it('find the api function', () => {
    const [name = ''] = found(runbook, /--function-name \$\(resource (\w+)\)/g);
    expect(idsEndingIn(name, 'AWS::Lambda::Function')).toEqual([functionNamed('api').id]);
  });
});

describe('the restore', () => {
  it('puts the new table in use with the API closed', () => {
    const examples = found(runbook, /```json\n(.+?)```/gs).map((json) => JSON.parse(json));
    const throttles = examples.filter((props) => props.restoredTable).map((props) => props.throttle);
    expect(throttles).toEqual([{ requestsPerSecond: 0, burst: 0 }]);
  });

  it('revokes keys again before it opens the API', () => {
    expect(runbook).toMatch(/"restoredTable".+direct DELETE \$key.+\d\. Open the API/s);
  });
});
