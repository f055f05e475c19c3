import { limits } from '../../../contract/limits.ts';
import type { ItemDetails } from '../../../contract/lists.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { Check } from '../../../contract/rules.ts';
import { shorten } from '../../basics/values/reading.ts';
import type { Item } from '../../items/item.ts';
import { Form, readingsOf } from '../../policy/form.ts';
import type { Policy } from '../../policy/policy.ts';
import { cardOf, isPast } from './card.ts';
import { searchedFieldsOf } from './search-facts.ts';

export function detailsOf(item: Item, policy: Policy, now: Instant): ItemDetails {
  const form = new Form(item, policy);
  const ids = shortFieldsOf(item, form, policy);
  const withResult = (wanted: Check['result']) => item.checks.filter(({ result }) => result === wanted);
  const [passed, warned, failed] = [withResult('pass'), withResult('warn'), withResult('fail')];
  return {
    overdue: isPast(cardOf(item).dueAt, now),
    fields: Object.fromEntries(
      ids.map((id) => [id, shorten(String(form.typed(id)), limits.detailCharacters)]),
    ),
    readings: Object.fromEntries(Object.entries(readingsOf(form)).filter(([id]) => ids.includes(id))),
    checks: { pass: passed.length, warn: warned.length, fail: failed.length },
    findings: [...failed.toSorted((one, other) => Number(other.blocking) - Number(one.blocking)), ...warned]
      .slice(0, limits.detailFindings)
      .map(({ policyId, label, result, blocking }) => ({ policyId, label, result, blocking })),
  };
}

/** The amount and the currency come first, so that the limit never cuts off an amount that could not be read. */
function shortFieldsOf({ queue, fields }: Item, form: Form, policy: Policy): string[] {
  const { amount } = searchedFieldsOf(policy, queue);
  const ids = new Set([amount, 'currency', ...form.declared.map(({ id }) => id), ...Object.keys(fields)]);
  const isShort = (id: string) => form.typeOf(id) !== 'longText' && typeof form.typed(id) !== 'object';
  return [...ids]
    .filter((id) => id.length <= limits.detailCharacters && form.has(id) && isShort(id))
    .slice(0, limits.detailFields);
}
