import type { z } from 'zod';
import { type Fault, faultWithMessage, fieldFault } from '../../contract/faults.ts';

type Issue = z.core.$ZodIssue;

const typeFaults = {
  string: 'not_text',
  number: 'not_a_number',
  int: 'not_a_whole_number',
  boolean: 'not_a_boolean',
  array: 'not_a_list',
  object: 'not_an_object',
  record: 'not_an_object',
} as const;

const formatFaults = { date: 'not_a_date', datetime: 'not_a_time', base64: 'malformed' } as const;

/** One of zod's issues as a fault of the catalogue. Parse with `reportInput`, or every value looks missing. */
export function faultOfIssue(issue: Issue): Fault {
  const own = faultWithMessage(issue.message);
  if (own) return own;
  if (issue.input === undefined) return fieldFault('required');
  switch (issue.code) {
    case 'invalid_type':
      return fieldFault(typeFaults[issue.expected as keyof typeof typeFaults] ?? 'invalid');
    case 'invalid_format':
      return fieldFault(formatFaults[issue.format as keyof typeof formatFaults] ?? 'invalid');
    case 'too_small':
      return tooSmall(issue);
    case 'too_big':
      return tooBig(issue);
    case 'invalid_value':
      return fieldFault('not_one_of', { choices: issue.values.map(String) });
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? fieldFault('not_one_of', { choices: issue.options.map(String) })
        : fieldFault('invalid');
    case 'invalid_key':
    case 'invalid_element':
      return issue.issues[0] ? faultOfIssue(issue.issues[0]) : fieldFault('invalid');
    case 'unrecognized_keys':
      return fieldFault('unknown_field');
    case 'not_multiple_of':
    case 'custom':
      return fieldFault('invalid');
  }
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Fault {
  const min = Number(minimum);
  if (origin === 'string') return min > 1 ? fieldFault('too_short', { min }) : fieldFault('required');
  if (origin === 'array')
    return fieldFault('too_few', { min }, min === 1 ? 'Expected at least one' : undefined);
  return fieldFault(inclusive ? 'below_minimum' : 'not_above', { min });
}

function tooBig({ origin, maximum }: z.core.$ZodIssueTooBig): Fault {
  const max = Number(maximum);
  if (origin === 'string') return fieldFault('too_long', { max });
  return fieldFault(origin === 'array' ? 'too_many' : 'above_maximum', { max });
}
