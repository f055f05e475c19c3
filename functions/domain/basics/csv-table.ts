import type Big from 'big.js';
import type { Instant } from '../../contract/primitives.ts';

export type Cell = string | number | Big | undefined;
export type Table = Cell[][];

/** Swedish writes YYYY-MM-DD HH:MM:SS, which sorts, and which Excel reads as a time. */
export function clockIn(timeZone: string): (at: Instant) => string {
  const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  return (at) => format.format(new Date(at));
}
