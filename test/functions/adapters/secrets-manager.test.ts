import { inspect } from 'node:util';
import { SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { mockClient } from 'aws-sdk-client-mock';
import { beforeEach, expect, it } from 'vitest';
import { PeruriCredentials } from '../../../functions/adapters/peruri/session.ts';
import { storedJson } from '../../../functions/adapters/secrets-manager.ts';
import { awsError } from './aws-error.ts';

const secrets = mockClient(SecretsManagerClient);
const login = storedJson('secret', PeruriCredentials);

beforeEach(() => void secrets.reset());

it('sees a changed password at the next login', async () => {
  const stored = (password: string) => ({ SecretString: JSON.stringify({ user: 'paraf', password }) });
  secrets.resolvesOnce(stored('old')).resolves(stored('new'));
  expect([(await login()).password, (await login()).password]).toEqual(['old', 'new']);
});

it.each([
  ['a bare password', 'hunter2'],
  ['broken JSON', '{"user":"paraf","password":hunter2}'],
  ['JSON with no user', '{"password":"hunter2"}'],
])('refuses %s without quoting it, even in a cause', async (_, SecretString) => {
  secrets.resolves({ SecretString });
  const error = await login().catch((thrown) => thrown);
  expect(error.message).toContain('"user" and "password"');
  expect(inspect(error, { depth: null })).not.toContain('hunter2');
});

it('does not take a denial for a badly written secret', async () => {
  secrets.rejects(awsError('AccessDeniedException'));
  await expect(login()).rejects.toMatchObject({ name: 'AccessDeniedException' });
});
