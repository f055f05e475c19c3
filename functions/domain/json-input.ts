import type { z } from 'zod';
import { limits } from '../contract/limits.ts';
import { interpreted } from '../contract/primitives.ts';
import type { FieldError } from '../contract/refusals.ts';
import { invalidField, invalidFields, nameOfPath } from './refusal.ts';

const reportedErrors = 20;

/** A request's body, or a file that holds one. */
export function readJson(bytes: Uint8Array): unknown {
  const json = jsonOf(bytes);
  requireStorable(json, []);
  return json;
}

function jsonOf(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? `Expected JSON (${error.message})` : 'Expected JSON in UTF-8';
    throw invalidField('body', cause);
  }
}

/** Refuses what would otherwise be stored as something other than what was sent. */
function requireStorable(value: unknown, path: PropertyKey[]): void {
  const refuse = (message: string) => invalidField(nameOfPath(path, 'body'), message);
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw refuse('This number is too large to keep exactly. Send it as a string');
  }
  if (typeof value === 'string' && /\p{Surrogate}/u.test(value))
    throw refuse('The text is cut in the middle of a character');
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= limits.bodyDepth) throw refuse(`JSON may be nested ${limits.bodyDepth} levels deep`);
  for (const [name, member] of Object.entries(value)) {
    if (name === '__proto__' || /\p{Surrogate}/u.test(name))
      throw refuse('A member has a name that cannot be stored');
    requireStorable(member, [...path, Array.isArray(value) ? Number(name) : name]);
  }
}

export function parseInput<Value>(schema: z.ZodType<Value>, value: unknown, whole: string): Value {
  const parsed = schema.safeParse(value, { ...interpreted, error: messageOf });
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.flatMap((issue): FieldError[] =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          field: nameOfPath([...issue.path, key], whole),
          message: 'This request has no such field',
        }))
      : [{ field: nameOfPath(issue.path, whole), message: issue.message }],
  );
  throw invalidFields(errors.slice(0, reportedErrors));
}

/** Where the schema's own words would not tell a person what to write. */
function messageOf(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'Required';
  if (Number.isNaN(issue.input)) return 'Expected a number';
  if (issue.code === 'invalid_format' && issue.format === 'datetime')
    return 'Expected a time with its zone, such as 2026-12-25T09:00:00+09:00';
  if (issue.code === 'too_small' && issue.origin === 'string' && issue.minimum > 1)
    return `Expected ${issue.minimum} characters or more`;
  return undefined;
}
