import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, expect, inject, it } from 'vitest';
import { functionNames } from '../../functions/contract/deployment.ts';
import { createClient } from '../../lib/client/index.ts';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { inPackage } from '../../lib/paths/package-root.ts';
import { type Folder, openFolder } from './folder.ts';
import { typeCheck } from './type-check.ts';

const awsPackage = /node_modules\/(aws-[^/]+|@aws-[^/]+|@smithy|constructs)(?=\/|$)/gm;
const awsPackagesIn = (paths: string) => [
  ...new Set([...paths.matchAll(awsPackage)].map(([, name]) => name)),
];

const misuse = `
import type { Stack } from 'aws-cdk-lib';
import { Paraf } from 'paraf/cdk';
declare const stack: Stack;
// @ts-expect-error: required properties are missing
new Paraf(stack, 'Paraf', { organisation: 'PT Contoh' });
`;

/** What must hold however Paraf was installed. The tests share one folder, and run in order. */
export function behavesAsInstalled(name: string, source: () => Promise<string>): void {
  let user: Folder;
  const modulesOf = (folder: Folder, specifier: string) =>
    folder.run(`node '${inPackage('test', 'package', 'list-modules.mjs')}' ${specifier}`);

  beforeAll(async () => {
    user = await openFolder(join(inject('workspace'), name));
    await user.run(`npm init --yes && npm install ${await source()}`);
  });
  afterAll(() => user.close());

  it('has the bundles, the template, the site, the machines, and the fonts with their licences', async () => {
    const files = await readdir(join(user.path, 'node_modules', 'paraf'), { recursive: true });
    const fonts = await readdir(inPackage('assets', 'fonts'));
    expect(files).toEqual(
      expect.arrayContaining([
        ...functionNames.map((name) => `dist/functions/${name}/index.mjs`),
        ...fonts.map((file) => `dist/functions/pdf/fonts/${file}`),
        'dist/functions/pdf/text-worker.mjs',
        'dist/functions/pdf/cmaps/Adobe-Japan1-UCS2.bcmap',
        'dist/functions/pdf/fonts/NotoSans-OFL.txt',
        'dist/functions/pdf/fonts/NotoSansJP-OFL.txt',
        'dist/local/Paraf.template.json',
        'dist/web/index.html',
        'dist/web/public.html',
        'dist/web/assets/licenses.txt',
        'dist/web/pdfjs/cmaps/Adobe-Japan1-UCS2.bcmap',
        'lib/local/samples/receipt.png',
        'state-machines/run.asl.json',
        'state-machines/affix.asl.json',
        'functions/contract/generated/openapi.json',
        'LICENSE',
      ]),
    );
  });

  it('brings neither the CDK nor the AWS SDK', async () => {
    const installed = await user.run('npm ls --all --parseable');
    expect(installed).toContain('node_modules/zod');
    expect(awsPackagesIn(installed)).toEqual([]);
  });

  it('runs the demo, whose pack verifies, and does not once it is cut short', async () => {
    await user.run('npx paraf demo');
    expect((await user.read('demo-output/signed.pdf')).toString('latin1')).toMatch(/^%PDF-.*\/ByteRange/s);

    const verify = (pack: string) => user.attempt(`npx paraf verify ${pack} --trust demo-output/trust.json`);
    expect(await verify('demo-output/evidence.zip')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Verified: .*\n +Status +done/),
    });
    await user.write('cut.zip', (await user.read('demo-output/evidence.zip')).subarray(0, -100));
    expect(await verify('cut.zip')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^NOT VERIFIED/),
    });
  });

  it('checks one of its own policy templates, and routes an item', async () => {
    await user.write('item.json', '{"queue": "fin-ringi", "source": {"fields": {"amount": "15万円"}}}');
    const template = 'node_modules/paraf/templates/business-finance-expense-invoice.yaml';
    const { stdout } = await user.attempt(`npx paraf policy check ${template} --item item.json`);
    expect(JSON.parse(stdout).item.route.stages).toMatchObject([{ id: 'manager' }, { id: 'finance' }]);
  });

  it("serves the console and the sample company with `paraf dev`, and an agent's tools with `paraf mcp`", async () => {
    const dev = user.start('npx paraf dev --port 0');
    const baseUrl = await dev.waitFor(/running at (\S+)\n/);
    const page = await fetch(`${baseUrl}/projects/contracts`);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
    const script = await fetch(`${baseUrl}${/src="(\/console\/[^"]+)"/.exec(await page.text())?.[1]}`);
    expect([script.status, script.headers.get('content-type')]).toEqual([
      200,
      'text/javascript; charset=utf-8',
    ]);

    const token = await (await fetch(`${baseUrl}/_local/token?email=secretary@example.com`)).text();
    const project = await createClient({ baseUrl, token }).getProject({ projectId: 'contracts' });
    expect(project.name).toBe('Contracts');

    const adminToken = await (
      await fetch(`${baseUrl}/_local/token?email=${sampleAdministrator.email}`)
    ).text();
    const admin = createClient({ baseUrl, token: adminToken });
    const key = await admin.createKey({ projectId: project.id, body: { name: 'Mail', kind: 'agent' } });
    const args = [join(user.path, 'node_modules/paraf/dist/package/paraf.js'), 'mcp'];
    const env = { PARAF_URL: baseUrl, PARAF_KEY: String(key.token) };
    const agent = new Client({ name: 'test', version: '1' });
    await agent.connect(new StdioClientTransport({ command: 'node', args, env, cwd: '/', stderr: 'ignore' }));
    const answer = await agent.callTool({ name: 'list_queues' }).finally(() => agent.close());
    expect(answer.content).toMatchObject([
      { text: expect.stringContaining(`"currency": "${project.currency}"`) },
    ]);
    await dev.waitFor(/The sample items are all there/);
    await user.close();
  });

  it.each(['module', 'commonjs'])("synthesizes in the user's own CDK app, of type %s", async (type) => {
    await installCdk();
    const app = await openFolder(join(user.path, type));
    await app.write('package.json', JSON.stringify({ type }));
    await cp(inPackage('examples', 'cdk-app', 'app.ts'), join(app.path, 'app.ts'));
    await app.write('misuse.ts', misuse);
    await app.run(`${typeCheck('app.ts misuse.ts')} --skipLibCheck --noEmit false`);
    await app.run('CDK_OUTDIR=cdk.out node app.js');

    const template: { Resources: Record<string, { Type: string }> } = JSON.parse(
      String(await app.read('cdk.out/Approvals.template.json')),
    );
    const count = (type: string) =>
      Object.values(template.Resources).filter(({ Type }) => Type === type).length;
    // One more copies the site, and one serves the first deployment.
    expect(count('AWS::Lambda::Function')).toBe(functionNames.length + 2);
    expect(count('AWS::CloudFront::Distribution')).toBe(1);
    expect(count('AWS::StepFunctions::StateMachine')).toBe(2);
    const staged = await readdir(join(app.path, 'cdk.out'), { recursive: true });
    expect(staged.filter((file) => file.endsWith('/index.mjs'))).toHaveLength(functionNames.length);
    expect(staged.filter((file) => file.endsWith('/public.html'))).toHaveLength(1);
    expect(staged.filter((file) => file.endsWith('/fonts/NotoSansJP-Regular.ttf'))).toHaveLength(1);
  });

  it('loads nothing of AWS for the client or the verifier, even where the CDK is installed', async () => {
    await installCdk();
    for (const entry of ['client', 'verify']) {
      const loaded = await modulesOf(user, `paraf/${entry}`);
      expect(loaded).toContain(`node_modules/paraf/dist/package/${entry}.js`);
      expect(awsPackagesIn(loaded)).toEqual([]);
    }
    // The same probe does see them where they are loaded.
    expect(awsPackagesIn(await modulesOf(user, 'paraf/cdk'))).toContain('aws-cdk-lib');
    const repository = await openFolder(inPackage());
    expect(awsPackagesIn(await modulesOf(repository, '@aws-sdk/client-kms'))).toContain('@aws-sdk');
  });

  let cdk: Promise<string> | undefined;
  /** The oldest versions that the package says it works with. */
  async function installCdk(): Promise<void> {
    const manifest: { peerDependencies: Record<string, string> } = JSON.parse(
      String(await user.read('node_modules/paraf/package.json')),
    );
    const peers = Object.entries(manifest.peerDependencies).map(
      ([name, range]) => `${name}@${range.slice(1)}`,
    );
    cdk ??= user.run(`npm install ${peers.join(' ')}`);
    await cdk;
  }
}
