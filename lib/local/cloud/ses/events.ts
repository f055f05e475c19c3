import type { Epoch } from '../basics/activity.ts';
import type { Queues } from '../sqs/queues.ts';
import type { ConfigurationSetSpec } from '../template/deployment.ts';

export interface SentMail {
  readonly messageId: string;
  readonly source: string;
  readonly recipients: string[];
  readonly tags: { Name: string; Value: string }[];
  readonly at: string;
}

/** In the sender's epoch, so that `settle` waits for whoever takes the events. */
export function publishEvents(queues: Queues, set: ConfigurationSetSpec, sent: SentMail, epoch: Epoch): void {
  const mail = {
    timestamp: sent.at,
    messageId: sent.messageId,
    source: sent.source,
    destination: sent.recipients,
    tags: {
      'ses:configuration-set': [set.name],
      ...Object.fromEntries(sent.tags.map(({ Name, Value }) => [Name, [Value]])),
    },
  };
  for (const event of sent.recipients.flatMap((recipient) => eventsFor(recipient, sent.at))) {
    const queueArns = set.destinations
      .filter(({ eventTypes }) => eventTypes.includes(event.eventType.toLowerCase()))
      .flatMap((destination) => destination.queueArns);
    for (const queueArn of queueArns) queues.send(queueArn, JSON.stringify({ ...event, mail }), epoch);
  }
}

/** Imitates the addresses of SES's mailbox simulator, but at any domain. */
function eventsFor(emailAddress: string, timestamp: string): { eventType: string }[] {
  const delivery = { eventType: 'Delivery', delivery: { timestamp, recipients: [emailAddress] } };
  const bounce = (bounceType: string) => ({
    eventType: 'Bounce',
    bounce: { timestamp, bounceType, bounceSubType: 'General', bouncedRecipients: [{ emailAddress }] },
  });
  const complaint = {
    eventType: 'Complaint',
    complaint: { timestamp, complaintFeedbackType: 'abuse', complainedRecipients: [{ emailAddress }] },
  };
  if (/^bounce/i.test(emailAddress)) return [bounce('Permanent')];
  if (/^complaint/i.test(emailAddress)) return [delivery, complaint];
  if (/^ooto/i.test(emailAddress)) return [delivery, bounce('Transient')];
  return [delivery];
}
