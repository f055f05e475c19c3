import * as z from 'zod';
import { Audience, PersonAudience, PositionAudience } from './audiences.ts';
import { Override } from './items.ts';
import { limits } from './limits.ts';
import { Comment, Id, line, Reason, Revision } from './primitives.ts';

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

export const DelegationWithdrawal = z
  .strictObject({ reason: z.string().trim().max(500).optional() })
  .meta({ id: 'DelegationWithdrawal' });
