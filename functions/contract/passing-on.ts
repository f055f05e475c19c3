import * as z from 'zod';
import { Audience, NamedAudience, PersonAudience, PositionAudience } from './audiences.ts';
import { Override } from './items.ts';
import { limits } from './limits.ts';
import { Actor, Comment, Id, line, Reason, Revision } from './primitives.ts';
import { NamedStep } from './step-moves.ts';

export const Withdrawal = z
  .strictObject({ expectedRevision: Revision.optional(), comment: Comment.optional() })
  .meta({ id: 'Withdrawal' });
export type Withdrawal = z.infer<typeof Withdrawal>;

export const Forwarding = z
  .strictObject({
    expectedRevision: Revision,
    positionId: Id,
    comment: Comment.optional(),
    override: Override.optional(),
  })
  .meta({ id: 'Forwarding' });
export type Forwarding = z.infer<typeof Forwarding>;

export const Reassignment = z
  .strictObject({
    expectedRevision: Revision,
    to: z.array(Audience).min(1).max(limits.audiencesPerStep),
    reason: Reason,
  })
  .meta({ id: 'Reassignment' });
export type Reassignment = z.infer<typeof Reassignment>;

export const NewDisposition = z
  .strictObject({
    to: z
      .array(z.discriminatedUnion('kind', [PositionAudience, PersonAudience]))
      .min(1)
      .max(limits.recipientsPerDisposition),
    instruction: z.string().trim().min(1).max(500),
  })
  .meta({ id: 'NewDisposition' });

export const NewDelegation = z
  .strictObject({
    to: line(254).meta({ description: "A member's id or email." }),
    reason: z
      .string()
      .trim()
      .max(500)
      .optional()
      .meta({ description: `Required: ${limits.delegationReasonCharacters} characters or more.` }),
    expiresAt: z
      .string()
      .max(40)
      .optional()
      .meta({ description: `Required: a time with its zone, within ${limits.delegationDays} days.` }),
    expectedRevision: Revision.optional(),
  })
  .meta({ id: 'NewDelegation' });
export type NewDelegation = z.infer<typeof NewDelegation>;

export const DelegationTrial = NewDelegation.pick({ to: true }).meta({ id: 'DelegationTrial' });
export const ForwardingTrial = Forwarding.pick({ positionId: true }).meta({ id: 'ForwardingTrial' });
export const ReassignmentTrial = Reassignment.pick({ to: true }).meta({ id: 'ReassignmentTrial' });

export const EmptiedStep = z
  .object({
    step: NamedStep,
    people: z
      .array(Actor)
      .meta({ description: 'It has too few people once one of these approves the current step.' }),
    raisedTo: z
      .array(NamedAudience)
      .optional()
      .meta({ description: 'Who would then be asked. Without them, the item would be blocked there.' }),
  })
  .meta({ id: 'EmptiedStep' });
export type EmptiedStep = z.infer<typeof EmptiedStep>;

export const RoutingPreview = z
  .object({
    emptied: z.array(EmptiedStep),
    isRefused: z.boolean().meta({ description: 'The command itself would be refused for this.' }),
  })
  .meta({ id: 'RoutingPreview' });
export type RoutingPreview = z.infer<typeof RoutingPreview>;

export const DelegationWithdrawal = z
  .strictObject({ reason: z.string().trim().max(500).optional() })
  .meta({ id: 'DelegationWithdrawal' });
