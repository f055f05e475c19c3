import { Department } from '../../contract/audiences.ts';
import type { Condition } from '../../contract/conditions.ts';
import { fieldFault } from '../../contract/faults.ts';
import type { UncheckedStep } from '../../contract/steps.ts';
import { Refusal } from '../basics/refusal.ts';
import { standardDepartmentOf } from '../basics/values/departments.ts';
import type { Reading } from '../basics/values/reading.ts';
import { fold } from '../basics/values/reading.ts';
import type { Form } from './form.ts';
import { understood } from './form.ts';

/** The department that a field names. A name that is among the `known` ones is taken as typed, and never as a label. */
export function departmentIn(form: Form, id: string, known: string[]): Reading<string> | undefined {
  const reading = form.text(id);
  if (!reading || 'fault' in reading) return reading;
  const typed = fold(String(form.typed(id)));
  const hasOptions = form.declared.some((field) => field.id === id && field.options);
  const named = known.includes(typed) ? typed : (standardDepartmentOf(typed) ?? typed);
  const value = Department.safeParse(hasOptions ? reading.value : named).data;
  return value ? { value } : { fault: fieldFault('invalid', "Expected a department's name") };
}

export function namesOwnDepartment(form: Form, id: string, departments: string[]): boolean {
  const named = understood(departmentIn(form, id, departments));
  return (
    named !== undefined &&
    departments.some((own) => understood(departmentIn(form.holding(id, own), id, departments)) === named)
  );
}

/** The department fields that settle which of the steps are taken, or who acts on them. */
export function departmentFieldsReadBy(
  form: Form,
  conditions: Condition[],
  steps: UncheckedStep[],
): string[] {
  const tested = [...conditions, ...steps.flatMap(({ when = [] }) => when)].map(({ field }) => field);
  const narrowing = steps
    .flatMap(({ audiences, escalation }) => [...audiences, ...(escalation?.to ?? [])])
    .flatMap((audience) => (audience.kind === 'role' && audience.departmentField) || []);
  return [...new Set([...tested.filter((id) => form.typeOf(id) === 'department'), ...narrowing])];
}

/**
 * The fields must name one of the requester's departments. Otherwise they could choose their approver by typing that
 * person's department.
 */
export function requireOwnDepartment(form: Form, fieldIds: string[], departments: string[]): void {
  if (departments.length === 0) return;

  const wrong = fieldIds.find(
    (id) => !form.takesAnyDepartment(id) && !namesOwnDepartment(form, id, departments),
  );
  if (!wrong) return;
  const fault = fieldFault('not_own_department', { choices: departments });
  throw new Refusal('wrong_department', `The route depends on the field ${wrong}. ${fault.message}.`, {
    errors: [{ field: `source.fields.${wrong}`, ...fault }],
    details: { departments },
  });
}
