import * as z from 'zod';
import type { EnvelopeOrder, EnvelopeStatus } from '../../app/basics/ports/envelope-provider.ts';

/** The provider's own words are shown to people, so they are kept to one short line. */
const Remark = z
  .string()
  .transform((text) => text.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim())
  .transform((line) => [...line].slice(0, 300).join(''))
  .optional()
  .catch(undefined);

export const Created = z.object({ data: z.object({ id: z.string().regex(/^[\w-]{1,100}$/) }) });

const Complaint = z.object({
  message: z.string().optional(),
  /** What is wrong with each member of the request. */
  params: z.record(z.string(), z.array(z.string())).optional().catch(undefined),
});

/** Mekari's error body, which comes with or without a `data` wrapper. */
export const Failed = z
  .union([z.object({ data: Complaint }).transform(({ data }) => data), Complaint])
  .transform(({ message = '', params = {} }) => {
    const faults = Object.entries(params).map(([member, wrongs]) => `${member} ${wrongs.join(', ')}`);
    return Remark.parse([message, ...faults].filter(Boolean).join('; '));
  });

export const Described = z.object({
  data: z.object({
    attributes: z.object({
      signing_status: z.string(),
      /** Mekari's own spelling. Only one public integration shows this member, so it is optional. */
      invalided: z
        .object({ reason: Remark, invalid_by: z.object({ full_name: Remark }).optional().catch(undefined) })
        .optional()
        .catch(undefined),
    }),
  }),
});

/** Our list of Mekari's statuses is incomplete. An unknown status counts as waiting, until the envelope expires. */
export function statusOf({ data: { attributes } }: z.infer<typeof Described>): EnvelopeStatus {
  const { reason, invalid_by: by } = attributes.invalided ?? {};
  const because = reason ? `: ${reason}` : '.';
  switch (attributes.signing_status) {
    case 'completed':
      return { state: 'completed' };
    case 'declined':
    case 'rejected':
      return { state: 'declined', cause: `${by?.full_name || 'A signer'} declined at Mekari Sign${because}` };
    case 'voided':
      return { state: 'ended', cause: `It was voided at Mekari Sign${because}` };
    case 'denied':
      return { state: 'ended', cause: `Mekari Sign could not identify a signer${because}` };
    default:
      return { state: 'waiting' };
  }
}

export function signRequestOf({ file, fileName, signers, callbackUrl }: EnvelopeOrder): object {
  return {
    doc: Buffer.from(file.buffer, file.byteOffset, file.length).toString('base64'),
    filename: fileName,
    signers: signers.map(({ name, email, box, page }, index) => ({
      name,
      email,
      order: index + 1,
      annotations: [
        {
          type_of: 'signature',
          page: box.page,
          position_x: box.x,
          position_y: box.y,
          element_width: box.width,
          element_height: box.height,
          canvas_width: page.width,
          canvas_height: page.height,
        },
      ],
    })),
    signing_order: true,
    // The provider then mails each signer, instead of handing over their links.
    signing_url: false,
    callback_url: callbackUrl,
  };
}
