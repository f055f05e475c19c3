import type { z } from 'zod';
import { textOf } from './encoding.ts';

export type FailureCode =
  | 'zip_unreadable'
  | 'duplicate_file'
  | 'too_large'
  | 'empty'
  | 'malformed'
  | 'unsupported_version'
  | 'untrusted_key'
  | 'bad_signature'
  | 'head_missing'
  | 'head_mismatch'
  | 'bundle_missing'
  | 'bundle_foreign'
  | 'bundle_misplaced'
  | 'chain_broken'
  | 'events_changed'
  | 'document_list_mismatch'
  | 'document_missing'
  | 'document_changed'
  | 'file_missing'
  | 'unexpected_file';

/** The first check that failed. The verifier catches it, and gives it as the verdict. */
export class BrokenLink extends Error {
  override readonly name = 'BrokenLink';
  readonly code: FailureCode;
  /** The file or bundle. */
  readonly at: string;

  constructor(code: FailureCode, at: string, message: string) {
    super(message);
    this.code = code;
    this.at = at;
  }
}

export function requireJson<T>(bytes: Uint8Array, schema: z.ZodType<T>, at: string): T {
  try {
    return schema.parse(JSON.parse(textOf(bytes)));
  } catch {
    throw new BrokenLink(
      'malformed',
      at,
      `${at} is not in the form that Paraf writes: it was changed or damaged.`,
    );
  }
}

export function requireSize(size: number, limit: number, at: string): void {
  if (size > limit) {
    throw new BrokenLink('too_large', at, `${at} has ${size} bytes, and the format allows it ${limit}.`);
  }
}
