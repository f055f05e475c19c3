import { AwsError } from '../aws/aws-error.ts';
import type { Epoch } from '../basics/activity.ts';
import type { CloudContext } from '../basics/context.ts';
import type { FunctionSpec } from '../template/deployment.ts';
import { MAX_PAYLOAD_BYTES, type Outcome } from './worker-messages.ts';
import { createWorkerPool } from './worker-pool.ts';

const routedPool = { maxWorkers: 4, warmWorkers: 3 };
const backgroundPool = { maxWorkers: 3 };

export type Functions = ReturnType<typeof createFunctions>;

export function createFunctions(context: CloudContext) {
  const { deployment, origin, clock, activity, store, log, onInvocation } = context;
  const epochOfSession = new Map<string, Epoch>();
  const functions = deployment.functions.map((spec) => {
    const isRouted = deployment.routes.some((route) => route.functionArn === spec.arn);
    const pool = createWorkerPool(spec, {
      ...(isRouted ? routedPool : backgroundPool),
      endpoint: origin,
      environment: context.environment?.(spec),
      clockOffsetMs: clock.offsetMs,
      log: (line) => log(`[${spec.label}] ${line}`),
    });
    return { spec, pool };
  });

  function find(nameOrArn: string) {
    const found = functions.find(({ spec }) => spec.id === nameOrArn || spec.arn === nameOrArn);
    if (!found) throw new AwsError('ResourceNotFoundException', `Function not found: ${nameOrArn}`, 404);
    return found;
  }

  async function invoke(nameOrArn: string, payload: string, epoch: Epoch): Promise<Outcome> {
    const { spec, pool } = find(nameOrArn);
    if (Buffer.byteLength(payload) > MAX_PAYLOAD_BYTES) {
      throw new AwsError('RequestTooLargeException', 'The request exceeds 6 MB', 413);
    }
    const release = activity.hold(epoch, `function ${spec.label}`);
    try {
      // A function must never act on something that a crash could still undo.
      await store.flushed();
      let startedAt = performance.now();
      const outcome = await pool.invoke(payload, (session) => {
        epochOfSession.set(session, epoch);
        startedAt = performance.now();
      });
      onInvocation?.({ spec, payload, ms: performance.now() - startedAt });
      if ('error' in outcome) {
        const { errorType, errorMessage, trace } = outcome.error;
        log(`[${spec.label}] Invocation failed: ${trace?.join('\n') ?? `${errorType}: ${errorMessage}`}`);
      }
      return outcome;
    } finally {
      release();
    }
  }

  return {
    invoke,
    specOf: (nameOrArn: string): FunctionSpec => find(nameOrArn).spec,
    /** A worker's calls belong to the epoch of the invocation that it is running. */
    epochOf: (sessionToken: string | null): Epoch =>
      epochOfSession.get(sessionToken ?? '') ?? activity.epoch(),
    stop: () => Promise.all(functions.map(({ pool }) => pool.stop())),
  };
}
