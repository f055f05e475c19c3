import type { Labels } from '../../../contract/primitives.ts';
import type { Check, Rule } from '../../../contract/rules.ts';
import { labelsOf } from '../../basics/labels.ts';
import { Form } from '../form.ts';
import type { Policy } from '../policy.ts';
import { covers } from '../policy.ts';
import { builtInChecks, policyInvalid } from './built-in-checks.ts';
import { checkAttachments, checkPhrases, checkStampDuty } from './document-rules.ts';
import { checkDate, checkPattern, checkRequired, checkThreshold, checkUnique } from './field-rules.ts';
import type { Checked, CheckFacts, CheckInput, Finding } from './finding.ts';

const defaultLabels: Record<Exclude<Rule['kind'], 'amount'>, Labels> = {
  required: { en: 'Required fields', id: 'Isian wajib', ja: '必須項目' },
  threshold: { en: 'Limit', id: 'Batas nilai', ja: '上限' },
  date: { en: 'Date', id: 'Tanggal', ja: '日付' },
  attachment: { en: 'Attachments', id: 'Lampiran', ja: '添付書類' },
  forbiddenPhrases: { en: 'Forbidden phrases', id: 'Frasa terlarang', ja: '禁止表現' },
  unique: { en: 'No duplicate', id: 'Tidak ganda', ja: '重複なし' },
  pattern: { en: 'Format', id: 'Format', ja: '形式' },
  stampDuty: { en: 'Stamp duty', id: 'Bea meterai', ja: '印紙税' },
};

export function checkItem(item: Checked, policy: Policy, facts: CheckFacts): Check[] {
  const policyDigest = policy.digest;
  if (policy.fault)
    return [{ ...policyInvalid(`The stored policy cannot be read (${policy.fault}).`), policyDigest }];
  if (policy.version === 0) return [];
  const input = { item, policy, facts, form: new Form(item, policy) };

  const ruled = policy.rules
    .filter((rule) => covers(rule, item))
    .map((rule) => {
      const { verdict, isTemporary, ...finding } = findingOf(rule, input);
      const results = {
        pass: 'pass',
        warn: 'warn',
        breach: rule.severity ?? 'fail',
        unreadable: 'fail',
      } as const;
      return {
        policyId: rule.id,
        label: rule.label
          ? labelsOf(rule.label)
          : defaultLabels[rule.kind === 'amount' ? 'threshold' : rule.kind],
        result: results[verdict],
        blocking: rule.blocking ?? rule.severity !== 'warn',
        ...finding,
        overrideOutcome: isTemporary ? ('refused' as const) : rule.overrideOutcome,
        draftVersion: item.draft?.version,
      };
    });
  return [...builtInChecks(input), ...ruled].map((check) => ({ ...check, policyDigest }));
}

function findingOf(rule: Rule, input: CheckInput): Finding {
  switch (rule.kind) {
    case 'required':
      return checkRequired(rule, input);
    case 'threshold':
    case 'amount':
      return checkThreshold(rule, input);
    case 'date':
      return checkDate(rule, input);
    case 'attachment':
      return checkAttachments(rule, input);
    case 'forbiddenPhrases':
      return checkPhrases(rule, input);
    case 'unique':
      return checkUnique(rule, input);
    case 'pattern':
      return checkPattern(rule, input);
    case 'stampDuty':
      return checkStampDuty(rule, input);
  }
}
