import * as z from 'zod';
import { Bound } from './conditions.ts';
import { failsAs } from './faults.ts';
import { ItemType } from './item-kinds.ts';
import { limits } from './limits.ts';
import { Actor, FieldId, Id, Instant, Labels, line, Sha256 } from './primitives.ts';
import { Label } from './queues.ts';
import { FieldError } from './refusals.ts';

const common = {
  id: z
    .string()
    .regex(
      /^[A-Za-z0-9][\w.-]{0,99}$/,
      failsAs('not_a_plain_name', { max: 100 }, 'Expected letters, digits, dots and hyphens'),
    ),
  label: Label.optional(),
  severity: z.enum(['fail', 'warn']).optional(),
  blocking: z.boolean().optional(),
  types: z.array(ItemType).min(1).optional(),
  queues: z.array(Id).min(1).optional(),
  overrideOutcome: z.literal('provisional').optional(),
};

const FieldIds = z.array(FieldId).min(1).max(50);
const Days = z.int().min(-3660).max(3660);

export const DutiableDocument = z.enum([
  'agreement',
  'statement',
  'deed',
  'receipt',
  'debtSettlement',
  'other',
]);
export type DutiableDocument = z.infer<typeof DutiableDocument>;

export const Rule = z
  .discriminatedUnion('kind', [
    z.strictObject({ ...common, kind: z.literal('required'), fields: FieldIds }),
    z.strictObject({
      ...common,
      kind: z.enum(['threshold', 'amount']),
      field: FieldId,
      min: Bound.optional(),
      warnAbove: Bound.optional(),
      secondApproverAbove: Bound.optional(),
      max: Bound.optional(),
    }),
    z.strictObject({
      ...common,
      kind: z.literal('date'),
      field: FieldId,
      notInPast: z.boolean().optional(),
      minLeadDays: Days.optional(),
      maxLeadDays: Days.optional(),
      before: FieldId.optional().meta({ description: 'Another field. The same day passes.' }),
    }),
    z.strictObject({
      ...common,
      kind: z.literal('attachment'),
      min: z.int().min(1).max(limits.documentsPerItem).optional(),
    }),
    z.strictObject({
      ...common,
      kind: z.literal('forbiddenPhrases'),
      target: z.enum(['draft', 'fields', 'both']).optional(),
      phrases: z.array(line(200)).min(1).max(500),
    }),
    z.strictObject({ ...common, kind: z.literal('unique'), fields: FieldIds }),
    z.strictObject({ ...common, kind: z.literal('pattern'), field: FieldId, pattern: line(500) }),
    z.strictObject({
      ...common,
      kind: z.literal('stampDuty'),
      document: DutiableDocument.optional(),
      documentField: FieldId.optional(),
      amountField: FieldId.optional(),
    }),
  ])
  .meta({ id: 'Rule' });
export type Rule = z.infer<typeof Rule>;
export type RuleOf<Kind> = Rule extends infer One
  ? One extends Rule
    ? Kind extends One['kind']
      ? One
      : never
    : never
  : never;

export const Check = z
  .object({
    policyId: z.string().meta({ description: "The rule's id. Built-in checks start with `policy.`." }),
    label: Labels,
    result: z.enum(['pass', 'warn', 'fail']),
    blocking: z.boolean().meta({ description: 'A failure needs an override before anyone approves.' }),
    message: z.string().meta({ description: 'The finding, in English.' }),
    evidence: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
    faults: z
      .array(FieldError)
      .optional()
      .meta({ description: 'Why values could not be read: the first ten.' }),
    duplicate: z.object({ number: z.string().optional(), title: z.string() }).optional().meta({
      description:
        'The item of `evidence.duplicateOf`, if the caller may read it. Only getting an item and a dry run give it.',
    }),
    needsSecondApprover: z.literal(true).optional(),
    overrideOutcome: z.enum(['provisional', 'refused']).optional(),
    draftVersion: z.int().optional(),
    policyDigest: Sha256,
  })
  .meta({ id: 'Check' });
export type Check = z.infer<typeof Check>;

export const CheckOverride = z
  .object({
    by: Actor,
    at: Instant,
    reason: z.string(),
    checkIds: z.array(z.string()),
    outcome: z.literal('provisional').optional().meta({ description: 'This is not a final approval.' }),
  })
  .meta({ id: 'CheckOverride' });
export type CheckOverride = z.infer<typeof CheckOverride>;
