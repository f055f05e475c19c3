import { Refusal } from '../domain/basics/refusal.ts';
import type { Request } from './input.ts';

const originMembers = /^(origin|source|via|channel|input_?mode|modality)$/i;

/** Refuses a decision that is marked as coming by voice. It runs before the request is validated. */
export function requireNotSpoken(request: Request): void {
  const marked = isVoice(request.headers['paraf-origin']) || hasMarker(looseBodyOf(request), 0);
  if (marked) throw new Refusal('not_a_person', 'A decision cannot come by voice. Make it on a screen.');
}

function isVoice(value: unknown): boolean {
  return typeof value === 'string' && /^\s*(voice|speech)/i.test(value);
}

/**
 * Searches three levels deep, as far as a decision's members go. It skips `values`, which are the user's own fields,
 * such as a phone bill's "voice".
 */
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
    // Not JSON. Validation refuses it later.
    return undefined;
  }
}
