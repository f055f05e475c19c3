import type { Condition, Operand } from '../../contract/conditions.ts';
import type { Fault } from '../../contract/faults.ts';
import type { QueueField } from '../../contract/queues.ts';
import type { FieldError } from '../../contract/refusals.ts';
import type { UnmetCondition } from '../../contract/runs.ts';
import { Refusal } from '../basics/refusal.ts';
import { sizeAgainst } from '../basics/values/money.ts';
import { fold, isSameText, missing, shorten } from '../basics/values/reading.ts';
import { withoutRepeats } from '../basics/without-repeats.ts';
import type { Form } from './form.ts';
import { understood } from './form.ts';

type Ordering = (typeof orderings)[number];
type Test = Ordering | 'eq' | 'ne' | 'in' | 'present';

/** Whether a test holds, with the value as it was read. */
type Result = { holds: boolean; shown: string } | { fault: Fault };

export const orderings = ['gte', 'gt', 'lte', 'lt'] as const;
const tests: Test[] = [...orderings, 'eq', 'ne', 'in', 'present'];
const acceptedOrders: Record<Ordering, number[]> = { gte: [0, 1], gt: [1], lte: [-1, 0], lt: [-1] };

/** Tests only the shape, so that an ambiguous or impossible date is a fault and is not compared as text. */
export function looksLikeDay(operand: unknown): boolean {
  return /^(\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}日?|\d{1,2}[-/.]\d{1,2}[-/.]\d{4})$/.test(fold(String(operand)));
}

export function whyNotMet(conditions: Condition[] | undefined, form: Form): string | undefined {
  const unmet = firstUnmet(conditions, form);
  return unmet && reasonOf(unmet);
}

export function reasonOf({ field, test, operand, value }: UnmetCondition): string {
  return `${field} ${test} ${operand} not met (value: ${value})`;
}

/**
 * Gives the first test that does not hold, or undefined if all do. It refuses where the answer depends on a value that
 * cannot be read, since a guess could skip a stage.
 */
export function firstUnmet(conditions: Condition[] | undefined, form: Form): UnmetCondition | undefined {
  const doubts: FieldError[] = [];
  for (const condition of conditions ?? []) {
    for (const test of tests.filter((name) => condition[name] !== undefined)) {
      const result = resultOf(test, condition, form);
      if ('fault' in result) doubts.push({ field: `source.fields.${condition.field}`, ...result.fault });
      else if (!result.holds)
        return {
          field: condition.field,
          test,
          operand: shorten(String(condition[test]), 100),
          value: result.shown,
        };
    }
  }
  if (doubts.length > 0) throw undetermined(withoutRepeats(doubts));
  return undefined;
}

export function undetermined(errors: FieldError[]): Refusal {
  const doubts = errors.map(({ field, message }) => `${field}: ${message}`).join('; ');
  return new Refusal('route_undetermined', `The route depends on ${doubts}. Correct it, and submit again.`, {
    errors,
  });
}

function resultOf(test: Test, condition: Condition, form: Form): Result {
  const { field } = condition;
  if (test === 'present') {
    return { holds: form.has(field) === condition.present, shown: form.has(field) ? 'present' : 'missing' };
  }
  const operands = [condition[test] ?? []].flat();
  const orders = operands.map((operand) =>
    compare(form, field, operand, { isOrdering: test in acceptedOrders }),
  );
  let shown = 'missing';
  const found: number[] = [];
  for (const order of orders) {
    if ('fault' in order) return order;
    shown = order.shown;
    found.push(order.order);
  }
  if (test === 'ne') return { holds: !found.includes(0), shown };
  const accepted = test === 'eq' || test === 'in' ? [0] : acceptedOrders[test];
  return { holds: found.some((order) => accepted.includes(order)), shown };
}

type Comparison = { order: number; shown: string } | { fault: Fault };

const unequal = { order: Number.NaN, shown: 'missing' };

/** The field's declared type says how both sides are read, or else the operand does. */
function compare(
  form: Form,
  field: string,
  operand: Operand,
  { isOrdering }: { isOrdering: boolean },
): Comparison {
  // An empty required field is a fault here. Otherwise the stage would be skipped, and overriding the failed check
  // would pass the item without it.
  if (!form.has(field) && form.isRequired(field)) return missing;
  const wanted = form.holding(field, operand);
  switch (comparedAs(form.typeOf(field), operand, isOrdering)) {
    case 'date': {
      const [day, bound] = [form.day(field), wanted.day(field) ?? missing];
      if (!day) return isOrdering ? missing : unequal;
      if ('fault' in day) return day;
      return 'fault' in bound ? bound : { order: orderOf(day.value, bound.value), shown: day.value };
    }
    case 'number': {
      // The bound is read as a plain number, so that it may have a fraction that the currency lacks.
      const [number, bound] = [form.number(field) ?? missing, wanted.number(field, 'number') ?? missing];
      if ('fault' in number) return number;
      if ('fault' in bound) return bound;
      const compared = isOrdering ? sizeAgainst(bound.value, number.value, form.typeOf(field)) : number.value;
      return { order: compared.cmp(bound.value), shown: number.value.toFixed() };
    }
    case 'boolean': {
      // An unticked box is often not sent at all.
      const answer = form.boolean(field) ?? { value: false };
      if ('fault' in answer) return answer;
      return {
        order: answer.value === understood(wanted.boolean(field)) ? 0 : 1,
        shown: String(answer.value),
      };
    }
    case 'text': {
      const text = form.text(field);
      if (!text || 'fault' in text) return text ?? unequal;
      const isEqual = isSameText(text.value, understood(wanted.text(field)) ?? '');
      return { order: isEqual ? 0 : 1, shown: shorten(text.value) };
    }
  }
}

function comparedAs(type: QueueField['type'] | undefined, operand: Operand, isOrdering: boolean) {
  if (type === 'amount' || type === 'number') return 'number';
  if (type === 'date' || (looksLikeDay(operand) && (isOrdering || !type))) return 'date';
  if (isOrdering || (!type && typeof operand === 'number')) return 'number';
  return type === 'boolean' || typeof operand === 'boolean' ? 'boolean' : 'text';
}

function orderOf(one: string, other: string): number {
  if (one === other) return 0;
  return one < other ? -1 : 1;
}
