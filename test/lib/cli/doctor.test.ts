import { describe, expect, it } from 'vitest';
import { Diagnosis } from '../../../functions/contract/operations.ts';
import { silentOrigin } from '../../support/reserved-ports.ts';
import { newComputer } from './computer.ts';
import { changing, discoveryPath, refusing, scriptedDeployment } from './scripted-deployment.ts';

async function examine(url: string) {
  const { status, stdout } = await (await newComputer()).paraf('doctor', '--url', url, '--json');
  const { findings } = Diagnosis.parse(JSON.parse(stdout));
  return { status, findings: Object.fromEntries(findings.map(({ check, ...finding }) => [check, finding])) };
}

const finding = (result: string, text: string) => ({ result, message: expect.stringContaining(text) });
const namesTheFunction = { fix: expect.stringContaining('DoctorFunction') };

describe('paraf doctor', () => {
  it('checks from outside for someone who cannot sign in, and names the function to invoke', async () => {
    const { url } = await scriptedDeployment();
    expect(await examine(url)).toMatchObject({
      status: 0,
      findings: {
        api: { result: 'ok' },
        'sign-in': { result: 'ok' },
        trust: { result: 'ok' },
        diagnosis: { ...finding('warning', 'not signed in'), ...namesTheFunction },
      },
    });
  });

  it('fails when nothing answers', async () => {
    expect(await examine(await silentOrigin())).toEqual({
      status: 1,
      findings: { api: { ...finding('failed', 'ECONNREFUSED'), ...namesTheFunction } },
    });
  });

  it('reports broken discovery and missing trust keys together', async () => {
    const { url, scripts } = await scriptedDeployment();
    scripts.set(discoveryPath, () => new Response('No', { status: 404 }));
    scripts.set('/v1/trust', changing({ evidenceKeys: [] }));
    expect(await examine(url)).toMatchObject({
      status: 1,
      findings: { 'sign-in': finding('failed', 'status 404'), trust: finding('failed', 'No key') },
    });
  });

  it('notices an issuer that differs by a slash, and a token endpoint without TLS', async () => {
    const { url, scripts } = await scriptedDeployment({ issuer: 'https://id.paraf.invalid/' });
    expect((await examine(url)).findings['sign-in']).toMatchObject(finding('warning', 'calls itself'));
    scripts.set(discoveryPath, changing({ token_endpoint: 'http://id.paraf.invalid/token' }));
    expect((await examine(url)).findings['sign-in']).toMatchObject(
      finding('failed', 'token_endpoint must be'),
    );
  });

  it("prints the deployment's own findings with their fixes, to an administrator", async () => {
    const { url, scripts } = await scriptedDeployment();
    const { login, paraf } = await newComputer();
    await login(url, 'admin@example.com');
    const findings = [
      { check: 'mail', result: 'failed', message: 'Not verified.\u001b[2J', fix: 'Verify it.' },
    ];
    scripts.set('/v1/diagnosis', () => Response.json({ findings }));
    expect(await paraf('doctor')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('FAILED   mail: Not verified.\\u001b[2J\n         Fix: Verify it.\n'),
    });

    scripts.set('/v1/diagnosis', refusing('not_authorised'));
    expect(await paraf('doctor')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('as an administrator'),
    });
  });
});
