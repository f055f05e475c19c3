import type { Language } from '../../contract/primitives.ts';
import type { QueueField } from '../../contract/queues.ts';
import type { UnmetCondition } from '../../contract/runs.ts';
import { labelIn } from '../basics/labels.ts';
import { departmentNameIn } from '../basics/values/departments.ts';
import { Form, type Submitted, understood } from '../policy/form.ts';
import { type Policy, queueOf } from '../policy/policy.ts';
import { departmentFieldsOf } from '../policy/queues.ts';
import type { ApprovalSheet, SheetCondition, SheetField } from './approval-sheet.ts';

/**
 * The amount and the department are printed apart. The other fields follow the queue's order, and undeclared ones come
 * last.
 */
export function sheetFieldsOf(
  item: Submitted,
  policy: Policy,
  language: Language,
): Pick<ApprovalSheet, 'amount' | 'department' | 'fields'> {
  const form = new Form(item, policy);
  const declarationOf = (id: string) => form.declared.find((field) => field.id === id);
  const valueAs = (type: QueueField['type'] | undefined, id: string): SheetField['value'] =>
    readAs(type, form, id, policy.currency) ?? { text: textIn(language, form, id) };

  const given = [...new Set([...form.declared.map(({ id }) => id), ...Object.keys(item.fields)])].filter(
    (id) => form.has(id),
  );
  const searched = queueOf(policy, item.queue)?.search?.amount ?? 'amount';
  const amountId = given.find((id) => id === searched && (form.typeOf(id) ?? 'amount') === 'amount');
  const departmentId = departmentFieldsOf(item, policy).find((id) => form.has(id));
  return {
    amount: amountId ? valueAs('amount', amountId) : undefined,
    department: departmentId && textIn(language, form, departmentId),
    fields: given
      .filter((id) => id !== amountId && id !== departmentId)
      .map((id) => ({
        label: labelIn(language, declarationOf(id)?.label ?? id),
        value: valueAs(form.typeOf(id), id),
      })),
  };
}

/** A round keeps only the option that was chosen, so an operand's label comes from today's form. */
export function sheetConditionOf(
  { field, test, operand }: UnmetCondition,
  { queue }: Pick<Submitted, 'queue'>,
  policy: Policy,
  language: Language,
): SheetCondition {
  const form = new Form({ queue, fields: {} }, policy);
  const label = labelIn(language, form.declared.find(({ id }) => id === field)?.label ?? field);
  if (test === 'present') return { label, test: operand === 'false' ? 'absent' : test, operands: [] };
  const operands = (test === 'in' ? operand.split(',') : [operand]).map((one) => {
    const held = form.holding(field, one);
    return (
      readAs(form.typeOf(field), held, field, policy.currency) ?? { text: textIn(language, held, field) }
    );
  });
  return { label, test, operands };
}

/** Gives nothing for a value that cannot be read for certain, which is then printed as it was typed. */
function readAs(
  type: QueueField['type'] | undefined,
  form: Form,
  id: string,
  currency: string,
): SheetField['value'] | undefined {
  if (type === 'amount' || type === 'number') {
    const amount = understood(form.number(id))?.toFixed();
    return amount ? { amount, currency: type === 'amount' ? currency : undefined } : undefined;
  }
  const day = type === 'date' ? understood(form.day(id)) : undefined;
  if (day) return { day };
  const isTrue = type === 'boolean' ? understood(form.boolean(id)) : undefined;
  return isTrue === undefined ? undefined : { isTrue };
}

/** An option or a standard department by its label, and anything else as it was typed. */
function textIn(language: Language, form: Form, id: string): string {
  const { type, options } = form.declared.find((field) => field.id === id) ?? {};
  const chosen = options && understood(form.text(id));
  const option = options?.find((one) => typeof one !== 'string' && one.id === chosen);
  if (typeof option === 'object' && option.label) return labelIn(language, option.label);
  const value = chosen ?? form.typed(id);
  if (typeof value !== 'string') return JSON.stringify(value);
  return type === 'department' ? departmentNameIn(language, value) : value;
}
