import type { Instant } from '../../../contract/primitives.ts';
import type { Attempt, Delivery } from '../../../contract/webhooks.ts';
import { later } from '../../basics/time.ts';

const minute = 60;
const hour = 60 * minute;

/** The schedule of Standard Webhooks: ten attempts over a little more than three days. */
const waitSeconds = [
  5,
  5 * minute,
  30 * minute,
  2 * hour,
  5 * hour,
  10 * hour,
  14 * hour,
  20 * hour,
  24 * hour,
];
const longestWaitSeconds = 24 * hour;
const mostJitter = 0.1;
const gone = 410;

export interface RetryContext {
  now: Instant;
  /** From 0 to 1. It spreads out the retries of deliveries that failed together. */
  random: number;
  retryAfterSeconds?: number;
}

export function recordAttempt(delivery: Delivery, attempt: Attempt, context: RetryContext): Delivery {
  const tried = { ...delivery, attempts: [...delivery.attempts, attempt], nextAttemptAt: undefined };
  if (gotThrough(attempt)) return { ...tried, state: 'delivered' };
  const scheduled = waitSeconds[delivery.attempts.length];
  if (scheduled === undefined || attempt.status === gone) return { ...tried, state: 'failed' };

  const askedFor = Math.min(context.retryAfterSeconds ?? 0, longestWaitSeconds);
  const seconds = Math.round(Math.max(scheduled, askedFor) * (1 + mostJitter * context.random));
  return { ...tried, nextAttemptAt: later(context.now, { seconds }) };
}

export function gotThrough({ status = 0 }: Attempt): boolean {
  return status >= 200 && status < 300;
}

export function saysGone({ attempts }: Delivery): boolean {
  return attempts.at(-1)?.status === gone;
}

/** Used to keep an endpoint enabled that fails on one event but accepts others. */
export function anyGotThroughSince(deliveries: Delivery[], since: Instant): boolean {
  return deliveries.some(
    ({ state, attempts }) => state === 'delivered' && attempts.some((attempt) => attempt.at > since),
  );
}
