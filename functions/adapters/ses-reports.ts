import type { MessageTag } from '@aws-sdk/client-sesv2';
import * as z from 'zod';
import type { Tracking } from '../app/basics/ports/mail.ts';
import type { MailReport } from '../domain/signing/invitation.ts';

/** SES publishes this plain text once, when the stack gives it the topic. */
const topicCheck = 'Successfully validated SNS topic';

/** A tag takes only letters, digits, `_` and `-`, as ids do. */
export function tagsOf({ invitationId, sending }: Tracking): MessageTag[] {
  return [
    { Name: 'invitationId', Value: invitationId },
    { Name: 'sending', Value: String(sending) },
  ];
}

const SesEvent = z.object({
  eventType: z.string(),
  mail: z.object({
    // Each tag comes back as a list.
    tags: z
      .object({
        invitationId: z.array(z.string()).optional(),
        sending: z.array(z.string().regex(/^\d+$/).transform(Number)).optional(),
      })
      .default({}),
  }),
  bounce: z.object({ bounceType: z.string() }).optional(),
  complaint: z.object({ complaintFeedbackType: z.string().nullish() }).optional(),
});
type SesEvent = z.infer<typeof SesEvent>;

/** Tells SES's reports from job ids, since the notifier's queue carries both. */
export function isFromSes(body: string): boolean {
  return body.startsWith('{') || body.startsWith(topicCheck);
}

/** Nothing for untracked mail, or for an event that says nothing about whether the mail arrived. */
export function mailReportIn(body: string): MailReport | undefined {
  if (body.startsWith(topicCheck)) return undefined;
  const event = parse(body);
  const invitationId = event.mail.tags.invitationId?.[0];
  const sending = event.mail.tags.sending?.[0];
  const outcome = outcomeOf(event);
  return invitationId && sending !== undefined && outcome ? { invitationId, sending, outcome } : undefined;
}

function parse(body: string): SesEvent {
  try {
    return SesEvent.parse(JSON.parse(body));
  } catch {
    // The cause is left out: a JSON error quotes the text, which holds addresses.
    throw new Error('A message from SES is not an event that Paraf can read.');
  }
}

function outcomeOf({ eventType, bounce, complaint }: SesEvent): MailReport['outcome'] | undefined {
  switch (eventType) {
    case 'Delivery':
      return 'delivered';
    case 'Bounce':
      return bounce?.bounceType === 'Permanent' ? 'bounced' : 'soft_bounced';
    case 'Reject':
      // SES took the mail and will never send it.
      return 'bounced';
    case 'Complaint':
      return complaint?.complaintFeedbackType === 'not-spam' ? undefined : 'complained';
    default:
      return undefined;
  }
}
