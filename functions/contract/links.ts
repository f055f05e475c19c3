import * as z from 'zod';
import { ContactDetails } from './parties.ts';
import { Id, Instant, Revision } from './primitives.ts';

const { slot, ...addressee } = ContactDetails.shape;

export const LinkAction = z.enum(['correct', 'revoke', 'resend']).meta({ id: 'LinkAction' });
export type LinkAction = z.infer<typeof LinkAction>;

export const UndeliveredCause = z.enum(['bounced', 'soft_bounced', 'complained', 'given_up']);
export type UndeliveredCause = z.infer<typeof UndeliveredCause>;

export const OutsideLink = z
  .object({
    id: Id,
    role: z.enum(['signer', 'copy']),
    slot: slot.optional(),
    ...addressee,
    state: z
      .enum(['not_sent', 'at_provider', 'open', 'signed', 'undelivered', 'expired', 'revoked', 'closed'])
      .meta({
        description:
          '`open`: it leads to signing, or to the finished document. `signed`: they wait for the finished document. `undelivered`: the invitation, or the mail with the finished document, did not arrive. `closed`: they declined, or the round ended unfinished.',
      }),
    cause: UndeliveredCause.optional().meta({ description: 'With `undelivered`.' }),
    sentAt: Instant.optional(),
    expiresAt: Instant.optional(),
    revokedAt: Instant.optional(),
    allowedActions: z.array(LinkAction).meta({ description: 'What the caller may do with it now.' }),
  })
  .meta({ id: 'OutsideLink', description: 'Where the link of an outside signer or a copy recipient goes.' });
export type OutsideLink = z.infer<typeof OutsideLink>;

export const OutsideLinks = z
  .object({
    revision: Revision.meta({ description: "The item's." }),
    links: z.array(OutsideLink).meta({ description: "The latest round's signers, and then its copies." }),
  })
  .meta({ id: 'OutsideLinks' });
export type OutsideLinks = z.infer<typeof OutsideLinks>;

export const LinkCorrection = z
  .strictObject({
    ...addressee,
    expectedRevision: Revision.optional().meta({
      description: 'Refuses the correction if this link has been changed since.',
    }),
  })
  .meta({ id: 'LinkCorrection' });
