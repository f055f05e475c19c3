import type { Approvers } from '../../../contract/approvers.ts';
import type { Condition, Operand } from '../../../contract/conditions.ts';
import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { ItemType } from '../../../contract/item-kinds.ts';
import type { PolicyFile, PolicyRoute } from '../../../contract/policy-file.ts';
import type { Queue, QueueField } from '../../../contract/queues.ts';
import type { Rule } from '../../../contract/rules.ts';
import { readDay } from '../../basics/values/dates.ts';
import type { Reading } from '../../basics/values/reading.ts';
import { quote, readBoolean, readChoice } from '../../basics/values/reading.ts';
import type { OwnLocale } from '../../directory/locale.ts';
import { openRolesOf } from '../../directory/policy-roles.ts';
import { covers } from '../policy.ts';
import { stepOfStage } from '../stages.ts';
import { requiredApprovalsOf } from '../workflows/step-kinds.ts';
import { unofferedDepartments } from './access-warnings.ts';
import type { PolicyFault } from './policy-faults.ts';
import { inEach } from './policy-faults.ts';

/** A language or zone in the file that has no effect, since the project has another. */
export function overriddenLocale(file: PolicyFile, { language, timeZone }: OwnLocale): PolicyFault[] {
  const own = { language, timezone: timeZone };
  return (['language', 'timezone'] as const).flatMap((key) => {
    const name = own[key];
    return name && file[key] && file[key] !== name
      ? [{ path: [key], ...fieldFault('locale_overridden', { name }) }]
      : [];
  });
}

/** What is allowed, but is probably a mistake. */
export function warningsOfPolicy(file: PolicyFile, heldInDirectory: string[] = []): PolicyFault[] {
  const open = openRolesOf(file, heldInDirectory);
  const isCatchAll = ({ when }: PolicyRoute) => !when?.length;
  const hides = (earlier: PolicyRoute, route: PolicyRoute) =>
    isCatchAll(earlier) && isWithin(route.queues, earlier.queues) && isWithin(route.types, earlier.types);
  return [
    ...(open.length > 0
      ? [
          {
            path: ['access', 'fallback'],
            ...fieldFault('roles_open', { choices: open }),
          },
        ]
      : []),
    ...inEach('routes', file.routes, (route) => {
      const earlier = file.routes.slice(0, file.routes.indexOf(route)).find((one) => hides(one, route));
      return earlier ? [{ path: [], ...fieldFault('route_hidden', { name: earlier.id }) }] : [];
    }),
    ...inEach('routes', file.routes, (route) => [
      ...unreached(file, route),
      ...undeclaredInRoute(queuesOf(file, route), route),
      ...unmatchable(queuesOf(file, route), route),
      ...inEach('stages', route.stages, (stage) => unmatchable(queuesOf(file, route), stage)),
    ]),
    ...inEach('rules', file.rules, (rule) => [
      ...unreached(file, rule),
      ...undeclared(queuesOf(file, rule), fieldsOfRule(rule)),
      ...replacedSecondApprover(file, rule),
      ...inEach('phrases', 'phrases' in rule ? rule.phrases : [], mistypedPhrase),
    ]),
    ...inEach('queues', file.queues, (queue) =>
      undeclared([queue], Object.values(queue.search ?? {})).map((fault) => ({ ...fault, path: ['search'] })),
    ),
    ...unofferedDepartments(file),
  ];
}

function isWithin<Entry>(some: Entry[] | undefined, all: Entry[] | undefined): boolean {
  return !all || (some?.every((entry) => all.includes(entry)) ?? false);
}

type Scope = Pick<Rule, 'queues' | 'types'>;

function queuesOf(file: PolicyFile, scope: Scope): Queue[] {
  return file.queues.filter(({ id, types = ItemType.options }) =>
    types.some((type) => covers(scope, { queue: id, type })),
  );
}

function unreached(file: PolicyFile, scope: Scope): PolicyFault[] {
  const isUnreached = scope.queues && file.queues.length > 0 && queuesOf(file, scope).length === 0;
  return isUnreached ? [{ path: ['types'], ...fieldFault('types_unreached') }] : [];
}

/** A route's approval stages take the place of the fallback stage, and so of its second approver. */
function replacedSecondApprover(file: PolicyFile, rule: Rule): PolicyFault[] {
  if (!('secondApproverAbove' in rule)) return [];
  const sharesItems = (route: PolicyRoute) =>
    file.queues.length === 0 || queuesOf(file, route).some((queue) => queuesOf(file, rule).includes(queue));
  const route = file.routes
    .filter(sharesItems)
    .find(({ stages }) => requiredApprovalsOf(stages.map((stage) => stepOfStage(stage, 'en'))) === 1);
  return route
    ? [{ path: ['secondApproverAbove'], ...fieldFault('second_approver_replaced', { name: route.id }) }]
    : [];
}

