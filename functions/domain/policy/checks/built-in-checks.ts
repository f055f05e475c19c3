import type { Check } from '../../../contract/rules.ts';
import { shorten } from '../../basics/values/reading.ts';
import { namesOwnDepartment } from '../departments.ts';
import { faultsOfForm, understood } from '../form.ts';
import { covers } from '../policy.ts';
import { departmentFieldsOf } from '../queues.ts';
import type { CheckInput } from './finding.ts';

type BuiltIn = Omit<Check, 'policyDigest'>;

export function policyInvalid(message: string): BuiltIn {
  return {
    policyId: 'policy.invalid',
    label: { en: 'The policy can be read', id: 'Kebijakan dapat dibaca', ja: 'ポリシーの読み込み' },
    result: 'fail',
    blocking: true,
    message,
    evidence: {},
    overrideOutcome: 'refused',
  };
}

/** Each built-in check is listed only when it finds a problem. */
export function builtInChecks(input: CheckInput): BuiltIn[] {
  return [...checkCurrency(input), ...checkDeclaredFields(input), ...checkDepartment(input)];
}

function checkCurrency({ item, form, policy }: CheckInput): BuiltIn[] {
  const compared = policy.rules.flatMap((rule) =>
    covers(rule, item) && (rule.kind === 'threshold' || rule.kind === 'amount') ? [rule.field] : [],
  );
  const declared = form.declared.filter(({ type }) => type === 'amount').map(({ id }) => id);
  const field = ['amount', ...declared, ...compared].find((id) => form.has(id) && form.foreignCurrencyOf(id));
  const currency = field && form.foreignCurrencyOf(field);
  if (!field || !currency) return [];
  return [
    {
      policyId: 'policy.currency',
      label: { en: "The project's currency", id: 'Mata uang proyek', ja: 'プロジェクトの通貨' },
      result: 'fail',
      blocking: true,
      message: `${field} is in ${currency}, and the project's currency is ${policy.currency}.`,
      evidence: { field, currency, expected: policy.currency },
    },
  ];
}

function checkDeclaredFields({ form }: CheckInput): BuiltIn[] {
  // An amount in another currency is left out, since `checkCurrency` reports it.
  const faults = faultsOfForm(form).filter(
    ({ id }) => !(form.typeOf(id) === 'amount' && form.foreignCurrencyOf(id)),
  );
  if (faults.length === 0) return [];
  return [
    {
      policyId: 'policy.fields',
      label: { en: "The queue's fields", id: 'Isian antrean', ja: '入力項目' },
      result: 'fail',
      blocking: true,
      message: shorten(faults.map(({ id, fault }) => `${id}: ${fault.message}.`).join(' '), 2000),
      evidence: { fields: faults.map(({ id }) => id) },
      faults: faults.slice(0, 10).map(({ id, fault }) => ({ field: `source.fields.${id}`, ...fault })),
    },
  ];
}

function checkDepartment({ item, form, policy, facts: { departments = [] } }: CheckInput): BuiltIn[] {
  const namedIn = (id: string) => understood(form.canonical(id));

  const field = departmentFieldsOf(item, policy).find(
    (id) => namedIn(id) && !form.takesAnyDepartment(id) && !namesOwnDepartment(form, id, departments),
  );
  if (!field || departments.length === 0) return [];
  const value = shorten(namedIn(field) ?? '');
  return [
    {
      policyId: 'policy.department',
      label: { en: "The requester's department", id: 'Departemen pemohon', ja: '申請者の所属部署' },
      result: 'warn',
      blocking: false,
      message: `${field} is ${value}, and the requester is in ${departments.join(', ')}.`,
      evidence: { field, value, departments },
    },
  ];
}
