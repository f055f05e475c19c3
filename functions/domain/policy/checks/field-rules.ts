import type { Check, RuleOf } from '../../../contract/rules.ts';
import { readAmount } from '../../basics/values/amounts.ts';
import { companySpelling } from '../../basics/values/company-names.ts';
import { dayOf, daysBetween } from '../../basics/values/dates.ts';
import { sizeAgainst } from '../../basics/values/money.ts';
import { shorten } from '../../basics/values/reading.ts';
import type { Submitted } from '../form.ts';
import { Form, understood } from '../form.ts';
import type { Policy } from '../policy.ts';
import { covers } from '../policy.ts';
import type { CheckInput, Finding } from './finding.ts';
import { nothingIn, unreadable } from './finding.ts';
import { compilePattern } from './patterns.ts';

export function checkRequired({ fields }: RuleOf<'required'>, { form }: CheckInput): Finding {
  const missing = fields.filter((id) => !form.has(id));
  if (missing.length > 0)
    return { verdict: 'breach', message: `Missing: ${missing.join(', ')}.`, evidence: { missing } };
  return { verdict: 'pass', message: 'All are filled in.', evidence: { missing } };
}

export function checkThreshold(rule: RuleOf<'threshold'>, { form, policy }: CheckInput): Finding {
  const { field } = rule;
  const reading = form.number(field);
  if (!reading || 'fault' in reading) {
    // A missing or unreadable value might be above `secondApproverAbove`, so it needs the second approver.
    const needsSecondApprover = rule.secondApproverAbove === undefined ? undefined : true;
    return { ...(reading ? unreadable(field, reading) : nothingIn(field)), needsSecondApprover };
  }

  const { value } = reading;
  const lines = (['min', 'max', 'secondApproverAbove', 'warnAbove'] as const).flatMap((name) => {
    const bound = understood(readAmount(rule[name], policy.currency))?.number;
    const isCrossed =
      bound && (name === 'min' ? value.lt(bound) : sizeAgainst(bound, value, form.typeOf(field)).gt(bound));
    return isCrossed ? [{ name, threshold: bound.toFixed() }] : [];
  });
  const evidence = { field, value: value.toFixed() };
  const [worst] = lines;
  if (!worst) return { verdict: 'pass', message: `${field} is within its limits.`, evidence };

  const needsSecondApprover = lines.some(({ name }) => name === 'secondApproverAbove') || undefined;
  const above = value.lt(0) && value.lte(worst.threshold) ? 'in size above' : 'above';
  return {
    verdict: worst.name === 'min' || worst.name === 'max' ? 'breach' : 'warn',
    message: `${field} is ${evidence.value}, ${worst.name === 'min' ? 'below' : above} ${worst.threshold} (${worst.name}).`,
    evidence: { ...evidence, crossed: worst.name, threshold: worst.threshold },
    needsSecondApprover,
  };
}

export function checkDate(rule: RuleOf<'date'>, { form, policy, facts }: CheckInput): Finding {
  const { field, before, notInPast, minLeadDays = -Infinity, maxLeadDays = Infinity } = rule;
  const [reading, other] = [form.day(field), before ? form.day(before) : undefined];
  if (!reading) return nothingIn(field);
  if ('fault' in reading) return unreadable(field, reading);
  if (before && other && 'fault' in other) return unreadable(before, other);

  const { timezone } = policy;
  const leadDays = daysBetween(dayOf(facts.now, timezone), reading.value);
  const latest = understood(other);
  const breach = [
    notInPast && leadDays < 0 && 'is in the past',
    leadDays < minLeadDays && `is before the earliest day allowed (minLeadDays ${minLeadDays})`,
    leadDays > maxLeadDays && `is after the latest day allowed (maxLeadDays ${maxLeadDays})`,
    latest && latest < reading.value && `is after ${before} (${latest})`,
  ].find(Boolean);
  return {
    verdict: breach ? 'breach' : 'pass',
    message: `${field} (${reading.value}) ${breach || 'is in range'}.`,
    evidence: { field, value: reading.value, leadDays, timezone },
  };
}

