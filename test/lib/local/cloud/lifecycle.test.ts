import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { KMS } from '@aws-sdk/client-kms';
import { S3 } from '@aws-sdk/client-s3';
import { SFN } from '@aws-sdk/client-sfn';
import { SQS } from '@aws-sdk/client-sqs';
import { expect, it, onTestFinished } from 'vitest';
import { type Cloud, type CloudOptions, startCloud } from '../../../../lib/local/cloud/cloud.ts';
import { parseMachine } from '../../../../lib/local/cloud/states/definition.ts';
import type { MachineSpec } from '../../../../lib/local/cloud/template/deployment.ts';
import { LOCAL_JWKS_PATH } from '../../../../lib/local/identity/constants.ts';
import { inPackage } from '../../../../lib/paths/package-root.ts';
import { optionsFor, writeAssembly } from './fixture/assembly.ts';
import { connectTo } from './fixture/running-cloud.ts';

async function assembly(extraResources?: object): Promise<string> {
  const folder = await writeAssembly(extraResources);
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function start(options: CloudOptions) {
  const cloud = await startCloud(options);
  onTestFinished(cloud.stop);
  return { ...cloud, ...connectTo(cloud.origin) };
}

async function startProcess(folder: string) {
  const entry = new URL('./fixture/cloud-process.ts', import.meta.url);
  const child = fork(entry, [folder], { execArgv: ['--import', 'tsx'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [{ origin, outputs }] = (await once(child, 'message')) as [Cloud];
  return { child, origin, outputs, ...connectTo(origin) };
}

async function publicKeys({ origin, outputs }: Pick<Cloud, 'origin' | 'outputs'>) {
  const { PublicKey } = await new KMS(connectTo(origin).as()).getPublicKey({ KeyId: outputs.Edwards });
  return [PublicKey, await (await fetch(origin + LOCAL_JWKS_PATH)).json()];
}

it('carries on after kill -9, on another port', async () => {
  const folder = await assembly();
  const before = await startProcess(folder);
  const run = (name: string, mode: string, seconds: number) =>
    new SFN(before.as()).startExecution({
      stateMachineArn: before.outputs.Machine,
      name,
      input: JSON.stringify({ mode, seconds }),
    });
  await before.control.advanceClock(1000);
  await run('open', 'wait', 9000);
  await run('timer', 'wait', 600);
  const [taskToken] = await before.logged('[Task] token open ');
  const keys = await publicKeys(before);
  await new S3(before.as()).putObject({ Bucket: 'bucket', Key: 'kept', Body: 'bytes' });
  await expect(startCloud(optionsFor(folder))).rejects.toThrow('Another local cloud is using');

  // Their functions have yet to load, so none of this is dealt with before the kill.
  await Promise.all([
    new SQS(before.as()).sendMessage({ QueueUrl: before.outputs.Queue, MessageBody: 'slow-message' }),
    new DynamoDB(before.as()).putItem({
      TableName: 'Table',
      Item: { pk: { S: 'JOB' }, sk: { S: 'unread' } },
    }),
    run('underway', 'wake', 600),
  ]);
  before.child.kill('SIGKILL');
  await once(before.child, 'exit');

  const after = await start(optionsFor(folder));
  expect((await after.logged('[Consumer] got ')).sort()).toEqual(['slow-message #1', 'unread #1']);
  expect(await after.logged('[Task] token open')).toEqual([]);
  expect(await after.logged('[Sweeper]')).toEqual([]);
  expect((await after.control.now()).getTime() - Date.now()).toBeGreaterThan(990_000);
  expect(await publicKeys(after)).toEqual(keys);
  const kept = await new S3(after.as()).getObject({ Bucket: 'bucket', Key: 'kept' });
  expect(await kept.Body?.transformToString()).toBe('bytes');

  await after.control.advanceClock(600);
  await new SFN(after.as()).sendTaskSuccess({ taskToken, output: '{}' });
  await after.control.settle();
  expect(await after.control.executions()).toMatchObject([
    { name: 'open', state: 'Woken' },
    { name: 'timer', state: 'Timed out' },
    { name: 'underway', state: 'Woken' },
  ]);
});

it('does not count work that a stop cut off as failed', async () => {
  const options = optionsFor(await assembly());
  const before = await start(options);
  await new SQS(before.as()).sendMessage({ QueueUrl: before.outputs.Queue, MessageBody: 'slow' });
  await before.stop();
  expect(await (await start(options)).logged('[Consumer] got ')).toEqual(['slow #1']);
});

it('says when its port is taken, and leaves its folder free', async () => {
  const folder = await assembly();
  const { origin } = await start(optionsFor(folder));
  const second = { ...optionsFor(folder), dataDir: join(folder, 'second') };
  await expect(startCloud({ ...second, port: Number(new URL(origin).port) })).rejects.toThrow('is in use');
  expect((await start(second)).origin).not.toBe(origin);
});

it('refuses a template with a resource or a parameter that it cannot serve', async () => {
  const options = optionsFor(await assembly({ Pool: { Type: 'AWS::Cognito::UserPool' } }));
  await expect(startCloud(options)).rejects.toThrow('does not implement AWS::Cognito::UserPool');
  await expect(startCloud({ ...options, parameters: undefined })).rejects.toThrow('Site needs a value');
});

it.each(['run', 'affix'])("accepts Paraf's %s machine", async (name) => {
  const definition = await readFile(inPackage('state-machines', `${name}.asl.json`), 'utf8');
  const spec = { id: name, definition } as MachineSpec;
  const machine = parseMachine(spec);
  expect(machine.States[machine.StartAt]?.Type).toBe('Task');
});
