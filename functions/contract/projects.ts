import * as z from 'zod';
import { Capability, Department } from './audiences.ts';
import { failsAs } from './faults.ts';
import { limits } from './limits.ts';
import { Actor, ChosenId, GivenInstant, Id, Instant, Language, Name, Rotation } from './primitives.ts';
import { TimeZone } from './settings.ts';
import { SystemName } from './system-name.ts';

export const Currency = z
  .string()
  .normalize('NFKC')
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, failsAs('not_a_currency'));

export const TemplateId = z
  .enum([
    'business-company-operations',
    'business-general-affairs',
    'business-hr-leave-overtime',
    'business-finance-expense-invoice',
    'business-procurement',
    'business-indonesia-vendor-contracts',
  ])
  .meta({ id: 'TemplateId' });
export type TemplateId = z.infer<typeof TemplateId>;

const locale = {
  language: Language.meta({
    description:
      "Of its marks, certificates and sheets, and of mail to those who have no language. By default its policy's, or else the deployment's.",
  }),
  timeZone: TimeZone.meta({
    description:
      "Where its days begin, and of its printed times. By default its policy's, or else the deployment's.",
  }),
  companyName: Name.meta({
    description:
      "In its mail, certificates and sheets, and on the signer's page. By default the deployment's.",
  }),
};

export const NewProject = z
  .strictObject({
    id: ChosenId.optional(),
    name: Name,
    currency: Currency,
    template: TemplateId.optional().meta({ description: 'The policy to start with.' }),
    ...z.object(locale).partial().shape,
  })
  .meta({ id: 'NewProject' });

export const ProjectChanges = z
  .strictObject({
    name: Name.optional(),
    currency: Currency.optional().meta({ description: 'Only while the project has no items.' }),
    archived: z.boolean().optional().meta({
      description: 'An archived project takes no new items. It stays readable, and its open items go on.',
    }),
    language: locale.language.nullish(),
    timeZone: locale.timeZone.nullish(),
    companyName: locale.companyName.nullish(),
  })
  .meta({
    id: 'ProjectChanges',
    description: 'What is left out stays as it is. Null goes back to the default.',
  });

export const Project = z
  .object({
    id: Id,
    name: z.string(),
    currency: z.string(),
    language: locale.language.optional(),
    timeZone: z.string().optional(),
    companyName: z.string().optional(),
    createdAt: Instant,
    archivedAt: Instant.optional(),
  })
  .meta({ id: 'Project' });
export type Project = z.infer<typeof Project>;

export const Currencies = z
  .object({ entries: z.array(z.string()) })
  .meta({ id: 'Currencies', description: 'ISO 4217 codes.' });

export const Role = Id.meta({
  id: 'Role',
  description:
    "An `operator` reads and changes all of a project's items. An `admin` also runs its members, keys and policy. An `auditor` reads all items and changes none. Any other role is a name that steps can ask for.",
});
export type Role = z.infer<typeof Role>;

export const Membership = z
  .strictObject({
    roles: z.array(Role).max(20).optional(),
    departments: z.array(Department).max(5).optional(),
    capabilities: z.array(Capability).max(limits.capabilities).optional(),
  })
  .meta({ id: 'Membership' });
export type Membership = z.infer<typeof Membership>;

export const Member = z
  .object({
    personId: Id,
    name: z.string(),
    email: z.string(),
    roles: z.array(Role),
    departments: z.array(z.string()),
    capabilities: z.array(z.string()),
  })
  .meta({ id: 'Member' });
export type Member = z.infer<typeof Member>;

export const KeyScope = z
  .enum(['workflow.start', 'items.read_all', 'items.on_behalf', 'handoffs.report'])
  .meta({ id: 'KeyScope' });
export type KeyScope = z.infer<typeof KeyScope>;

const KeyKind = z.enum(['service', 'agent']);

export const NewApiKey = z
  .strictObject({
    name: Name,
    kind: KeyKind.optional().meta({ description: 'By default service, or agent with an agentId.' }),
    agentId: Id.optional().meta({ description: 'The outside agent whose offers the key may claim.' }),
    scopes: z.array(KeyScope).max(20).optional().meta({ description: 'By default workflow.start.' }),
    products: z.array(SystemName).min(1).max(20).optional().meta({
      description:
        'With handoffs.report: the only products whose hand-offs it reaches. Without this, it reaches all.',
    }),
    expiresAt: GivenInstant.optional(),
  })
  .meta({ id: 'NewApiKey' });

export const KeyChanges = z.strictObject({ name: Name }).meta({ id: 'KeyChanges' });

export const KeyRotation = z
  .strictObject({
    ...Rotation.shape,
    expiresAt: GivenInstant.optional().meta({ description: 'By default the expiry stays as it is.' }),
  })
  .meta({ id: 'KeyRotation' });

export const ApiKey = z
  .object({
    id: Id,
    projectId: Id,
    name: z.string(),
    kind: KeyKind,
    agentId: Id.optional(),
    scopes: z.array(KeyScope),
    products: z.array(z.string()).optional(),
    createdBy: Actor,
    createdAt: Instant,
    expiresAt: Instant.optional(),
    revokedAt: Instant.optional(),
    previousTokenExpiresAt: Instant.optional(),
    issuer: Actor.optional().meta({
      description: 'Who answers for the current token: whoever last created, rotated or kept it.',
    }),
    isStopped: z.literal(true).optional().meta({
      description:
        'Its issuer was deactivated or lost the project, so it is refused until it is rotated or kept.',
    }),
  })
  .meta({ id: 'ApiKey' });
export type ApiKey = z.infer<typeof ApiKey>;

export const IssuedApiKey = ApiKey.extend({
  token: z.string().optional().meta({ description: 'Shown once. A replayed answer leaves it out.' }),
}).meta({ id: 'IssuedApiKey' });
