import { expect, it } from 'vitest';
import { secondsBetween } from '../../../../functions/domain/basics/time.ts';
import { recordAttempt } from '../../../../functions/domain/notices/webhooks/retries.ts';

const now = '2026-03-02T00:00:00.000Z';
const fresh = { id: 'dlv_1', state: 'pending', attempts: [], createdAt: now };
const tried = (delivery, status, chance = {}) =>
  recordAttempt(delivery, { at: now, milliseconds: 1, status }, { now, random: 0, ...chance });
const waitOf = (delivery) => secondsBetween(now, delivery.nextAttemptAt);

it('waits 5 s, 5 min, 30 min, then 2, 5, 10, 14, 20 and 24 hours, and fails at the tenth attempt', () => {
  const waits = [];
  let delivery = tried(fresh, 500);
  for (; delivery.state === 'pending'; delivery = tried(delivery, 500)) waits.push(waitOf(delivery));
  expect(waits).toEqual([5, 300, 1800, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * 3600)]);
  expect(delivery).toMatchObject({ state: 'failed', attempts: { length: 10 }, nextAttemptAt: undefined });
});

it.each([
  [200, 'delivered'],
  [299, 'delivered'],
  [301, 'pending'],
  [404, 'pending'],
  [undefined, 'pending'],
  [410, 'failed'],
])('takes the status %s as %s', (status, state) => {
  expect(tried(fresh, status).state).toBe(state);
});

it('adds up to a tenth of jitter', () => {
  expect(waitOf(tried(tried(fresh, 500), 500, { random: 1 }))).toBe(330);
});

it('heeds a Retry-After that is longer than the schedule, up to a day', () => {
  const waits = [1, 600, 1e12].map((retryAfterSeconds) => waitOf(tried(fresh, 429, { retryAfterSeconds })));
  expect(waits).toEqual([5, 600, 86_400]);
});
