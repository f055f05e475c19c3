import pRetry from 'p-retry';
import { ParafNoAnswer, ParafRefusal } from './errors.ts';
import { type Call, type Connection, type Endpoint, exchange } from './exchange.ts';
import { sleep } from './sleep.ts';

export interface RetryOptions {
  /** Attempts after the first, where a repeat is safe. @default 3 */
  retries?: number;
  /** The shortest wait before the first retry. It doubles each time. @default 250 */
  retryDelayMs?: number;
}

/** If Retry-After asks for longer than this, the client throws instead of waiting. */
const longestWaitMs = 60_000;

export function send(options: Connection & RetryOptions, endpoint: Endpoint, call: Call): Promise<unknown> {
  const { retries = 3, retryDelayMs = 250 } = options;
  if (endpoint.retry === 'never' || retries === 0) return exchange(options, endpoint, call);

  const idempotencyKey = endpoint.retry === 'withKey' ? call.idempotencyKey || newKey() : undefined;
  return pRetry(() => exchange(options, endpoint, { ...call, idempotencyKey }), {
    retries,
    minTimeout: retryDelayMs,
    maxTimeout: longestWaitMs,
    randomize: true,
    async shouldRetry({ error }) {
      if (!isPassing(error)) return false;
      const { retryAfterMs = 0 } = error;
      if (retryAfterMs > longestWaitMs) return false;
      await sleep(retryAfterMs);
      return true;
    },
  });
}

/** Whether a retry may succeed. Not for Paraf's own 429s, which are limits on one-time codes. */
function isPassing(error: Error): error is ParafRefusal | ParafNoAnswer {
  if (error instanceof ParafRefusal) return error.status >= 500;
  if (!(error instanceof ParafNoAnswer)) return false;
  return error.status === undefined || error.status === 429 || error.status >= 500;
}

/** Browsers offer randomUUID only on HTTPS pages. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
