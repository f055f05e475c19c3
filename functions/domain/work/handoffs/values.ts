import Big from 'big.js';
import { fieldFault } from '../../../contract/faults.ts';
import type { HandoffValue } from '../../../contract/handoffs.ts';
import type { Fields } from '../../../contract/items.ts';
import { canonicalJson } from '../../../evidence/encoding.ts';
import { invalidFields } from '../../basics/refusal.ts';
import { readAmount, readCurrency } from '../../basics/values/amounts.ts';
import { readDay } from '../../basics/values/dates.ts';
import { readAsKind } from '../../basics/values/money.ts';
import {
  fieldOf,
  isBlank,
  isSameText,
  missing,
  quote,
  type Reading,
  readBoolean,
  readChoice,
  readText,
} from '../../basics/values/reading.ts';
import type { Item } from '../../items/item.ts';
import { type Policy, queueOf } from '../../policy/policy.ts';

/** How a field is read. An amount that names no currency is in `currency`. */
type Shape = Omit<HandoffValue, 'value'>;

/** The item's values, each in the one spelling of its type. */
export function approvedValuesOf(item: Item, fields: string[], policy: Policy): HandoffValue[] {
  const readings = fields.map((field) =>
    readApproved(shapeOf(field, item, policy), item.fields, policy.timezone),
  );
  const faults = readings.flatMap((reading, index) =>
    'fault' in reading
      ? { field: `fields[${index}]`, ...reading.fault, message: `${fields[index]}: ${reading.fault.message}` }
      : [],
  );
  if (faults.length > 0) throw invalidFields(faults);
  const values = readings.flatMap((reading) => ('value' in reading ? reading.value : []));
  return values.filter(({ field }, index) => fields.indexOf(field) === index);
}

/** What a destination holds for an approved value. */
export function readReported(
  approved: HandoffValue,
  reported: Fields,
  timeZone: string,
): Reading<HandoffValue> {
  // A value that comes back exactly as Paraf sent it is not parsed, since one such as "1.125" would be ambiguous.
  const isEcho = fieldOf(reported, approved.field) === approved.value;
  const currency = fieldOf(reported, 'currency');
  const keepsCurrency =
    !approved.currency || isBlank(currency) || readCurrency(String(currency)) === approved.currency;
  return isEcho && keepsCurrency ? { value: approved } : readValue(approved, reported, timeZone);
}

export function isSameValue(one: HandoffValue, other: HandoffValue): boolean {
  if (one.type === 'text') return isSameText(String(one.value), String(other.value));
  const spellingOf = ({ value, currency }: HandoffValue) => canonicalJson({ currency, value });
  return spellingOf(one) === spellingOf(other);
}

/** An amount with its currency, and any other value as it is. */
export function shownAs({ value, currency }: HandoffValue): unknown {
  return currency ? `${value} ${currency}` : value;
}

function shapeOf(field: string, item: Item, policy: Policy): Shape {
  const queue = queueOf(policy, item.queue);
  const declared = queue?.fields?.find(({ id }) => id === field);
  if (declared?.options) return { field, type: 'select', options: declared.options };
  const { amount = 'amount', date = 'date' } = queue?.search ?? {};
  const bySearch = (field === amount && 'amount') || (field === date && 'date') || undefined;
  const type = declared?.type ?? bySearch ?? typeOf(fieldOf(item.fields, field));
  if (type === 'amount') return { field, type, currency: policy.currency };
  return { field, type: type === 'longText' || type === 'department' ? 'text' : type };
}

/** Digits in text stay text, so that an account number keeps its zeros. */
function typeOf(value: unknown): HandoffValue['type'] {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'boolean') return 'boolean';
  return typeof value === 'object' ? 'json' : 'text';
}

/** An amount with doubtful decimals is refused here, even if an approver overrode its check. */
function readApproved(shape: Shape, fields: Fields, timeZone: string): Reading<HandoffValue> {
  const reading = readValue(shape, fields, timeZone);
  if ('fault' in reading || !reading.value.currency) return reading;
  const amount = { number: new Big(String(reading.value.value)) };
  const sum = readAsKind('amount', fieldOf(fields, shape.field), amount, reading.value.currency);
  return 'fault' in sum ? sum : reading;
}

function readValue(shape: Shape, fields: Fields, timeZone: string): Reading<HandoffValue> {
  const given = fieldOf(fields, shape.field);
  if (isBlank(given)) return missing;
  const shaped = (reading: Reading<unknown>) =>
    'fault' in reading ? reading : { value: { ...shape, value: reading.value } };
  switch (shape.type) {
    case 'amount':
    case 'number':
      return readDecimal(shape, fields);
    case 'date':
      return shaped(readDay(given, timeZone));
    case 'boolean':
      return shaped(readBoolean(given));
    case 'select':
      return shaped(readChoice(given, shape.options ?? []));
    case 'json':
      return shaped({ value: given });
    case 'text': {
      // The text is only trimmed, and not normalised, because a bank transfer needs its half-width katakana.
      const text = readText(given);
      return shaped('fault' in text ? text : { value: String(given).trim() });
    }
  }
}

/** An amount's currency comes from its own sign, or from the field `currency`. */
function readDecimal(shape: Shape, fields: Fields): Reading<HandoffValue> {
  const given = fieldOf(fields, shape.field);
  const written = shape.type === 'amount' ? fieldOf(fields, 'currency') : undefined;
  const stated = isBlank(written) ? undefined : readCurrency(String(written));
  if (!isBlank(written) && !stated)
    return { fault: fieldFault('not_a_currency', `${quote(written)} is not a currency`) };

  const amount = readAmount(given, stated ?? shape.currency ?? '');
  if ('fault' in amount) return amount;
  const { number, currency = stated ?? shape.currency } = amount.value;
  if (stated && currency !== stated)
    return {
      fault: fieldFault(
        'other_currency',
        { currency: stated },
        `${quote(given)} is in ${currency}, and not in ${stated}`,
      ),
    };
  return { value: { ...shape, value: number.toFixed(), currency: shape.currency && currency } };
}
