import type { Choice } from '../../shared/ui/fields.tsx';

const homeZones = ['Asia/Jakarta', 'Asia/Makassar', 'Asia/Jayapura', 'Asia/Tokyo'];

/** The browser may know a stored zone by another name, so that one is always offered. */
export function zoneChoices(stored: string): Choice[] {
  const zones = new Set([...homeZones, stored, ...Intl.supportedValuesOf('timeZone')].filter(Boolean));
  return [...zones].map((zone) => ({ value: zone, label: zone }));
}
