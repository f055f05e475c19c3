import type { Instant } from '../../contract/primitives.ts';

export interface Span {
  days?: number;
  hours?: number;
  minutes?: number;
  seconds?: number;
}

export function secondsIn({ days = 0, hours = 0, minutes = 0, seconds = 0 }: Span): number {
  return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
}

export function later(instant: Instant, span: Span): Instant {
  return new Date(Date.parse(instant) + secondsIn(span) * 1000).toISOString();
}

export function secondsBetween(start: Instant, end: Instant): number {
  return Math.ceil((Date.parse(end) - Date.parse(start)) / 1000);
}

/** Drops the milliseconds, because S3 keeps the end of an object lock in whole seconds. */
export function yearsLater(instant: Instant, years: number): Instant {
  return later(instant.replace(/\.\d+Z$/, 'Z'), { days: Math.ceil(years * 365.25) });
}

/** Five minutes, doubled for each failure, by default up to a day. */
export function backOff(now: Instant, failures: number, mostMinutes = 24 * 60): Instant {
  return later(now, { minutes: Math.min(5 * 2 ** failures, mostMinutes) });
}

/** Until when a secret that has been replaced still works. */
export function endOfGrace(now: Instant, { graceHours = 24 }: { graceHours?: number }): Instant {
  return later(now, { hours: graceHours });
}

export function earliest(first: Instant, ...others: (Instant | undefined)[]): Instant {
  return others.reduce<Instant>((soonest, one) => (one && one < soonest ? one : soonest), first);
}
