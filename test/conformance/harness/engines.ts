import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { localStack } from '../../../lib/local/basics/settings.ts';
import type { CloudOptions } from '../../../lib/local/cloud/cloud.ts';
import { type FunctionSpec, readDeployment } from '../../../lib/local/cloud/template/deployment.ts';
import { startLocalParaf } from '../../../lib/local/local-paraf.ts';
import { synthesizeLocalStack } from '../../../lib/local/stack.ts';
import { reservePorts } from '../../support/reserved-ports.ts';
import { createMachines } from './moto-machines.ts';
import { createKeys, createQueues, createSenders } from './moto-resources.ts';
import { startMoto } from './moto-server.ts';
import { createTable } from './moto-table.ts';
import { queueRelay } from './queue-relay.ts';
import { createBuckets } from './seaweed-buckets.ts';
import { startSeaweed } from './seaweed-server.ts';
import { openStreamRelay } from './stream-relay.ts';
import { requireTools } from './tools.ts';

export type Engines = Awaited<ReturnType<typeof assemble>> & { stop(): Promise<void> };
type Closer = () => Promise<unknown>;

const alarming = /ACCESS DENIED|Fault in the local cloud|Invocation failed|"level":"ERROR"/;
const inMoto = ['DYNAMODB', 'SFN', 'KMS', 'SQS', 'SESV2'];

/** The local cloud keeps only these. A call to any other of its services fails the lane. */
const onlyHostServices: CloudOptions['intercept'] = async (service, request, serve) => {
  if (service === 'lambda' || service === 'secretsmanager') return serve(request);
  throw new Error(`The local cloud's own ${service} was called.`);
};

/** Paraf's functions on moto and SeaweedFS. Stopping it fails if anything alarming was logged. */
export async function startEngines(): Promise<Engines> {
  const closers: Closer[] = [];
  const alarms: string[] = [];

  async function stop(): Promise<void> {
    for (const close of closers.splice(0).reverse()) await close();
    if (alarms.length > 0) throw new Error(`The cloud logged:\n${alarms.join('\n')}`);
  }

  try {
    return { ...(await assemble(closers, alarms)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function assemble(closers: Closer[], alarms: string[]) {
  const { python, weed } = requireTools();
  const folder = await mkdtemp(join(tmpdir(), 'paraf-conformance-'));
  closers.push(() => rm(folder, { recursive: true }));
  const { ports, release } = await reservePorts(1);
  closers.push(release);
  const [port] = ports;
  const origin = `http://127.0.0.1:${port}`;

  // moto has no Ed25519.
  const assemblyDir = join(folder, 'assembly');
  synthesizeLocalStack({ outdir: assemblyDir, props: { keys: { evidence: ['ES256'] } } });
  const deployment = await readDeployment({
    ...localStack,
    assemblyDir,
    origin,
    parameters: { Origin: origin },
  });

  const seaweed = await startSeaweed(weed, join(folder, 'seaweedfs'), deployment);
  closers.push(seaweed.stop);
  const moto = await startMoto(python, origin);
  closers.push(moto.stop);
  const table = await createTable(moto.origin, deployment.tables[0]);
  const machines = await createMachines(moto.origin, deployment.machines);
  const keyArns = await createKeys(moto.origin, deployment);
  await createQueues(moto.origin, deployment);
  await createSenders(moto.origin, deployment);
  await seaweed.started();
  const buckets = await createBuckets(seaweed.origin, deployment.buckets);

  const environment = ({ Environment }: FunctionSpec) => ({
    ...withArns(Environment.Variables, keyArns),
    ...Object.fromEntries(inMoto.map((service) => [`AWS_ENDPOINT_URL_${service}`, moto.origin])),
    AWS_ENDPOINT_URL_S3: seaweed.origin,
    // SeaweedFS takes only the sessions that it has issued.
    AWS_SESSION_TOKEN: '',
  });
  const log = (line: string) => alarming.test(line) && alarms.push(line);
  const dataDir = join(folder, 'cloud');
  const cloud = await startLocalParaf({
    assemblyDir,
    dataDir,
    port,
    log,
    environment,
    intercept: onlyHostServices,
  });
  closers.push(cloud.stop);

  const ends = { motoOrigin: moto.origin, cloudOrigin: origin };
  const fromQueues = deployment.mappings.filter(({ EventSourceArn }) => EventSourceArn.includes(':sqs:'));
  const [fromStream] = deployment.mappings.filter((mapping) => !fromQueues.includes(mapping));
  const stream = await openStreamRelay(fromStream, table.streamArn, ends);
  const relays = [stream.relayBatch, ...fromQueues.map((mapping) => queueRelay(mapping, ends))];
  closers.push(keepRunning(relays, (error) => alarms.push(String(error))));

  return { origin, deployment, moto, table, machines, keyArns, buckets, stream, seaweed };
}

function withArns(variables: Record<string, string>, arns: Map<string, string>): Record<string, string> {
  const replaced = (value: string) => value.replace(/arn:[^,]+/g, (arn) => arns.get(arn) ?? arn);
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, replaced(value)]));
}

function keepRunning(steps: (() => Promise<void>)[], report: (error: unknown) => void): Closer {
  let isStopped = false;
  const loops = steps.map(async (step) => {
    while (!isStopped) await step();
  });
  const ended = Promise.all(loops.map((loop) => loop.catch(report)));
  return () => {
    isStopped = true;
    return ended;
  };
}
