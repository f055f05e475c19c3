import * as z from 'zod';
import { failsAs } from './faults.ts';
import { limits } from './limits.ts';
import { AgentFailure } from './model.ts';
import { Actor, Comment, Id, Instant, Reason, Revision } from './primitives.ts';
import { QueueField } from './queues.ts';
import { Edge } from './steps.ts';

export const OfferKind = z.enum(['start', 'step', 'draft']).meta({
  id: 'OfferKind',
  description: 'To start an item in todo, to do its current work step, or to write its draft.',
});
export type OfferKind = z.infer<typeof OfferKind>;

const LeaseMinutes = z.int().min(1).max(limits.draftingMinutes);

export const NewClaim = z
  .strictObject({
    leaseMinutes: LeaseMinutes.optional().meta({
      description: `How long an agent may go without a heartbeat. By default ${limits.leaseMinutes}.`,
    }),
  })
  .meta({ id: 'NewClaim' });

export const Claim = z
  .object({
    id: Id,
    kind: OfferKind,
    worker: Actor,
    agentId: Id.optional(),
    since: Instant,
    leaseMinutes: LeaseMinutes.optional().meta({ description: "A person's claim has no lease." }),
  })
  .meta({ id: 'Claim' });
export type Claim = z.infer<typeof Claim>;

export const Lease = z.object({ expiresAt: Instant.optional() }).meta({ id: 'Lease' });

export const ClaimRelease = z.strictObject({ reason: Comment.optional() }).meta({ id: 'ClaimRelease' });

export const LastError = z
  .object({
    code: z.enum(['lapsed', 'released', 'not_submitted', 'item_full', ...AgentFailure.shape.code.options]),
    message: z.string(),
    worker: Actor,
    at: Instant,
  })
  .meta({ id: 'LastError', description: 'Why the last claim came to nothing. The next claim clears it.' });
export type LastError = z.infer<typeof LastError>;

const Output = z
  .record(z.string(), z.unknown())
  .refine(
    (values) => new TextEncoder().encode(JSON.stringify(values)).length <= limits.outputBytes,
    failsAs('too_many_bytes', { max: limits.outputBytes }),
  )
  .meta({ description: "Values for the step's `outputs`." });

export const WorkResult = z
  .strictObject({
    output: Output,
    to: Id.meta({ description: "One of the step's edges. By default the first whose guard passes." }),
    comment: Comment,
    draft: z.string().max(limits.previewCharacters).meta({ description: 'For a draft: its whole text.' }),
  })
  .partial()
  .meta({ id: 'WorkResult' });
export type WorkResult = z.infer<typeof WorkResult>;

export const Move = z
  .strictObject({ expectedRevision: Revision, to: Id, output: Output.optional(), reason: Reason })
  .meta({ id: 'Move' });
export type Move = z.infer<typeof Move>;

export const StepOutput = z
  .object({
    stepId: Id,
    by: Actor,
    at: Instant,
    values: z.record(z.string(), z.unknown()),
    to: Id,
    comment: z.string().optional(),
  })
  .meta({ id: 'StepOutput' });
export type StepOutput = z.infer<typeof StepOutput>;

export const Brief = z
  .object({
    task: z.enum(['step', 'draft']),
    system: z.string().meta({ description: "For a model's system prompt. It holds no text of the item." }),
    prompt: z.string().meta({ description: 'The item, its documents and its rules, as quoted data.' }),
    outputs: z.array(QueueField).optional(),
    edges: z.array(Edge).optional(),
  })
  .meta({ id: 'Brief' });
export type Brief = z.infer<typeof Brief>;
