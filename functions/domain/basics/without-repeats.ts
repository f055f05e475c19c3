import { canonicalJson } from '../../evidence/encoding.ts';

export function withoutRepeats<Entry extends object>(entries: Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [canonicalJson(entry), entry])).values()];
}
