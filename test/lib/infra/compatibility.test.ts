import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { propsSchema } from '../../../lib/infra/check-props.ts';
import { inPackage } from '../../../lib/paths/package-root.ts';
import { releases } from '../../support/releases.ts';
import * as current from './cdk-program.ts';

const templates = new Map();

/** Through the app that `cdk deploy` runs. */
async function templateFor(paraf) {
  const context = JSON.stringify({ paraf, 'aws:cdk:disable-asset-staging': true });
  if (templates.has(context)) return templates.get(context);
  const outdir = mkdtempSync(join(tmpdir(), 'paraf-kept-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(outdir, { recursive: true, force: true });
  });
  vi.stubEnv('CDK_CONTEXT_JSON', context).stubEnv('CDK_OUTDIR', outdir).stubEnv('CDK_VALIDATION', 'false');
  await import(`${inPackage('bin', 'app.ts')}?run=${templates.size}`);
  templates.set(context, JSON.parse(readFileSync(join(outdir, 'Paraf.template.json'), 'utf8')));
  return templates.get(context);
}

async function namesFrom(contexts) {
  const all = [];
  for (const context of contexts) all.push(await templateFor(context));
  const idsIn = (section, isWanted = (_) => true) => {
    const entries = all.flatMap((template) => Object.entries(template[section]));
    return [...new Set(entries.filter(([, entry]) => isWanted(entry)).map(([id]) => id))].sort();
  };
  return {
    parameters: idsIn('Parameters'),
    outputs: idsIn('Outputs'),
    retained: idsIn('Resources', ({ DeletionPolicy }) => DeletionPolicy?.startsWith('Retain')),
  };
}

it.each(releases)('deploys a CDK program of version $version, under the same names', async ({ version }) => {
  const { contexts, names } = await import(inPackage('test/fixtures/releases', version, 'cdk-program.ts'));
  expect(await namesFrom(contexts)).toEqual({
    // A new parameter would have to be given.
    parameters: names.parameters,
    outputs: expect.arrayContaining(names.outputs),
    retained: expect.arrayContaining(names.retained),
  });
});

/** The properties of a JSON schema that none of these values has. */
function unusedIn(schema, values, path = ''): string[] {
  const { anyOf = [], properties = {}, additionalProperties: anyMember } = schema;
  const members = values.flatMap((value) => Object.values(Object(value)));
  return [
    ...anyOf.flatMap((choice) => unusedIn(choice, values, path)),
    ...(anyMember ? unusedIn(anyMember, members, `${path}*.`) : []),
    ...Object.entries(properties).flatMap(([name, inner]) => {
      const given = values.map((value) => value[name]).filter((value) => value !== undefined);
      return given.length > 0 ? unusedIn(inner, given, `${path}${name}.`) : path + name;
    }),
  ];
}

it('has a program for the next release to keep, with every property and name of today', async () => {
  const schema = z.toJSONSchema(propsSchema);
  expect(unusedIn(schema, current.contexts)).toEqual([]);
  expect(unusedIn(schema, current.contexts.slice(0, 1))).toContain('peruri.network.vpcId');
  expect(await namesFrom(current.contexts)).toEqual(current.names);
});
