import { fold } from './values/reading.ts';

/** Twins differ only by case, width or spacing. */
export function twinKeyOf(name: string): string {
  return fold(name).replaceAll(' ', '');
}

export function areTwins(one: string, other: string): boolean {
  return twinKeyOf(one) === twinKeyOf(other);
}
