import type { z } from 'zod';
import { PolicyFile } from '../../../contract/policy-file.ts';
import { readDay } from '../../basics/values/dates.ts';
import { readBoolean, tidy } from '../../basics/values/reading.ts';
import { understood } from '../form.ts';

type Issue = z.core.$ZodIssue;
type Holder = Record<PropertyKey, unknown>;

/**
 * YAML gives a value its type by its looks, so 04 and ７２ are text, and a department 101 is a number. This gives such
 * values the type that their keys take, in place.
 */
export function retype(content: unknown): void {
  const issues = PolicyFile.safeParse(content).error?.issues ?? [];
  for (const issue of issues.flatMap(withinUnions)) {
    const holder = issue.path.slice(0, -1).reduce((outer, key) => (outer as Holder)?.[key], content);
    const key = issue.path.at(-1);
    if (!holder || key === undefined) continue;
    const meant = meantBy((holder as Holder)[key], issue);
    if (meant !== undefined) (holder as Holder)[key] = meant;
  }
}

function withinUnions(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  return issue.errors.flat().map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }));
}

function meantBy(written: unknown, issue: Issue): unknown {
  if (issue.code === 'invalid_format' && issue.format === 'date')
    // An instant's day would depend on a time zone.
    return String(written).includes(':') ? undefined : understood(readDay(written, 'UTC'));
  if (issue.code === 'invalid_value') return issue.values.find((value) => value === numberIn(written));
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.expected === 'number') return numberIn(written);
  if (issue.expected === 'boolean') return understood(readBoolean(written));
  return issue.expected === 'string' && Number.isSafeInteger(written) ? String(written) : undefined;
}

function numberIn(written: unknown): number | undefined {
  const text = typeof written === 'string' ? tidy(written) : '';
  return /^-?\d{1,9}(\.\d{1,2})?$/.test(text) ? Number(text) : undefined;
}
