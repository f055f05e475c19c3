import type { z } from 'zod';
import { type Fault, fieldFault } from '../../contract/faults.ts';
import { limits } from '../../contract/limits.ts';
import { interpreted } from '../../contract/primitives.ts';
import type { FieldError } from '../../contract/refusals.ts';
import { faultOfIssue } from './issue-faults.ts';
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
    throw invalidField('body', 'malformed', cause);
  }
}

/** Refuses what would otherwise be stored as something other than what was sent. */
function requireStorable(value: unknown, path: PropertyKey[]): void {
  const refuse = (fault: Fault) => invalidField(nameOfPath(path, 'body'), fault);
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw refuse(fieldFault('number_too_large'));
  }
  if (typeof value === 'string' && /\p{Surrogate}/u.test(value))
    throw refuse(fieldFault('malformed', 'The text is cut in the middle of a character'));
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= limits.bodyDepth)
    throw refuse(fieldFault('malformed', `JSON may be nested ${limits.bodyDepth} levels deep`));
  for (const [name, member] of Object.entries(value)) {
    if (name === '__proto__' || /\p{Surrogate}/u.test(name))
      throw refuse(fieldFault('malformed', 'A member has a name that cannot be stored'));
    requireStorable(member, [...path, Array.isArray(value) ? Number(name) : name]);
  }
}

export function parseInput<Value>(schema: z.ZodType<Value>, value: unknown, whole: string): Value {
  const parsed = schema.safeParse(value, { ...interpreted, reportInput: true });
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.flatMap((issue): FieldError[] => {
    const paths =
      issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
    return paths.map((path) => ({ field: nameOfPath(path, whole), ...faultOfIssue(issue) }));
  });
  throw invalidFields(errors.slice(0, reportedErrors));
}
