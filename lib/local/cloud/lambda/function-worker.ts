import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { inPackage } from '../../../paths/package-root.ts';
import { offlineEnvironment } from '../../basics/offline.ts';
import type { FunctionSpec } from '../template/deployment.ts';
import { REGION } from '../template/names.ts';
import { functionError, type Outcome, type WorkerMessage, type WorkerSetup } from './worker-messages.ts';

/** Longer than on AWS, because many workers may be starting on a few cores. */
const LOAD_TIMEOUT_MS = 30_000;

/** The build's bundle of worker-runtime.ts, so that threads need no TypeScript loader. */
const RUNTIME = inPackage('dist', 'local', 'worker-runtime.cjs');

export interface WorkerSettings {
  /** Where the AWS clients send their calls. */
  readonly endpoint: string;
  /** Added last: `AWS_ENDPOINT_URL_DYNAMODB`, say, sends one service elsewhere. */
  readonly environment?: Record<string, string>;
  readonly clockOffsetMs?: BigInt64Array;
  readonly log: (line: string) => void;
}

export type FunctionWorker = ReturnType<typeof startWorker>;

/** One execution environment: a thread that loads the bundle once and runs one invocation at a time. */
export function startWorker(spec: FunctionSpec, settings: WorkerSettings, onEnd: () => void) {
  const sessionToken = randomUUID();
  const [file, exportName = 'handler'] = spec.Handler.split('.');
  const workerData: WorkerSetup = {
    moduleUrl: pathToFileURL(join(spec.folder, `${file}.mjs`)).href,
    exportName,
    functionArn: spec.arn,
    clockOffsetMs: settings.clockOffsetMs,
  };
  const env = environmentOf(spec, settings, sessionToken);
  // The worker relays its own output, so it need not be piped to this process's.
  const output = { stdout: true, stderr: true };
  const thread = new Worker(RUNTIME, { execArgv: [], env, workerData, ...output });
  let deliver: (outcome: Outcome) => void = () => {};
  let ended = false;

  async function end(errorType: string, errorMessage: string): Promise<void> {
    if (ended) return;
    ended = true;
    deliver({ error: { errorType, errorMessage } });
    onEnd();
    await thread.terminate();
  }

  function nextOutcome(timeoutMs: number): Promise<Outcome> {
    const message = `Task timed out after ${(timeoutMs / 1000).toFixed(2)} seconds`;
    const timer = setTimeout(() => end('Sandbox.Timedout', message), timeoutMs);
    return new Promise<Outcome>((resolve) => {
      deliver = resolve;
    }).finally(() => clearTimeout(timer));
  }

  thread.on('message', (message: WorkerMessage) => {
    if (message.kind === 'outcome') deliver(message.outcome);
    else settings.log(message.text.trimEnd());
  });
  thread.on('error', (thrown) => {
    const { errorType, errorMessage, trace } = functionError(thrown);
    settings.log(`Uncaught: ${trace?.join('\n') ?? errorMessage}`);
    void end(errorType, errorMessage);
  });
  thread.on('exit', (code) => end('Runtime.ExitError', `The runtime exited with status ${code}`));

  return {
    sessionToken,
    loaded: nextOutcome(LOAD_TIMEOUT_MS),
    hasEnded: () => ended,
    stop: () => end('Runtime.ExitError', 'The worker was stopped'),
    invoke(payload: string): Promise<Outcome> {
      const timeoutMs = spec.Timeout * 1000;
      thread.postMessage({ requestId: randomUUID(), payload, timeoutMs });
      return nextOutcome(timeoutMs);
    },
  };
}

/** Nothing is inherited from this process, so a developer's own AWS settings never reach a function. */
function environmentOf(spec: FunctionSpec, settings: WorkerSettings, sessionToken: string) {
  return {
    ...spec.Environment.Variables,
    ...offlineEnvironment(settings.endpoint),
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: spec.role,
    AWS_SESSION_TOKEN: sessionToken,
    AWS_LAMBDA_FUNCTION_NAME: spec.id,
    AWS_LAMBDA_FUNCTION_VERSION: '$LATEST',
    AWS_LAMBDA_FUNCTION_MEMORY_SIZE: String(spec.MemorySize),
    LAMBDA_TASK_ROOT: spec.folder,
    ...settings.environment,
  };
}
