import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { inPackage } from '../../../lib/paths/package-root.ts';

it("gives a minified bundle's errors, logged or thrown, their lines in the source", () => {
  const folder = mkdtempSync(join(tmpdir(), 'paraf-stack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'index.mjs');
  const contents = `import { lambda, log } from './functions/handlers/lambda.ts';
    const cause = new Error('Inner');
    log.warn('Failed', { error: new Error('Outer', { cause }) });
    await lambda(async () => { throw new Error('Thrown'); })({}, {}).catch(({ stack }) => console.log(stack));`;
  const stdin = { contents, resolveDir: inPackage(), sourcefile: 'failing.ts' };
  buildSync({ stdin, outfile, bundle: true, minify: true, sourcemap: true, platform: 'node', format: 'esm' });

  const { stdout, stderr } = spawnSync(process.execPath, [outfile], { encoding: 'utf8' });
  const { error } = JSON.parse(stderr);
  expect(stdout).toMatch(/^Error: Thrown\n +at \S*failing\.ts:4:/);
  expect(error.stack).toMatch(/^Error: Outer\n +at \S*failing\.ts:3:/);
  expect(error.cause.stack).toMatch(/^Error: Inner\n +at \S*failing\.ts:2:/);
});