export function checkPattern({ field, pattern }: RuleOf<'pattern'>, { form }: CheckInput): Finding {
  const reading = form.text(field);
  if (!reading) return nothingIn(field);
  if ('fault' in reading) return unreadable(field, reading);
  const matches = compilePattern(pattern).matches(reading.value);
  return {
    verdict: matches ? 'pass' : 'breach',
    message: `${field} ${matches ? 'has' : 'does not have'} the expected form.`,
    evidence: { field, value: shorten(reading.value), pattern },
  };
}

export function checkUnique({ id, fields }: RuleOf<'unique'>, { form, facts }: CheckInput): Finding {
  for (const field of fields) {
    const reading = form.canonical(field);
    if (!reading) return nothingIn(field);
    if ('fault' in reading) return unreadable(field, reading);
  }
  const duplicateOf = facts.duplicates?.[id];
  if (duplicateOf) {
    const message = duplicateMessage(fields);
    return { verdict: 'breach', message, evidence: { fields, duplicateOf } };
  }
  if (facts.uniqueGaps?.unread.includes(fieldSetOf(fields))) {
    const message = `Earlier items are still being compared by ${fields.join(' and ')}. This clears by itself: try again in a few minutes.`;
    return { verdict: 'breach', message, evidence: { fields, catchingUp: true }, isTemporary: true };
  }
  if (facts.uniqueGaps?.unreadable.includes(fieldSetOf(fields))) {
    const message = 'No earlier item is known to have these values, but some could not be compared.';
    return { verdict: 'warn', message, evidence: { fields, someUncompared: true } };
  }
  return { verdict: 'pass', message: 'No earlier item is known to have these values.', evidence: { fields } };
}

/**
 * A stored check never names the duplicate, since not every reader may see it. `other` is given when showing it to one
 * who may.
 */
export function duplicateMessage(fields: string[], other?: Check['duplicate']): string {
  const name = other ? [other.number, `"${other.title}"`].filter(Boolean).join(' ') : 'An earlier request';
  return `${name} has the same ${fields.join(' and ')}.`;
}

/** The key of a set of fields. `unique` rules that name the same fields share their stored values. */
export function fieldSetOf(fields: string[]): string {
  return JSON.stringify(fields.toSorted());
}

export function uniqueRulesOf({ rules }: Policy): RuleOf<'unique'>[] {
  return rules.filter((rule) => rule.kind === 'unique');
}

/** Whether a `unique` rule needs a value that the item has, and that can no longer be read. */
export function hasUnreadableUniqueValue(item: Submitted, policy: Policy): boolean {
  const form = new Form({ queue: item.queue, fields: item.fields }, policy);
  return uniqueRulesOf(policy).some(
    (rule) => covers(rule, item) && rule.fields.some((id) => form.has(id) && !understood(form.canonical(id))),
  );
}

/** For each `unique` rule that the item has values for, a text that its duplicates share. */
export function uniqueValuesOf(item: Submitted, policy: Policy): { ruleId: string; values: string }[] {
  // Tries today's form before the round's own, so that old and new items give the same text for a value.
  const forms = [new Form({ queue: item.queue, fields: item.fields }, policy), new Form(item, policy)];
  return uniqueRulesOf(policy).flatMap((rule) => {
    if (!covers(rule, item)) return [];
    // "INV 001" and "inv-001" are one invoice.
    const bare = (id: string) => {
      const form = forms.find((one) => understood(one.canonical(id)) !== undefined);
      const value = understood(form?.canonical(id));
      const isNumeric = form?.typeOf(id) === 'amount' || form?.typeOf(id) === 'number';
      // ー is a hyphen beside a letter or digit, and a vowel elsewhere.
      return isNumeric || !value ? value : companySpelling(value).replace(/[\s\p{Dash}]|(?<=\w)ー/gu, '');
    };
    const values = rule.fields.toSorted().map((id) => [id, bare(id)]);
    return values.some(([, value]) => value === undefined)
      ? []
      : [{ ruleId: rule.id, values: JSON.stringify(values) }];
  });
}
