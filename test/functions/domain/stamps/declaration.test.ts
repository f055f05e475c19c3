import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { openPolicy } from '../../../../functions/domain/policy/file/open-policy.ts';
import { blankPolicy } from '../../../../functions/domain/policy/policy.ts';
import { declarationFor } from '../../../../functions/domain/stamps/declaration.ts';
import { afterFiling, refusalOf, step, underReview } from '../builders.ts';

const locale = { currency: 'IDR', timezone: 'Asia/Jakarta', language: 'en' } as const;
const policyOf = (content) => openPolicy({ ...blankPolicy(locale), version: 1, content });
const withRules = (...rules) =>
  policyOf({ rules: rules.map((rule, index) => ({ id: `duty${index}`, kind: 'stampDuty', ...rule })) });
const item = await underReview([step('sign', 'manager'), step('meterai', 'finance')]);
const typeOf = (policy, changes = {}, request = {}) =>
  declarationFor({ ...item, ...changes }, policy, request, afterFiling).documentType;

it("declares the Indonesian template's receipts as receipts, and its contracts as agreements", () => {
  const policy = policyOf(parse(readFileSync('templates/business-indonesia-vendor-contracts.yaml', 'utf8')));
  expect(['vendor-receipts', 'vendor-contracts'].map((queue) => typeOf(policy, { queue }))).toEqual([
    '4a',
    '3',
  ]);
});

it.each([
  ['agreement', '3'],
  ['statement', '3'],
  ['deed', '2'],
  ['receipt', '4a'],
  ['debtSettlement', '4b'],
  ['other', '2'],
])('declares %s as %s, by the rule or by the field that it reads', (document, code) => {
  expect(typeOf(withRules({ document }))).toBe(code);
  for (const documentField of ['kind', 'documentType'])
    expect(typeOf(withRules({ documentField }), { fields: { [documentField]: document } })).toBe(code);
});

it('takes a code that the stamper or the item gives before the rule', () => {
  const policy = withRules({ document: 'agreement' });
  expect(typeOf(policy, { fields: { documentType: '2' } })).toBe('2');
  expect(typeOf(policy, { fields: { documentType: '2' } }, { documentType: '4b' })).toBe('4b');
});

it.each([
  ["the rule's field is empty", withRules({ documentField: 'kind' })],
  ['two rules disagree', withRules({ document: 'receipt' }, { document: 'deed' })],
  ['the policy cannot be read', policyOf({ rules: 'broken' })],
])('asks for the type where %s', (_, policy) => {
  expect(refusalOf(() => typeOf(policy))?.extras.errors).toMatchObject([{ field: 'documentType' }]);
  expect(typeOf(policy, {}, { documentType: '4a' })).toBe('4a');
});
