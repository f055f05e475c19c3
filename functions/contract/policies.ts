import * as z from 'zod';
import { failsAs } from './faults.ts';
import { ItemType } from './item-kinds.ts';
import { NewItem } from './items.ts';
import { limits } from './limits.ts';
import { AccessFallback, Calendar, ListedGroups, ListedMembers, PolicyRoute } from './policy-file.ts';
import { Actor, Instant, Labels, Language, Sha256 } from './primitives.ts';
import { Role, TemplateId } from './projects.ts';
import { Queue, QueueDepartment } from './queues.ts';
import { FieldError, Problem } from './refusals.ts';
import { Check, Rule } from './rules.ts';
import { SkippedStep } from './runs.ts';
import { Step, Tier } from './steps.ts';

export const PolicyText = z.string().meta({ description: 'A `workqueue.yaml` file. JSON is YAML too.' });

export const NewPolicy = z
  .strictObject({
    text: PolicyText.optional(),
    template: TemplateId.optional(),
    expectedVersion: z.int().min(0).optional().meta({ description: '0 where there is no policy yet.' }),
  })
  .refine(
    ({ text, template }) => (text === undefined) !== (template === undefined),
    failsAs('exactly_one_key', { choices: ['text', 'template'] }, 'Give text or template, and not both'),
  )
  .meta({ id: 'NewPolicy' });

const Warnings = z.array(FieldError).meta({ description: 'What is allowed, but may not be meant.' });

export const PolicyVersion = z
  .object({
    version: z.int(),
    digest: Sha256.meta({
      description: 'Of the text in UTF-8, with LF line ends, and no byte order mark or leading `---`.',
    }),
    template: TemplateId.optional(),
    text: PolicyText,
    savedBy: Actor,
    savedAt: Instant,
  })
  .meta({ id: 'PolicyVersion' });
export type PolicyVersion = z.infer<typeof PolicyVersion>;

export const PolicyImpact = z
  .object({
    checked: z.int().meta({ description: 'The running items with an approval ahead that were tried.' }),
    failing: z.int().meta({ description: 'Those that fail a blocking check which they do not fail today.' }),
    checkIds: z.array(z.string()).meta({ description: 'The checks that they would fail.' }),
    isExact: z.boolean().meta({
      description:
        'False where not every running item was tried, or a `unique` rule has yet to learn the earlier items. `failing` is then a lower bound.',
    }),
  })
  .meta({ id: 'PolicyImpact', description: 'What a new policy means for the items under way.' });
export type PolicyImpact = z.infer<typeof PolicyImpact>;

export const SavedPolicy = PolicyVersion.extend({ warnings: Warnings, impact: PolicyImpact }).meta({
  id: 'SavedPolicy',
});
export type SavedPolicy = z.infer<typeof SavedPolicy>;

export const RebuildPhase = z.enum(['items', 'failed', 'unfinished']).meta({
  description:
    '`items` derives lists and `unique` values, `failed` tries again the items that failed, and `unfinished` checks each unfinished item and its step.',
});
export type RebuildPhase = z.infer<typeof RebuildPhase>;

export const RebuildProgress = z
  .object({
    state: z.enum(['waiting', 'running', 'done']).meta({
      description: '`waiting` is after an upgrade, until the next sweep.',
    }),
    phase: RebuildPhase.optional(),
    done: z.int().optional().meta({ description: 'The items that this phase has done.' }),
    total: z.int().optional().meta({ description: 'About how many it has in all.' }),
    heldRuleIds: z.array(z.string()).meta({ description: 'The `unique` rules that pass nothing meanwhile.' }),
    failedItemIds: z.array(z.string()).meta({ description: 'The first 20. Every sweep tries them again.' }),
    startedAt: Instant.optional(),
    updatedAt: Instant.optional(),
  })
  .meta({
    id: 'RebuildProgress',
    description:
      'The job that derives lists, search and `unique` values again. For those who read every item.',
  });
export type RebuildProgress = z.infer<typeof RebuildProgress>;

export const PolicyTemplate = z
  .object({
    id: TemplateId,
    name: Labels,
    currency: z.string().optional(),
    language: Language.optional(),
    timeZone: z.string().optional(),
    text: PolicyText,
  })
  .meta({ id: 'PolicyTemplate' });
