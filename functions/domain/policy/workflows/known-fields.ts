import type { Condition } from '../../../contract/conditions.ts';
import { fieldFault } from '../../../contract/faults.ts';
import type { Step } from '../../../contract/steps.ts';
import { invalidFields } from '../../basics/refusal.ts';
import type { Policy } from '../policy.ts';

/**
 * A condition on a misspelt field would skip its step for every item. Nothing is checked where no queue declares
 * fields, since items may then have any.
 */
export function requireKnownFields(steps: Step[], { queues, rules }: Pick<Policy, 'queues' | 'rules'>): void {
  const declared = queues.flatMap(({ fields = [] }) => fields.map(({ id }) => id));
  if (declared.length === 0) return;
  const known = [...declared, ...rules.flatMap((rule) => (rule.kind === 'required' ? rule.fields : []))];

  const errors = steps.flatMap((step, index) => {
    const { when, audiences, escalation } = step;
    const { edges = [], outputs = [] } = step.kind === 'work' ? step : {};
    const unknown = (member: string, id: string | undefined, also: string[] = []) =>
      id === undefined || known.includes(id) || also.includes(id)
        ? []
        : [
            {
              field: `steps[${index}].${member}`,
              ...fieldFault('field_unknown', `No form has the field "${id}"`),
            },
          ];
    const inConditions = (member: string, conditions: Condition[] = [], also?: string[]) =>
      conditions.flatMap(({ field }, at) => unknown(`${member}[${at}].field`, field, also));
    const inAudiences = (member: string, some: Step['audiences'] = []) =>
      some.flatMap((one) => (one.kind === 'role' ? unknown(member, one.departmentField) : []));
    const outputIds = outputs.map(({ id }) => id);
    return [
      ...inConditions('when', when),
      ...edges.flatMap((edge, at) => inConditions(`edges[${at}].when`, edge.when, outputIds)),
      ...inAudiences('audiences', audiences),
      ...inAudiences('escalation', escalation?.to),
    ];
  });
  if (errors.length > 0) throw invalidFields(errors);
}
