import { DropConnection } from '../../basics/drop-connection.ts';
import type { FunctionSpec } from '../template/deployment.ts';
import { type FunctionWorker, startWorker, type WorkerSettings } from './function-worker.ts';
import { MAX_PAYLOAD_BYTES, type Outcome } from './worker-messages.ts';

export interface PoolSettings extends WorkerSettings {
  /** Invocations beyond this many wait their turn. */
  readonly maxWorkers: number;
  /**
   * How many workers to start, one by one, after the first invocation, so that a later burst runs in parallel at once.
   */
  readonly warmWorkers?: number;
}

interface OpenInvocation {
  readonly payload: string;
  readonly onStart?: (sessionToken: string) => void;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: Error) => void;
}

/** Runs one function's bundle. It needs nothing else of the local cloud. */
export function createWorkerPool(spec: FunctionSpec, settings: PoolSettings) {
  const workers = new Map<FunctionWorker, 'loading' | 'idle' | OpenInvocation>();
  const waiting: OpenInvocation[] = [];
  let stopped = false;

  const workersThatAre = (state: 'loading' | 'idle') =>
    [...workers.keys()].filter((worker) => workers.get(worker) === state);

  function dispatch(): void {
    if (stopped) return;
    for (const worker of workersThatAre('idle')) {
      const invocation = waiting.shift();
      if (invocation) void run(worker, invocation);
    }
    while (workers.size < settings.maxWorkers && workersThatAre('loading').length < waiting.length) {
      void addWorker();
    }
  }

  async function addWorker(): Promise<void> {
    const worker = startWorker(spec, settings, () => workers.delete(worker));
    workers.set(worker, 'loading');
    const outcome = await worker.loaded;
    if ('error' in outcome) {
      void worker.stop();
      waiting.shift()?.resolve(outcome);
      return dispatch();
    }
    release(worker);
    const isCold = workers.size < (settings.warmWorkers ?? 0);
    if (isCold && !stopped && workersThatAre('loading').length === 0) void addWorker();
  }

  async function run(worker: FunctionWorker, invocation: OpenInvocation): Promise<void> {
    workers.set(worker, invocation);
    invocation.onStart?.(worker.sessionToken);
    invocation.resolve(withinLimit(await worker.invoke(invocation.payload)));
    release(worker);
  }

  function release(worker: FunctionWorker): void {
    if (!worker.hasEnded()) workers.set(worker, 'idle');
    dispatch();
  }

  return {
    /** `onStart` is told the session token that this invocation's AWS calls will carry. */
    invoke(payload: string, onStart?: OpenInvocation['onStart']): Promise<Outcome> {
      if (stopped) return Promise.reject(stoppedError());
      return new Promise((resolve, reject) => {
        waiting.push({ payload, onStart, resolve, reject });
        dispatch();
      });
    },
    /** Open invocations are rejected, not failed: being cut off is no fault of the function. */
    async stop(): Promise<void> {
      stopped = true;
      const running = [...workers.values()].filter((state) => typeof state === 'object');
      for (const invocation of [...running, ...waiting.splice(0)]) invocation.reject(stoppedError());
      await Promise.all([...workers.keys()].map((worker) => worker.stop()));
    },
  };
}

function stoppedError(): Error {
  return new DropConnection('The local cloud has stopped.');
}

function withinLimit(outcome: Outcome): Outcome {
  if ('error' in outcome || Buffer.byteLength(outcome.payload) <= MAX_PAYLOAD_BYTES) return outcome;
  return { error: { errorType: 'Function.ResponseSizeTooLarge', errorMessage: 'The response exceeds 6 MB' } };
}
