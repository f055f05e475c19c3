import { randomUUID } from 'node:crypto';
import type { GetItemInput, TransactWriteItemsInput } from '@aws-sdk/client-dynamodb';
import { apiRoutes } from '../../../functions/contract/routes/all.ts';
import type { Schemas } from '../../../lib/client/index.ts';
import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import { toEvent } from '../../../lib/local/cloud/http-api/payload.ts';
import { signIn } from '../../../lib/local/sign-in.ts';
import type { ItemPath } from '../../../lib/local/signing-acts.ts';
import type { FloorEvent } from '../programs/floor.ts';
import type { Invoked } from '../programs/host.ts';
import type { BenchCloud } from './cloud.ts';
import { bundleProgram, type FunctionProcess, launcherOf, whileRunning } from './function-process.ts';
import { decide, emailOf, setUpRingi, submitRequest, type Who } from './ringi.ts';
import { idOf, keyOf, openTable } from './table.ts';
import type { AwsCall } from './tap.ts';

export type Scene = Awaited<ReturnType<typeof stageApprovals>>;
export type Approval = Awaited<ReturnType<Scene['approvalBy']>>;

/** One item awaits its first stage, and one its last. Each approval is undone, so every sample has the same rows. */
export async function stageApprovals(cloud: BenchCloud) {
  const ringi = await setUpRingi(cloud.origin);
  const items = { first: await submitRequest(ringi), last: await submitRequest(ringi) };
  await decide(ringi.manager, items.last, 'approve');
  await cloud.pauseBackground();

  const api = await cloud.specOf('api');
  await bundleProgram('floor', cloud.scratch);
  // With the same environment, so that no setting of Node's or the SDK's helps one side only.
  const floor = { ...api, folder: cloud.scratch, Handler: 'floor.handler' };
  const launchApi = await launcherOf(cloud, api);
  const table = await openTable(cloud);
  const before = new Map((await table.rows()).map((row) => [idOf(row), row]));

  async function approvalBy(who: Who, stage: keyof typeof items) {
    const newEvent = await eventMakerOf(cloud.origin, who, items[stage]);
    const byProduct = async (running: FunctionProcess) => succeeded(await running.invoke(newEvent()));
    const rows = rowsOf(await cloud.tap.record(() => whileRunning(launchApi, byProduct)));
    const written = rows.writes.map(keyOf);
    const undo = () =>
      table.write(
        written.map((key) => before.get(idOf(key))).filter((row) => row !== undefined),
        written.filter((key) => !before.has(idOf(key))),
      );
    await undo();
    return {
      rows,
      byProduct,
      byFloor: async (running: FunctionProcess) => succeeded(await running.invoke(rows)),
      undo,
    };
  }

  return { launchApi, launchFloor: await launcherOf(cloud, floor), approvalBy };
}

/** As the gateway would pass on the typed client's request, which has a new idempotency key each time. */
async function eventMakerOf(origin: string, who: Who, item: ItemPath) {
  const token = await cloudControl(origin).token({ email: emailOf(who) });
  const { revision } = await (await signIn(origin, emailOf(who))).getItem(item);
  const override = who === 'director' ? { reason: 'The manager cannot be reached today.' } : undefined;
  const decision: Schemas['Decision'] = { decision: 'approve', expectedRevision: revision, override };
  const path = apiRoutes.decideItem.path
    .replace('{projectId}', item.projectId)
    .replace('{itemId}', item.itemId);
  const match = { route: { key: 'ANY /v1/{proxy+}', functionArn: '' }, parameters: {} };
  return () => {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
    };
    const request = new Request(`${origin}${path}`, { method: 'POST', headers });
    return toEvent(request, Buffer.from(JSON.stringify(decision)), match, Date.now());
  };
}

function succeeded(invoked: Invoked): Invoked {
  const { statusCode, body } = invoked.result as { statusCode: number; body?: string };
  if (statusCode !== 200) throw new Error(`An approval was answered with ${statusCode}: ${body}`);
  return invoked;
}

function rowsOf(calls: AwsCall[]): FloorEvent {
  const inputsOf = <Input>(name: string) =>
    calls.filter(({ operation }) => operation === name).map(({ input }) => JSON.parse(input) as Input);
  const reads = inputsOf<GetItemInput>('GetItem').map(({ Key = {} }) => Key);
  const writes = inputsOf<TransactWriteItemsInput>('TransactWriteItems')[0]?.TransactItems;
  if (writes && calls.length === reads.length + 1) return { reads, writes };
  const made = calls.map(({ operation }) => operation).join(', ');
  throw new Error(`The floor repeats only reads by key and one transaction. The approval made: ${made}`);
}
