import type { ItemTrial, TrialItem } from '../../contract/policies.ts';
import { Refusal } from '../basics/refusal.ts';
import type { OwnLocale } from '../directory/locale.ts';
import { checkItem } from '../policy/checks/check-item.ts';
import type { Checked, CheckFacts } from '../policy/checks/finding.ts';
import { requireOwnDepartment } from '../policy/departments.ts';
import { openPolicy } from '../policy/file/open-policy.ts';
import type { PolicyReading } from '../policy/file/read-policy.ts';
import { Form } from '../policy/form.ts';
import type { Locale, Policy } from '../policy/policy.ts';
import { chooseQueue, withOwnDepartment } from '../policy/queues.ts';
import { requiredApprovalsOf } from '../policy/workflows/step-kinds.ts';
import { roundStepsOf } from './round-steps.ts';

/** What filing and submitting an item would come to. Nothing is looked up, so `facts` holds what is known. */
export function tryItem(given: TrialItem, policy: Policy, facts: Omit<CheckFacts, 'willStamp'>): ItemTrial {
  const trial: ItemTrial = { checks: [] };
  try {
    const item = itemOfTrial(given, policy, facts.departments);
    const check = (willStamp: boolean) => checkItem(item, policy, { ...facts, willStamp });
    Object.assign(trial, { queue: item.queue, type: item.type, checks: check(false) });
    const { route, steps, skipped, checks, departmentFields } = roundStepsOf(item, policy, undefined, check);
    requireOwnDepartment(new Form(item, policy), departmentFields, facts.departments ?? []);
    return {
      ...trial,
      checks,
      route: { id: route?.id, stages: steps, skipped, requiredApprovals: requiredApprovalsOf(steps) },
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...trial, refusal: { code: error.code, detail: error.message, errors: error.extras.errors } };
  }
}

export function itemOfTrial(given: TrialItem, policy: Policy, departments: string[] = []): Checked {
  const { title = '', description, source, draft } = given;
  const place = chooseQueue(policy, given);
  return {
    ...place,
    title,
    description,
    fields: withOwnDepartment(source?.fields ?? {}, place, policy, departments),
    attachments: source?.documents?.length ?? 0,
    isStamped: false,
    draft: draft === undefined ? undefined : { version: 1, text: draft },
  };
}

export function policyToTry(
  { sound, digest }: PolicyReading,
  locale: Locale,
  project?: OwnLocale,
): Policy | undefined {
  return (
    sound && openPolicy({ ...locale, version: 1, digest, content: sound.content, selfGrants: [] }, project)
  );
}
