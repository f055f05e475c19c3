import { Refusal } from '../domain/basics/refusal.ts';
import type { Request } from './input.ts';

const originMembers = /^(origin|source|via|channel|input_?mode|modality)$/i;

/** A decision is never taken from speech, so this comes before the request is even validated. */
export function requireNotSpoken(request: Request): void {
  const marked = isVoice(request.headers['paraf-origin']) || hasMarker(looseBodyOf(request), 0);
  if (marked) throw new Refusal('not_a_person', 'A decision cannot come by voice. Make it on a screen.');
}

function isVoice(value: unknown): boolean {
  return typeof value === 'string' && /^\s*(voice|speech)/i.test(value);
}

/** A decision's own members lie three levels deep at most. `values` are a record's fields, such as a phone bill's. */
function hasMarker(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null || depth > 3) return false;
  return Object.entries(value).some(
    ([name, member]) =>
      (/voice/i.test(name.replace(/invoice/gi, '')) && Boolean(member)) ||
      (originMembers.test(name) && isVoice(member)) ||
      (name !== 'values' && hasMarker(member, depth + 1)),
  );
}

function looseBodyOf({ body = '', isBase64Encoded }: Request): unknown {
  try {
    return JSON.parse(Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8').toString());
  } catch {
    // Validation says what is wrong with it.
    return undefined;
  }
}
