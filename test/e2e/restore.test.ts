import { readFileSync } from 'node:fs';
import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { expect, inject, it } from 'vitest';
import { localStack } from '../../lib/local/basics/settings.ts';
import { inPackage } from '../../lib/paths/package-root.ts';
import { codeOf } from '../support/acts.ts';
import { openOffice } from '../support/office.ts';

const origin = inject('origin');
const runbook = readFileSync(inPackage('docs', 'runbook.md'), 'utf8');
const template = readFileSync(`${localStack.assemblyDir}/${localStack.stackName}.template.json`, 'utf8');
const FunctionName = /"(\w+FunctionsapiFunction[\dA-F]{8})"/.exec(template)?.[1];

/** Sends the request that the runbook's `direct` builds, and gives the status. */
async function direct(values: { method: string; path: string; body: string; bearer: string }) {
  const request = /'(\{"rawPath".+?)'/s.exec(runbook)?.[1] ?? '';
  const Payload = request.replace(/\$(\w+)/g, (_, name) => JSON.stringify(values[name]));
  const answer = await new LambdaClient({ endpoint: origin }).send(
    new InvokeCommand({ FunctionName, Payload }),
  );
  return JSON.parse(answer.Payload?.transformToString() ?? '').statusCode;
}

it('lets an administrator revoke a key and shut a person out without the gateway, as the runbook says', async () => {
  const { projectId, adminToken, secretary, newKey } = await openOffice(origin);
  const key = await newKey();
  const bearer = `Bearer ${adminToken}`;
  const revoke = { method: 'DELETE', path: `/v1/projects/${projectId}/keys/${key.id}`, body: '' };
  const shutOut = { method: 'PATCH', path: `/v1/people/${secretary.id}`, body: '{"active": false}' };

  expect(await direct({ ...revoke, bearer: '' })).toBe(401);
  expect(await direct({ ...revoke, bearer })).toBe(200);
  expect(await direct({ ...shutOut, bearer })).toBe(200);

  expect(await codeOf(key.api.listItems({ projectId }))).toBe('unauthenticated');
  expect(await codeOf(secretary.api.getMe())).toBe('unknown_person');
});
