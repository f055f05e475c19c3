import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { inPackage } from '../../../lib/paths/package-root.ts';
import { configured, required } from './sample-props.ts';

const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
const cdkJson = (paraf: object) => JSON.stringify({ context: { paraf } });

/** Runs the script in a folder with these files, which is also the user's home, and gives the template. */
async function synth(files: Record<string, string>, settings: Record<string, string> = {}) {
  const cwd = await mkdtemp(join(tmpdir(), 'paraf-synth-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
  const env = { ...process.env, HOME: cwd, CDK_OUTDIR: 'out', CDK_VALIDATION: 'false', ...settings };
  await promisify(execFile)(process.execPath, ['--import', tsx, inPackage('scripts', 'synth.ts')], {
    cwd,
    env,
  });
  return readFile(join(cwd, 'out', 'Paraf.template.json'), 'utf8');
}

describe('npm run synth', () => {
  it("takes the context from the CDK's three files, with cdk.json above the others", async () => {
    const template = await synth({
      'cdk.json': cdkJson(required),
      'cdk.context.json': JSON.stringify({ paraf: { organisation: 'PT Lain', retentionYears: 7 } }),
      '.cdk.json': cdkJson({ retentionYears: 3, lowQuota: 42 }),
    });
    expect(template).toContain('"ORGANISATION": "PT Contoh"');
    expect(template).toContain('"RETENTION_YEARS": "7"');
    expect(template).toContain('"LOW_QUOTA": "42"');
    expect(Object.keys(JSON.parse(template).Parameters)).toEqual(['BootstrapVersion']);
  });

  it('takes the properties in CDK_CONTEXT_JSON in place of those in the files', async () => {
    const template = await synth(
      { 'cdk.json': cdkJson({ organisation: 'PT Lain', retentionYears: 7 }) },
      { CDK_CONTEXT_JSON: JSON.stringify({ paraf: required }) },
    );
    expect(template).toContain('"ORGANISATION": "PT Contoh"');
    expect(template).toContain('"RETENTION_YEARS": "10"');
  });

  it("refuses a certificate from another region than the user's", async () => {
    const files = { 'cdk.json': cdkJson({ domain: configured.domain }) };
    await expect(synth(files, { AWS_REGION: 'eu-west-1' })).rejects.toThrow(
      /region, eu-west-1, and not in ap-southeast-3\n.*domain\.certificateArn/,
    );
  });

  it('names a file that is not JSON', async () => {
    await expect(synth({ 'cdk.json': '{,}' })).rejects.toThrow('cdk.json is not JSON');
  });
});
