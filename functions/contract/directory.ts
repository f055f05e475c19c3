import * as z from 'zod';
import { failsAs } from './faults.ts';
import { limits } from './limits.ts';
import {
  Actor,
  ChosenId,
  Email,
  GivenInstant,
  Id,
  Instant,
  Language,
  line,
  Name,
  PageQuery,
  Revision,
  Sha256,
  YesNo,
} from './primitives.ts';
import { RefusalCode } from './refusals.ts';

export const Permission = z
  .enum([
    'workflow.start',
    'workflow.custom',
    'workflow.design',
    'meterai.affix',
    'meterai.manage',
    'operator.approvals',
    'operator.admin',
  ])
  .meta({ id: 'Permission' });
export type Permission = z.infer<typeof Permission>;

export const Holding = z
  .strictObject({ positionId: Id, from: GivenInstant.optional(), until: GivenInstant.optional() })
  .refine(({ from, until }) => !from || !until || from < until, {
    path: ['until'],
    message: failsAs('time_not_after_field', { other: 'from' }),
  })
  .meta({ id: 'Holding', description: 'A position that a person holds, for ever or between two times.' });
export type Holding = z.infer<typeof Holding>;

export const Substitution = z
  .strictObject({ personId: Id, from: GivenInstant, until: GivenInstant })
  .refine(({ from, until }) => from < until, {
    path: ['until'],
    message: failsAs('time_not_after_field', { other: 'from' }),
  })
  .meta({ id: 'Substitution', description: 'Who stands in for a person, and when.' });
export type Substitution = z.infer<typeof Substitution>;

export const Substitutes = z
  .strictObject({ substitutes: z.array(Substitution).max(limits.substitutions) })
  .meta({ id: 'Substitutes' });

const BrowserLanguage = Language.meta({
  description: 'What the console last showed them. Their mail is in it while they have no `language`.',
});

export const Preferences = z
  .strictObject({
    language: Language,
    browserLanguage: BrowserLanguage,
    mailNotifications: z
      .boolean()
      .meta({ description: 'False stops mail about items. Codes and invitations are still sent.' }),
  })
  .partial()
  .meta({ id: 'Preferences' });

const Permissions = z.array(Permission).max(20);
const Holdings = z.array(Holding).max(limits.positionsPerPerson);

export const NewPerson = z
  .strictObject({
    name: Name,
    email: Email,
    permissions: Permissions.optional().meta({
      description: 'By default workflow.start, workflow.custom and operator.approvals.',
    }),
    positions: Holdings.optional(),
    language: Language.optional(),
    invite: z.boolean().optional().meta({ description: 'False sends no invitation yet.' }),
  })
  .meta({ id: 'NewPerson' });
export type NewPerson = z.infer<typeof NewPerson>;

export const PersonChanges = z
  .strictObject({
    name: Name,
    email: Email,
    active: z.boolean(),
    permissions: Permissions,
    positions: Holdings,
    language: Language,
  })
  .partial()
  .meta({ id: 'PersonChanges', description: 'A list that is given replaces the stored one.' });
export type PersonChanges = z.infer<typeof PersonChanges>;

export const Person = z
  .object({
    id: Id,
    name: z.string(),
    email: z.string(),
    status: z.enum(['invited', 'active', 'inactive']),
    permissions: z.array(Permission),
    positions: z.array(Holding),
    groups: z.array(z.string()),
    department: z.string().optional().meta({ description: 'From SCIM. It grants nothing.' }),
    manager: z.string().optional().meta({
      description: "From SCIM: a person's id, or the provider's own name for them. It grants nothing.",
    }),
    provisioned: z
      .object({ userName: z.string(), externalId: z.string().optional() })
      .optional()
      .meta({ description: 'Set where SCIM keeps the entry. For the person and the administrators.' }),
    language: Language.optional(),
    browserLanguage: BrowserLanguage.optional(),
    mailNotifications: z.boolean(),
    substitutes: z.array(Substitution),
    createdAt: Instant,
  })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof Person>;

export const NewPosition = z
  .strictObject({ id: ChosenId.optional(), name: Name, reportsTo: Id.optional() })
  .meta({ id: 'NewPosition' });

export const PositionChanges = z
  .strictObject({
    name: Name,
    reportsTo: Id.nullable(),
    archived: z
      .boolean()
      .meta({ description: 'An archived position takes no holder, and no new step names it.' }),
  })
  .partial()
  .meta({ id: 'PositionChanges' });

export const Position = z
  .object({ id: Id, name: z.string(), reportsTo: Id.optional(), archivedAt: Instant.optional() })
  .meta({ id: 'Position' });
export type Position = z.infer<typeof Position>;

export const PositionsQuery = PageQuery.extend({
  archived: YesNo.optional().meta({ description: 'The archived ones instead.' }),
});

export const AuditEntry = z
  .object({
    id: Id,
    at: Instant,
    actor: Actor,
    action: z.string().meta({ example: 'person.update' }),
    subjectId: z.string(),
    projectId: Id.optional(),
    outcome: z.enum(['ok', 'denied', 'error']),
    code: RefusalCode.optional().meta({ description: 'Why it was denied.' }),
    evidence: z
      .object({ sequence: Revision, root: Sha256 })
      .optional()
      .meta({ description: "The transition's bundle." }),
    before: z.record(z.string(), z.unknown()).optional(),
    after: z.record(z.string(), z.unknown()).optional(),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof AuditEntry>;

export const AuditQuery = PageQuery.extend({
  action: line(100)
    .optional()
    .meta({ description: 'An action, or its first parts, such as `workitem.decide`.' }),
  actorId: line(100).optional(),
  subjectId: line(100).optional(),
  outcome: AuditEntry.shape.outcome.optional(),
  from: GivenInstant.optional(),
  until: GivenInstant.optional(),
});
export type AuditQuery = z.infer<typeof AuditQuery>;
