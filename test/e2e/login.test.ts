import { randomBytes } from 'node:crypto';
import { stat, writeFile } from 'node:fs/promises';
import { describe, expect, inject, it } from 'vitest';
import { Diagnosis } from '../../functions/contract/operations.ts';
import { createClient } from '../../lib/client/index.ts';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { cloudControl } from '../../lib/local/cloud/control-client.ts';
import { signIn } from '../../lib/local/sign-in.ts';
import { expired, newComputer, pick } from '../lib/cli/computer.ts';

const origin = inject('origin');
const newEmail = () => `${randomBytes(5).toString('hex')}@login.example.com`;
const callerOf = async (printed: string) =>
  (await createClient({ baseUrl: origin, token: printed.trim() }).getMe()).person;

describe('the command line', () => {
  it('signs in through the picker, prints and refreshes a token, and signs out', async () => {
    const { startLogin, paraf, credentials, credentialsPath, changeSessions } = await newComputer();
    const { address, result } = await startLogin(origin);
    expect(await (await fetch(address)).text()).toContain(sampleAdministrator.email);
    const landed = await pick(address, sampleAdministrator.email);
    expect(landed.url).toMatch(/^http:\/\/127\.0\.0\.1:4681\/callback\?/);

    const { status, stdout, stderr } = await result;
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toContain(`as ${sampleAdministrator.name} <${sampleAdministrator.email}>`);
    expect((await stat(credentialsPath)).mode & 0o777).toBe(0o600);
    const session = (await credentials()).sessions[origin];
    for (const secret of [
      session?.accessToken,
      session?.refreshToken,
      new URL(landed.url).searchParams.get('code'),
    ]) {
      expect(secret).toBeTruthy();
      expect(stdout).not.toContain(secret);
    }

    const first = (await paraf('token')).stdout;
    expect(first).toBe(`${session?.accessToken}\n`);
    await changeSessions(expired);
    const second = (await paraf('token')).stdout;
    expect(second).not.toBe(first);
    expect(await callerOf(second)).toMatchObject(sampleAdministrator);

    await changeSessions(expired);
    const backup = await credentials();
    expect(await paraf('logout')).toMatchObject({ status: 0, stdout: `Signed out of ${origin}.\n` });
    expect((await credentials()).sessions).toEqual({});
    await writeFile(credentialsPath, JSON.stringify(backup));
    expect(await paraf('token')).toMatchObject({ status: 1, stderr: expect.stringContaining('has ended') });
  });

  it('lets in an account that the directory does not know only with its invitation', async () => {
    const [email, account] = [newEmail(), newEmail()];
    const admin = await signIn(origin, sampleAdministrator.email);
    const { id } = await admin.createPerson({ body: { name: 'Rina Wijaya', email } });
    const control = cloudControl(origin);
    await control.settle();
    const link = /http\S+/.exec((await control.mail({ to: email }))[0]?.text ?? '')?.[0] ?? '';

    const { login, paraf } = await newComputer();
    expect(await login(origin, account)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--invitation'),
    });
    expect(await login(origin, account, '--invitation', link)).toMatchObject({ status: 0 });
    expect(await callerOf((await paraf('token')).stdout)).toMatchObject({ id, status: 'active' });
    expect(await login(origin, newEmail(), '--invitation', link)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('invitation_closed'),
    });
  });

  it('shows an administrator the checks from outside, then those from inside', async () => {
    const { login, paraf } = await newComputer();
    await login(origin, sampleAdministrator.email);
    const { findings } = Diagnosis.parse(JSON.parse((await paraf('doctor', '--json')).stdout));
    expect(findings.slice(0, 3)).toMatchObject(
      ['api', 'sign-in', 'trust'].map((check) => ({ check, result: 'ok' })),
    );
    expect(findings).toContainEqual(expect.objectContaining({ check: 'firstAdministrator', result: 'ok' }));
    expect(findings).toContainEqual({ check: 'model', result: 'ok', message: 'The model answers.' });
  });
});
