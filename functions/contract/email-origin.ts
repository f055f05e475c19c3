import * as z from 'zod';
import { failsAs } from './faults.ts';
import { Email, GivenInstant, line } from './primitives.ts';

/** What mail connectors put round a message's text. It marks pasted tool output. */
const boundaryMarker = /<<<\s*\w*untrusted|<\/?\s*(external[_-])?untrusted[\w-]*[\s>]/i;

export function inOwnWords(text: z.ZodString) {
  return text.refine(
    (written) => !boundaryMarker.test(written.normalize('NFKC')),
    failsAs('untrusted_marker'),
  );
}

export const EmailOrigin = z
  .strictObject({
    kind: z.literal('email'),
    connector: z.enum(['microsoft-365', 'gmail']),
    messageId: z
      .string()
      .regex(
        /^[\w+=/@.<>:$%#~!-]{1,512}$/,
        failsAs('malformed', 'Expected 1 to 512 id characters, with no spaces'),
      )
      .refine((id) => !id.includes('..'), failsAs('malformed', 'Expected no ".."')),
    receivedAt: GivenInstant.optional(),
    from: Email.optional(),
    subject: inOwnWords(line(300)).optional(),
  })
  .meta({ id: 'EmailOrigin', description: 'A reference to a message. Its body stays in the mailbox.' });
export type EmailOrigin = z.infer<typeof EmailOrigin>;
