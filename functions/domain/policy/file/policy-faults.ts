import type { Approvers } from '../../../contract/approvers.ts';
import type { Condition } from '../../../contract/conditions.ts';
import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { ItemType } from '../../../contract/item-kinds.ts';
import { limits } from '../../../contract/limits.ts';
import type { PolicyFile, PolicyRoute, Stage } from '../../../contract/policy-file.ts';
import type { Queue } from '../../../contract/queues.ts';
import type { Rule } from '../../../contract/rules.ts';
import { readAmount } from '../../basics/values/amounts.ts';
import { readDay } from '../../basics/values/dates.ts';
import { isBlank } from '../../basics/values/reading.ts';
import { compilePattern } from '../checks/patterns.ts';
import { looksLikeDay, orderings } from '../conditions.ts';
import { understood } from '../form.ts';
import { covers } from '../policy.ts';
import { numberPrefixOf } from '../queues.ts';
import { audiencesOfApprovers, stepOfStage } from '../stages.ts';
import { faultsOfSteps } from '../workflows/step-faults.ts';

export interface PolicyFault extends Fault {
  path: PropertyKey[];
}

/** The faults that the schema cannot find: repeated ids, unknown references, and options that contradict each other. */
export function faultsOfPolicy(file: PolicyFile, project: { currency?: string }): PolicyFault[] {
  const { queues, rules, routes } = file;
  const currency = project.currency ?? file.currency ?? '';
  const isForeign = file.currency !== undefined && file.currency !== currency;
  return [
    ...faultIf(
      isForeign,
      ['currency'],
      fieldFault(
        'policy_currency',
        { currency },
        `Its amounts are in ${file.currency}, and the project's currency is ${currency}`,
      ),
    ),
    ...repeats(
      'queues',
      'id',
      queues.map(({ id }) => id),
    ),
    ...repeats('queues', 'numberPrefix', queues.map(numberPrefixOf)),
    ...repeats(
      'rules',
      'id',
      rules.map(({ id }) => id),
    ),
    ...repeats(
      'routes',
      'id',
      routes.map(({ id }) => id),
    ),
    ...inEach('queues', queues, queueFaults),
    ...inEach('rules', rules, (rule) => [...unknownQueues(rule, file), ...ruleFaults(rule, currency)]),
    ...excessUniqueRules(rules),
    ...inEach('routes', routes, (route) => [...unknownQueues(route, file), ...routeFaults(route, currency)]),
  ];
}

function faultIf(isWrong: unknown, path: PropertyKey[], fault: Fault): PolicyFault[] {
  return isWrong ? [{ path, ...fault }] : [];
}

export function inEach<Entry>(
  list: string,
  entries: Entry[] | undefined,
  faultsOf: (entry: Entry) => PolicyFault[],
): PolicyFault[] {
  return (entries ?? []).flatMap((entry, index) => faultsOf(entry).map(under([list, index])));
}

export function under(outer: PropertyKey[]): (fault: PolicyFault) => PolicyFault {
  return (fault) => ({ ...fault, path: [...outer, ...fault.path] });
}

function repeats(list: string, member: string, values: string[]): PolicyFault[] {
  return values.flatMap((value, index) =>
    faultIf(
      values.indexOf(value) < index,
      [list, index, member],
      fieldFault('repeated', `An earlier entry has "${value}" too`),
    ),
  );
}

function unknownQueues({ queues }: { queues?: string[] }, file: PolicyFile): PolicyFault[] {
  // A file of rules or routes alone takes items in any queue.
  if (file.queues.length === 0) return [];
  return inEach('queues', queues, (id) =>
    faultIf(!file.queues.some((queue) => queue.id === id), [], fieldFault('queue_unknown', { name: id })),
  );
}

function excessUniqueRules(rules: Rule[]): PolicyFault[] {
  const most = limits.uniqueRules;
  const unique = rules.filter(({ kind }) => kind === 'unique');
  if (unique.length <= most) return [];
  for (const queue of [undefined, ...new Set(unique.flatMap(({ queues = [] }) => queues))]) {
    for (const type of ItemType.options) {
      const excess = unique.filter((rule) => covers(rule, { queue, type }))[most];
      if (!excess) continue;
      const item = `an item of the type ${type}${queue ? ` in ${queue}` : ''}`;
      const message = `At most ${most} unique rules may apply to one item, and more apply to ${item}. Narrow them with queues or types`;
      return [
        {
          path: ['rules', rules.indexOf(excess)],
          ...fieldFault('too_many_unique_rules', { max: most }, message),
        },
      ];
    }
  }
  return [];
}

function queueFaults({ fields = [], readers }: Queue): PolicyFault[] {
  return [
    ...approverFaults(['readers'], readers),
    ...faultIf(readers?.chosen, ['readers', 'chosen'], fieldFault('readers_chosen')),
    ...repeats(
      'fields',
      'id',
      fields.map(({ id }) => id),
    ),
    ...inEach('fields', fields, ({ type, options, anyDepartment }) => [
      ...faultIf(
        anyDepartment && type !== 'department',
        ['anyDepartment'],
        fieldFault('key_misplaced', { name: 'type: department' }, 'Only a department field takes this'),
      ),
      ...faultIf(
        type === 'select' && !options,
        ['options'],
        fieldFault('choices_missing', 'A select field needs options'),
      ),
      ...faultIf(
        options && type !== 'select' && type !== 'department',
        ['options'],
        fieldFault('key_misplaced', { name: 'type: select' }, `A ${type} field has no options`),
      ),
    ]),
  ];
}

