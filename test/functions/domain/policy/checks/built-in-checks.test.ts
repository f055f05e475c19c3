import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Check } from '../../../../../functions/contract/rules.ts';
import { openPolicy } from '../../../../../functions/domain/policy/file/open-policy.ts';
import { findingsOf, policyOf, tryOn } from '../trying.ts';

const fields = [
  { id: 'price', type: 'amount' },
  { id: 'count', type: 'number' },
  { id: 'day', type: 'date' },
  { id: 'urgent', type: 'boolean' },
  { id: 'size', type: 'select', options: ['S', { id: 'l', label: { ja: '大' } }] },
  { id: 'note', type: 'text' },
  { id: 'section', type: 'department' },
];
const withFields = (...more) => policyOf({ queues: [{ id: 'q', fields: [...fields, ...more] }] });
const policy = await withFields();

describe("a queue's fields", () => {
  it('are read by their types, and others are let be', () => {
    const typed = { price: '５千円', count: '2', day: '2026/1/5', urgent: 'はい', size: '大', other: [1] };
    expect(tryOn(policy, typed).checks).toEqual([]);
  });

  it.each([
    ['price', '1.000'],
    ['count', 'two'],
    ['day', '03/04/2026'],
    ['urgent', 'maybe'],
    ['size', 'XL'],
    ['note', ['a']],
  ])('fail with %s: %j, and name it', (id, value) => {
    const message = expect.stringContaining(`${id}: ${JSON.stringify(value)}`);
    expect(tryOn(policy, { [id]: value }).checks).toMatchObject([
      { policyId: 'policy.fields', result: 'fail', blocking: true, message, evidence: { fields: [id] } },
    ]);
  });

  it('fail where a required one is empty', async () => {
    const strict = await withFields({ id: 'why', type: 'longText', required: true });
    expect(tryOn(strict, { why: ' ' }).checks).toMatchObject([{ evidence: { fields: ['why'] } }]);
  });
});

describe('another currency', () => {
  it.each([
    [{ price: '$5' }, 'price', 'USD'],
    [{ amount: 'Rp 5.000' }, 'amount', 'IDR'],
    [{ price: 5, currency: ' ｕｓｄ' }, 'price', 'USD'],
    [{ price: '¥5', currency: 'dollars' }, 'price', '"dollars"'],
  ])('in %j fails one blocking check', (typed, field, currency) => {
    expect(tryOn(policy, typed).checks).toMatchObject([
      { policyId: 'policy.currency', blocking: true, evidence: { field, currency, expected: 'JPY' } },
    ]);
  });

  it("is not found in the project's own, in a count, or in the label of an option", async () => {
    expect(tryOn(policy, { price: '¥5', currency: '日本円' }).checks).toEqual([]);
    expect(tryOn(policy, { count: 5, currency: 'USD' }).checks).toEqual([]);
    const listed = await withFields({
      id: 'currency',
      type: 'select',
      options: [{ id: 'JPY', label: 'Japanese yen' }],
    });
    expect(tryOn(listed, { price: 5, currency: 'Japanese yen' }).checks).toEqual([]);
  });
});

it("a department that is not the requester's warns", () => {
  const from = (section, ...departments) =>
    findingsOf(tryOn(policy, { section }, { facts: { departments } }));
  expect(from('legal', 'sales')).toEqual({ 'policy.department': 'warn' });
  expect([from('ＳＡＬＥＳ', 'sales'), from('', 'sales'), from('legal')]).toEqual([{}, {}, {}]);
});

it('a stored policy that cannot be read gives one check, which no override passes', () => {
  const broken = openPolicy({ ...policy, content: { rules: [{ id: 'a', kind: 'gone' }] } });
  expect(tryOn(broken, {}).checks).toMatchObject([
    { policyId: 'policy.invalid', result: 'fail', blocking: true, overrideOutcome: 'refused' },
  ]);
});

it('any JSON in any field gives checks that fit the contract', async () => {
  const ids = [...fields.map(({ id }) => id), 'currency'];
  const rules = ids.flatMap((field) => [
    { id: `${field}.1`, kind: 'amount', field, max: 1 },
    { id: `${field}.2`, kind: 'date', field, before: 'day' },
    { id: `${field}.3`, kind: 'pattern', field, pattern: '.' },
    { id: `${field}.4`, kind: 'stampDuty', documentField: field },
  ]);
  const strict = await policyOf({ queues: [{ id: 'q', fields }], rules });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 }));
  const property = fc.property(fc.dictionary(fc.constantFrom(...ids), value), (typed) => {
    expect(Check.array().parse(tryOn(strict, typed).checks).length).toBeGreaterThanOrEqual(rules.length);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
