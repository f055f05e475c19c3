import * as z from 'zod';
import { Approvers, Forwardable, PrincipalName } from './approvers.ts';
import { Conditions } from './conditions.ts';
import { OnFinish } from './definitions.ts';
import { failsAs } from './faults.ts';
import { ItemType } from './item-kinds.ts';
import { limits } from './limits.ts';
import { Day, Email, Id, Language, line, Name } from './primitives.ts';
import { Currency, Membership } from './projects.ts';
import { Hours, Label, Queue } from './queues.ts';
import { Rule } from './rules.ts';
import { TimeZone } from './settings.ts';
import { StepKind, stepOptions } from './steps.ts';

/** YAML gives null for a key whose entries have all been commented out. */
function section<Entries extends z.ZodType>(entries: Entries, empty: object) {
  return z.preprocess((written) => written ?? empty, entries).prefault(empty);
}

export const Stage = z
  .strictObject({
    ...stepOptions,
    name: Label,
    kind: StepKind.exclude(['work', 'subflow']),
    approvers: Approvers,
    ifNoManager: z
      .literal('any_approver')
      .meta({ description: 'Who approves in place of `manager`, where the requester has none who can.' }),
    forward: Forwardable,
    escalation: z.strictObject({ afterHours: Hours, to: Approvers }),
  })
  .partial()
  .extend({
    id: Id.refine(
      (id) => !id.startsWith('policy_'),
      failsAs(
        'prefix_reserved',
        { name: 'policy_' },
        'Ids that start with "policy_" are for built-in stages',
      ),
    ),
  })
  .meta({ id: 'Stage' });
export type Stage = z.infer<typeof Stage>;

export const PolicyRoute = z
  .strictObject({
    id: Id,
    name: Label.optional(),
    queues: z.array(Id).min(1).optional(),
    types: z.array(ItemType).min(1).optional(),
    when: Conditions.optional(),
    onFinish: OnFinish.optional(),
    stages: z.array(Stage).min(1).max(limits.stepsPerRun),
  })
  .meta({ id: 'PolicyRoute' });
export type PolicyRoute = z.infer<typeof PolicyRoute>;

export const AccessFallback = z.enum(['none', 'any_approver']);
export const ListedMembers = z.array(
  z.strictObject({
    principal: PrincipalName,
    name: Name.optional(),
    email: Email.optional(),
    ...Membership.shape,
  }),
);
export const ListedGroups = z.record(line(128), Membership);

const Access = z.strictObject({
  fallback: AccessFallback.default('none'),
  members: section(ListedMembers, []),
  groups: section(ListedGroups, {}),
});

export const Weekday = z.enum(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']);

export const Calendar = z
  .strictObject({
    holidays: z
      .enum(['japan', 'none'])
      .optional()
      .meta({ description: 'By default japan in Asia/Tokyo, else none.' }),
    weekend: z.array(Weekday).max(6).default(['sat', 'sun']),
    closed: z.array(Day).max(1000).default([]),
    open: z.array(Day).max(1000).default([]),
  })
  .meta({ id: 'Calendar' });
export type Calendar = z.infer<typeof Calendar>;

export const PolicyFile = z.strictObject({
  version: z.literal(1).default(1),
  language: Language.optional(),
  timezone: TimeZone.optional(),
  currency: Currency.optional(),
  separationOfDuties: z.boolean().default(true),
  settlementSod: z.enum(['strict', 'warn']).default('strict'),
  fiscalYearStartMonth: z.int().min(1).max(12).default(1),
  calendar: section(Calendar, {}),
  queues: section(z.array(Queue).max(limits.queues), []),
  rules: section(z.array(Rule).max(limits.rules), []),
  routes: section(z.array(PolicyRoute).max(limits.routes), []),
  access: section(Access, {}),
});
export type PolicyFile = z.infer<typeof PolicyFile>;