function ruleFaults(rule: Rule, currency: string): PolicyFault[] {
  if (rule.id.startsWith('policy.'))
    return [
      {
        path: ['id'],
        ...fieldFault(
          'prefix_reserved',
          { name: 'policy.' },
          'Ids that start with "policy." are for built-in checks',
        ),
      },
    ];
  switch (rule.kind) {
    case 'threshold':
    case 'amount': {
      const names = (['min', 'warnAbove', 'secondApproverAbove', 'max'] as const).filter(
        (name) => name in rule,
      );
      const [min, max] = [rule.min, rule.max].map((bound) => understood(readAmount(bound, currency))?.number);
      return [
        ...faultIf(max && min?.gt(max), ['max'], fieldFault('rule_impossible')),
        ...faultIf(
          names.length === 0,
          [],
          fieldFault(
            'one_key_needed',
            { choices: ['min', 'warnAbove', 'secondApproverAbove', 'max'] },
            'Give min, warnAbove, secondApproverAbove or max',
          ),
        ),
        ...names.flatMap((name) => boundFaults([name], rule[name], currency)),
      ];
    }
    case 'date': {
      const { notInPast, minLeadDays = -Infinity, maxLeadDays = Infinity } = rule;
      return faultIf(
        maxLeadDays < Math.max(minLeadDays, notInPast ? 0 : -Infinity),
        ['maxLeadDays'],
        fieldFault('rule_impossible', 'No date could pass this rule'),
      );
    }
    case 'pattern':
      return patternFaults(rule.pattern);
    case 'stampDuty':
      return faultIf(
        !rule.document === !rule.documentField,
        [],
        fieldFault(
          'exactly_one_key',
          { choices: ['document', 'documentField'] },
          'Give document or documentField, and not both',
        ),
      );
    case 'forbiddenPhrases':
      return inEach('phrases', rule.phrases, (phrase) =>
        faultIf(isBlank(phrase), [], fieldFault('no_visible_text')),
      );
    default:
      return [];
  }
}

function patternFaults(pattern: string): PolicyFault[] {
  try {
    compilePattern(pattern);
    return [];
  } catch (error) {
    return [
      {
        path: ['pattern'],
        ...fieldFault('pattern_invalid', `Expected RE2 syntax (${(error as Error).message})`),
      },
    ];
  }
}

function boundFaults(path: PropertyKey[], bound: unknown, currency: string): PolicyFault[] {
  const amount = readAmount(bound, currency);
  if ('fault' in amount) return [{ path, ...amount.fault }];
  const named = amount.value.currency;
  return faultIf(named && currency && named !== currency, path, fieldFault('other_currency', { currency }));
}

function orderingFaults(path: PropertyKey[], bound: unknown, currency: string): PolicyFault[] {
  if (!looksLikeDay(bound)) return boundFaults(path, bound, currency);
  const day = readDay(bound, 'UTC');
  return 'fault' in day ? [{ path, ...day.fault }] : [];
}

function routeFaults({ when, stages }: PolicyRoute, currency: string): PolicyFault[] {
  const conditionFaults = (conditions: Condition[] | undefined) =>
    inEach('when', conditions, (condition) =>
      orderings.flatMap((name) =>
        name in condition ? orderingFaults([name], condition[name], currency) : [],
      ),
    );
  const steps = stages.map((stage) => stepOfStage(stage, 'en'));
  return [
    ...conditionFaults(when),
    ...inEach('stages', stages, (stage) => [
      ...conditionFaults(stage.when),
      ...approvalOptionFaults(stage),
      ...approverFaults(['approvers'], stage.approvers),
      ...approverFaults(['escalation', 'to'], stage.escalation?.to),
    ]),
    ...faultsOfSteps(steps).map(({ index, member, ...fault }) => ({
      path: ['stages', index, ...member.replace(/^(approverPositionIds|audiences)$/, 'approvers').split('.')],
      ...fault,
    })),
  ];
}

function approvalOptionFaults({ kind = 'approve', forward, ifNoManager, approvers }: Stage): PolicyFault[] {
  return [
    ...faultIf(
      forward && kind !== 'approve',
      ['forward'],
      fieldFault('key_misplaced', { name: 'kind: approve' }, 'Only an approve stage takes this'),
    ),
    ...faultIf(
      ifNoManager && (kind !== 'approve' || !approvers?.manager),
      ['ifNoManager'],
      fieldFault(
        'key_misplaced',
        { name: 'kind: approve, manager: true' },
        'Only an approve stage with manager: true takes this',
      ),
    ),
  ];
}

function approverFaults(path: string[], approvers: Approvers | undefined): PolicyFault[] {
  if (!approvers) return [];
  const { roles, departments, departmentField } = approvers;
  const most = limits.audiencesPerEscalation;
  const count = audiencesOfApprovers(approvers).length;
  return [
    ...faultIf(!roles && (departments || departmentField), path, fieldFault('department_without_roles')),
    ...faultIf(
      path.includes('to') && (count === 0 || count > most),
      path,
      fieldFault('escalation_count', { max: most }),
    ),
  ];
}
