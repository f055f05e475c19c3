import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { faults, faultWithMessage, fieldFault } from '../../../functions/contract/faults.ts';
import { PolicyFile } from '../../../functions/contract/policy-file.ts';
import { apiRoutes } from '../../../functions/contract/routes/all.ts';
import { publicRoutes } from '../../../functions/contract/routes/public.ts';
import { parseInput } from '../../../functions/domain/basics/json-input.ts';
import { readPolicyText } from '../../../functions/domain/policy/file/read-policy.ts';
import { faultPhrases } from '../../../web/shared/faults/phrases.ts';

const paramsIn = (sentence) => [...sentence.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name);

describe('the catalogue of faults', () => {
  it('has the same codes as the pages have phrases', () => {
    expect(Object.keys(faultPhrases).sort()).toEqual(Object.keys(faults).sort());
  });

  it.each(Object.entries(faults))('has %s in three languages, with only its parameters', (code, sentence) => {
    const { en, id, ja } = faultPhrases[code];
    expect(new Set([en, id, ja]).size).toBe(3);
    expect(ja).toMatch(/[ぁ-ん]/);
    for (const phrase of [en, id, ja]) {
      expect(phrase).toMatch(/\p{L}/u);
      expect(paramsIn(sentence)).toEqual(expect.arrayContaining(paramsIn(phrase)));
    }
  });

  it('fills a sentence once, so that a value stays as it was typed', () => {
    expect(fieldFault('anchor_not_found', { name: '{{name}} $&' }).message).toBe(
      'The document does not have the text "{{name}} $&"',
    );
  });
});

/** Each schema and check within a schema, with where it is. */
function partsOf(value, at, found = new Map()) {
  if (typeof value !== 'object' || value === null || found.has(value?._zod?.def)) return found;
  const def = value._zod?.def;
  if (def) found.set(def, at);
  const members = def?.type === 'lazy' ? { inner: def.getter() } : (def ?? value);
  for (const [name, member] of Object.entries(members)) partsOf(member, `${at}.${name}`, found);
  return found;
}

/** These checks' issues say all that a code needs. Any other must name its own. */
const plainChecks = ['min_length', 'max_length', 'greater_than', 'less_than', 'number_format', 'overwrite'];
const plainFormats = ['date', 'datetime', 'base64'];

function uncodedIn(parts) {
  const isCoded = ({ error, check, format }) =>
    error
      ? faultWithMessage(error({})) !== undefined
      : !check || plainChecks.includes(check) || plainFormats.includes(format);
  return [...parts].filter(([def]) => !isCoded(def)).map(([, at]) => at);
}

describe("the contract's schemas", () => {
  it('give a code to every pattern and refinement of a request or a policy', () => {
    const routes = Object.entries({ ...apiRoutes, ...publicRoutes });
    const inputs = Object.fromEntries(routes.map(([name, { body, query }]) => [name, { body, query }]));
    const parts = partsOf({ ...inputs, PolicyFile }, '');
    expect([...parts.keys()].filter(({ error }) => error).length).toBeGreaterThan(50);
    expect(uncodedIn(parts)).toEqual([]);
  });

  it.each([
    ['a bare pattern', z.string().regex(/a/)],
    ['a refinement in its own words', z.string().refine(() => true, 'Expected better')],
    ['a refinement of many issues', z.string().superRefine(() => {})],
    ['a format that has no code', z.uuid()],
  ])('would not pass with %s', (_, schema) => {
    expect(uncodedIn(partsOf(z.object({ list: z.array(schema.optional()) }), ''))).toHaveLength(1);
  });
});

function faultsOf(schema, value) {
  try {
    return parseInput(schema, value, 'body');
  } catch (refusal) {
    return refusal.extras.errors;
  }
}

const kinds = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('a') }),
  z.object({ kind: z.literal('b') }),
]);

it.each([
  [z.string(), undefined, 'required', {}, 'Required'],
  [z.string().trim().min(1), ' ', 'required', {}, 'Required'],
  [z.string().min(10), 'short', 'too_short', { min: 10 }, 'Expected 10 characters or more'],
  [z.string().max(2), 'long', 'too_long', { max: 2 }, 'Expected 2 characters at most'],
  [z.string(), null, 'not_text', {}, 'Expected text'],
  [z.coerce.number(), 'x', 'not_a_number', {}, 'Expected a number'],
  [z.int(), 1.5, 'not_a_whole_number', {}, 'Expected a whole number'],
  [z.int().min(1), 0, 'below_minimum', { min: 1 }, 'Expected 1 or more'],
  [z.number().positive(), 0, 'not_above', { min: 0 }, 'Expected more than 0'],
  [z.int().max(9), 10, 'above_maximum', { max: 9 }, 'Expected 9 or less'],
  [z.boolean(), 'yes', 'not_a_boolean', {}, 'Expected true or false'],
  [z.array(z.int()), 1, 'not_a_list', {}, 'Expected a list'],
  [z.array(z.int()).min(1), [], 'too_few', { min: 1 }, 'Expected at least one'],
  [z.array(z.int()).max(2), [1, 2, 3], 'too_many', { max: 2 }, 'Expected 2 entries at most'],
  [z.object({}), [], 'not_an_object', {}, 'Expected an object'],
  [z.strictObject({}), { x: 1 }, 'unknown_field', {}, 'This request has no such field'],
  [z.enum(['a', 'b']), 'c', 'not_one_of', { choices: ['a', 'b'] }, 'Expected one of a, b'],
  [kinds, { kind: 'c' }, 'not_one_of', { choices: ['a', 'b'] }, 'Expected one of a, b'],
  [
    z.record(z.string().max(2), z.int()),
    { long: 1 },
    'too_long',
    { max: 2 },
    'Expected 2 characters at most',
  ],
  [z.iso.datetime(), 'noon', 'not_a_time', {}, faults.not_a_time],
  [z.union([z.int(), z.literal('last')]), 'first', 'invalid', {}, 'This value is not allowed'],
])("says zod's issue %# in plain words, with a code", (schema, value, code, params, message) => {
  expect(faultsOf(schema, value)).toEqual([{ field: expect.any(String), code, params, message }]);
});

it.each([
  ['', 'policy_empty'],
  ['queues: []\nqueues: []', 'yaml_key_repeated'],
  ['access:\n\tfallback: none', 'yaml_tab'],
  ['queues:\n  - id: a\n   name: b', 'yaml_unclosed'],
  ['queues:\n  - id: a\n      name: b', 'yaml_indentation'],
  ['queues: [a\nrules: []', 'yaml_unclosed'],
  ['queues：[]', 'yaml_wide_colon'],
  ['queues: *none', 'yaml_alias'],
  ['queue: []', 'key_unknown'],
  ['queues: 3', 'not_a_list'],
  ['rules: [{ id: a, kind: pattern, field: x, pattern: "(" }]', 'pattern_invalid'],
  ['rules: [{ id: a, kind: threshold, field: x, max: "1.000" }]', 'amount_ambiguous'],
])('gives the policy %j the code %s', async (text, code) => {
  expect((await readPolicyText(text, { currency: 'IDR' })).errors).toMatchObject([{ code }]);
});