function fieldsOfRule(rule: Rule): string[] {
  if (rule.kind === 'stampDuty') return [rule.documentField ?? [], rule.amountField ?? []].flat();
  if (rule.kind === 'date') return [rule.field, rule.before ?? []].flat();
  if ('field' in rule) return [rule.field];
  return 'fields' in rule ? rule.fields : [];
}

function undeclaredInRoute(queues: Queue[], route: PolicyRoute): PolicyFault[] {
  const inConditions = ({ when }: { when?: Condition[] }) =>
    inEach('when', when, ({ field }) => undeclared(queues, [field]));
  return [
    ...inConditions(route),
    ...inEach('stages', route.stages, (stage) => [
      ...inConditions(stage),
      ...undeclared(queues, [stage.approvers?.departmentField ?? []].flat()).map((fault) => ({
        ...fault,
        path: ['approvers', 'departmentField'],
      })),
    ]),
  ];
}

/** Warns of fields that none of the queues declares, but only if every one of them declares its fields. */
function undeclared(queues: Queue[], fieldIds: string[]): PolicyFault[] {
  if (queues.length === 0 || queues.some(({ fields }) => !fields)) return [];
  const declared = queues.flatMap(({ fields = [] }) => fields.map(({ id }) => id));
  return [...new Set(fieldIds)]
    .filter((id) => !declared.includes(id))
    .map((id) => ({
      path: [],
      ...fieldFault('field_undeclared', { name: id }),
    }));
}

/** A condition on a value that its field cannot hold would skip the stage for every item. */
function unmatchable(queues: Queue[], { when }: { when?: Condition[] }): PolicyFault[] {
  return inEach('when', when, ({ field, eq, ne, in: listed = [] }) => {
    const declarations = queues.map(({ fields }) => fields?.find(({ id }) => id === field));
    return [eq ?? [], ne ?? [], listed].flat().flatMap((operand) => {
      const faults = declarations.map((declared) => faultOfOperand(operand, declared));
      return faults[0] && faults.every(Boolean) ? [{ path: [], ...faults[0] }] : [];
    });
  });
}

function faultOfOperand(operand: Operand, declared: QueueField | undefined): Fault | undefined {
  const faultOf = (reading: Reading<unknown>) => ('fault' in reading ? reading.fault : undefined);
  if (declared?.options) return faultOf(readChoice(operand, declared.options));
  if (declared?.type === 'boolean') return faultOf(readBoolean(operand));
  return declared?.type === 'date' ? faultOf(readDay(operand, 'UTC')) : undefined;
}

/** Warns of curly quotes or a full-width comma in a phrase, which would keep it from ever being found. */
function mistypedPhrase(phrase: string): PolicyFault[] {
  if (/^[“‘].*[”’]$/.test(phrase)) return [{ path: [], ...fieldFault('phrase_curly_quotes') }];
  return /[、，]/.test(phrase)
    ? [
        {
          path: [],
          ...fieldFault(
            'phrase_wide_comma',
            `${quote(phrase)} is one phrase. Only a plain comma separates two`,
          ),
        },
      ]
    : [];
}

/** Each person and position that the policy names, with where it does. */
export function namesIn(
  file: Pick<PolicyFile, 'routes' | 'queues' | 'access'>,
): { kind: 'person' | 'position'; name: string; path: PropertyKey[] }[] {
  const inApprovers = ({ principals = [], positions = [] }: Approvers, path: PropertyKey[]) => [
    ...principals.map((name, index) => ({
      kind: 'person' as const,
      name,
      path: [...path, 'principals', index],
    })),
    ...positions.map((name, index) => ({
      kind: 'position' as const,
      name,
      path: [...path, 'positions', index],
    })),
  ];
  return [
    ...file.routes.flatMap(({ stages }, route) =>
      stages.flatMap(({ approvers = {}, escalation }, stage) => [
        ...inApprovers(approvers, ['routes', route, 'stages', stage, 'approvers']),
        ...inApprovers(escalation?.to ?? {}, ['routes', route, 'stages', stage, 'escalation', 'to']),
      ]),
    ),
    ...file.queues.flatMap(({ readers = {} }, queue) => inApprovers(readers, ['queues', queue, 'readers'])),
    ...file.access.members.map(({ principal }, index) => ({
      kind: 'person' as const,
      name: principal,
      path: ['access', 'members', index, 'principal'],
    })),
  ];
}
