import type { z } from 'zod';
import { faults, fieldFault } from '../../../contract/faults.ts';
import { Rule } from '../../../contract/rules.ts';
import { faultOfIssue } from '../../basics/issue-faults.ts';
import { quote } from '../../basics/values/reading.ts';
import type { PolicyFault } from './policy-faults.ts';

const ruleKeys = new Set(Rule.options.flatMap(({ shape }) => Object.keys(shape)));
const ruleKinds = Rule.options.flatMap(({ shape }) => [...(shape.kind._zod.values ?? [])]);

const shapes: Record<string, string> = {
  array: 'a list, such as [a, b]',
  object: 'keys with values, as in "key: value"',
  record: 'keys with values, as in "key: value"',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

/** A zod issue, reworded for someone who writes YAML. */
export function faultsOfIssue(issue: z.core.$ZodIssue, content: unknown): PolicyFault[] {
  const { path, input } = issue;
  const notOneOf = (given: unknown, values: unknown[]) =>
    fieldFault(
      'not_one_of',
      { choices: values.map(String) },
      `${ownerOf(content, path)}${quote(given)} is not one of ${values.join(', ')}`,
    );
  const fault = faultOfIssue(issue);

  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey(path, key));
  if (input === undefined) return [{ path, ...fieldFault('required') }];
  if (issue.code === 'invalid_value') return [{ path, ...notOneOf(input, issue.values) }];
  if (issue.code === 'invalid_type') {
    const found = input === null ? 'nothing' : quote(input);
    return [
      { path, ...fault, message: `Expected ${shapes[issue.expected] ?? issue.expected}, and found ${found}` },
    ];
  }
  if (issue.code === 'invalid_union' && issue.discriminator) {
    // Without a kind, the schema looks at none of a rule's other keys.
    const rule = input as { kind?: unknown };
    const strangers = Object.keys(rule).filter((key) => !ruleKeys.has(key));
    return [
      ...strangers.map((key) => unknownKey(path.slice(0, -1), key)),
      { path, ...('kind' in rule ? notOneOf(rule.kind, ruleKinds) : fieldFault('required')) },
    ];
  }
  if (issue.message === 'Expected an id')
    return [
      { path, ...fault, message: `${quote(input)} is not an id. Use up to 64 of a-z, 0-9, "-" and "_"` },
    ];
  return [{ path, ...fault }];
}

function unknownKey(path: PropertyKey[], key: string): PolicyFault {
  const fault = /^\d{3}$/.test(key)
    ? fieldFault('yaml_number_commas', `There is no key "${key}" here. ${faults.yaml_number_commas}`)
    : fieldFault('key_unknown', { name: key });
  return { path: [...path, key], ...fault };
}

/** Names the queue, rule or route that a path is in. */
function ownerOf(content: unknown, [list = '', index = '']: PropertyKey[]): string {
  const id = (content as Record<PropertyKey, Record<PropertyKey, { id?: unknown }>>)[list]?.[index]?.id;
  return typeof id === 'string' ? `In "${id}", ` : '';
}