export type PolicyTemplate = z.infer<typeof PolicyTemplate>;

const DepartmentChoices = z
  .object({
    listed: z.array(z.string()).meta({ description: "The departments that the policy's `access` gives." }),
    ownOnly: z.array(z.object({ queue: z.string(), field: z.string(), types: z.array(ItemType) })).meta({
      description: 'The fields that a route may read. A requester who has departments names one of them.',
    }),
  })
  .meta({ id: 'DepartmentChoices' });

export const QueueConfig = z
  .object({
    policy: z
      .object({
        version: z.int(),
        digest: Sha256,
        source: z.string().meta({ description: "`upload`, or a template's id." }),
        error: z
          .string()
          .optional()
          .meta({ description: 'Why it cannot be read. Nothing is approved meanwhile.' }),
      })
      .optional(),
    rebuild: RebuildProgress.optional(),
    currency: z.string(),
    language: Language,
    timezone: z.string(),
    calendar: Calendar,
    separationOfDuties: z.boolean(),
    departments: z.array(QueueDepartment),
    departmentChoices: DepartmentChoices,
    tiers: z.array(Tier).meta({ description: 'The signature tiers that this deployment has set up.' }),
    queues: z.array(Queue),
    rules: z.array(Rule),
    routes: z.array(PolicyRoute),
    access: z.object({
      fallback: AccessFallback,
      memberCount: z.int(),
      members: ListedMembers.optional().meta({ description: 'For privileged callers.' }),
      groups: ListedGroups.optional(),
    }),
    viewer: z.object({
      principal: z.string(),
      privileged: z.boolean(),
      seesAllItems: z.boolean().meta({ description: 'Also those that the caller has no part in.' }),
      readerOf: z.array(z.string()).optional().meta({ description: 'The queues that the caller reads.' }),
      roles: z.array(Role),
      departments: z.array(z.string()),
      listed: z.boolean().meta({ description: "The policy's members name the caller." }),
    }),
  })
  .meta({ id: 'QueueConfig' });

export const TrialItem = z
  .strictObject({
    ...NewItem.shape,
    title: NewItem.shape.title.optional(),
    draft: z.string().max(limits.previewCharacters).optional().meta({ description: "A draft's text." }),
  })
  .meta({ id: 'TrialItem', description: 'The body of a new item will do. Documents are counted, not read.' });
export type TrialItem = z.infer<typeof TrialItem>;

export const NewTrial = z
  .strictObject({
    text: PolicyText.optional().meta({ description: 'By default the stored policy.' }),
    item: TrialItem.optional(),
  })
  .meta({ id: 'NewTrial' });

export const ItemTrial = z
  .object({
    queue: z.string().optional(),
    type: ItemType.optional(),
    checks: z.array(Check),
    route: z
      .object({
        id: z.string().optional().meta({ description: 'Absent for the single fallback stage.' }),
        stages: z.array(
          z.object({
            ...Step.shape,
            audiences: z.array(z.looseObject({ kind: z.string() })),
            escalation: z.looseObject({}).optional(),
          }),
        ),
        skipped: z.array(SkippedStep),
        requiredApprovals: z.int(),
      })
      .optional(),
    refusal: Problem.pick({ code: true, detail: true, errors: true })
      .optional()
      .meta({ description: 'What filing or submitting it would answer.' }),
  })
  .meta({ id: 'ItemTrial' });
export type ItemTrial = z.infer<typeof ItemTrial>;

export const Trial = z
  .object({
    valid: z.boolean(),
    digest: Sha256.optional(),
    errors: z.array(FieldError),
    warnings: Warnings,
    queues: z
      .array(Queue)
      .optional()
      .meta({ description: 'Where it is valid: its queues, with their forms.' }),
    departmentChoices: DepartmentChoices.optional(),
    lacksApprover: z.boolean().optional().meta({
      description:
        'No member can act as any approver. Given for the stored policy with no `item`, to those who read every item.',
    }),
    impact: PolicyImpact.optional(),
    item: ItemTrial.optional(),
  })
  .meta({ id: 'Trial' });
export type Trial = z.infer<typeof Trial>;
