import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Invocation } from '../../../lib/local/cloud/basics/context.ts';
import { cloudControl } from '../../../lib/local/cloud/control-client.ts';
import { readUnits, writeUnits } from './capacity.ts';
import type { BenchCloud } from './cloud.ts';
import type { Quantities } from './prices.ts';
import { sum } from './sampling.ts';
import { openTable } from './table.ts';
import type { AwsCall } from './tap.ts';

const GB = 2 ** 30;

/** What AWS itself logs, which the local cloud does not. These are estimates. */
const logBytes = {
  /** START, END, REPORT and the trace's line. */
  invocation: 500,
  /** The time, level and request id before a function's own line, and CloudWatch's 26 bytes. */
  line: 100,
  httpRequest: 300,
  /** A task's five history events. */
  transition: 2500,
};

/** Step Functions bills each state entered and each retry, and also an execution's start and end. */
const BILLED_ENDS = 2;

const priced = ['dynamodb', 'kms', 'lambda', 's3', 'secretsmanager', 'ses', 'sqs', 'states'];

/** Counts all that AWS would bill for some work, which must let the background finish. */
export async function meter(
  cloud: BenchCloud,
  work: () => Promise<{ downloadedBytes: number }>,
): Promise<{ quantities: Quantities; statesEntered: Record<string, number> }> {
  const control = cloudControl(cloud.origin);
  const rowsBefore = await (await openTable(cloud)).rows();
  const earlier = (await control.executions()).map(({ name }) => name);
  const [invocationsBefore, linesBefore] = [cloud.invocations.length, cloud.logLines.length];

  let downloadedBytes = 0;
  const presigned = watchPresignedRequests();
  const calls = await cloud.tap
    .record(async () => {
      ({ downloadedBytes } = await work());
    })
    .finally(presigned.stop);

  const unpriced = calls.find(({ service }) => !priced.includes(service));
  if (unpriced) throw new Error(`The bench has no price for ${unpriced.service}.`);
  const executions = (await control.executions()).filter(({ name }) => !earlier.includes(name));
  const stateTransitions = sum(executions.map(({ transitions }) => transitions + BILLED_ENDS));
  const invocations = cloud.invocations.slice(invocationsBefore);
  const lines = cloud.logLines.slice(linesBefore);
  const { httpRequests, messages, tracesBegun } = triggersOf(invocations);
  const s3 = [
    ...calls.filter(({ service }) => service === 's3').map(({ operation }) => operation),
    ...presigned.methods,
  ];
  const s3Reads = s3.filter((method) => method === 'GET' || method === 'HEAD').length;
  const logged =
    sum(lines.map((line) => Buffer.byteLength(line) + logBytes.line)) +
    invocations.length * logBytes.invocation +
    httpRequests * logBytes.httpRequest +
    stateTransitions * logBytes.transition;

  const quantities = {
    stateTransitions,
    httpApiRequests: httpRequests,
    cloudFrontRequests: httpRequests,
    lambdaRequests: invocations.length,
    lambdaGbSeconds: sum(
      invocations.map(({ spec, ms }) => (spec.MemorySize / 1024) * (Math.ceil(ms) / 1000)),
    ),
    readUnits: readUnits(calls),
    writeUnits: writeUnits(calls, rowsBefore),
    // Each message is sent, received and deleted. Batches would make it fewer.
    sqsRequests: 3 * messages,
    // The messages that no function sent are SES's reports, which pass through a topic.
    snsRequests: messages - count(calls, 'sqs'),
    mails: count(calls, 'ses'),
    kmsAsymmetricRequests: count(calls, 'kms') - count(calls, 'kms', 'GenerateMac'),
    kmsMacRequests: count(calls, 'kms', 'GenerateMac'),
    secretReads: count(calls, 'secretsmanager'),
    s3Writes: s3.length - s3Reads,
    s3Reads,
    downloadedGb: downloadedBytes / GB,
    logGb: logged / GB,
    // All are taken to be sampled.
    traces: tracesBegun + executions.length,
  };
  return {
    quantities,
    statesEntered: Object.fromEntries(executions.map(({ machine, transitions }) => [machine, transitions])),
  };
}

function count(calls: AwsCall[], service: string, operation?: string): number {
  return calls.filter((call) => call.service === service && call.operation === (operation ?? call.operation))
    .length;
}

interface Event {
  routeKey?: string;
  Records?: { eventSource: string }[];
}

function triggersOf(invocations: Invocation[]) {
  const events = invocations.map(({ spec, payload }) => ({ spec, ...(JSON.parse(payload) as Event) }));
  const records = events.flatMap(({ Records }) => Records ?? []);
  // A function that another calls, or a machine, joins its caller's trace.
  const roots = events.filter(({ routeKey, Records }) => routeKey ?? Records);
  return {
    httpRequests: events.filter(({ routeKey }) => routeKey).length,
    messages: records.filter(({ eventSource }) => eventSource === 'aws:sqs').length,
    tracesBegun: roots.filter(({ spec }) => spec.TracingConfig?.Mode === 'Active').length,
  };
}

/** The client's own calls to S3: whatever this thread fetches that is neither the API nor the local controls. */
function watchPresignedRequests() {
  const channel = 'undici:request:create';
  const methods: string[] = [];
  const note = (message: unknown) => {
    const { method, path } = (message as { request: { method: string; path: string } }).request;
    if (!/^\/(v1|_local)\//.test(path)) methods.push(method);
  };
  subscribe(channel, note);
  return { methods, stop: () => void unsubscribe(channel, note) };
}
