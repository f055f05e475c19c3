import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { AwsError, notImplemented } from '../aws/aws-error.ts';
import type { AwsService, Caller } from '../aws/caller.ts';
import { parseInput, parseJson } from '../aws/json-protocol.ts';
import type { CloudContext } from '../basics/context.ts';
import { sequenceAfter } from '../basics/store.ts';
import type { Queues } from '../sqs/queues.ts';
import { arn } from '../template/names.ts';
import { sesAccount } from './account.ts';
import { publishEvents } from './events.ts';
import { asShown, bareAddress } from './mailbox.ts';

/** One recipient's copy. */
export interface Mail {
  /** With its display name decoded. */
  readonly from: string;
  readonly to: string;
  readonly replyTo?: string;
  readonly subject: string;
  readonly text: string;
  readonly html?: string;
  /** ISO 8601, by the cloud's clock. */
  readonly at: string;
}

const MAX_RECIPIENTS = 50;

const content = z.strictObject({ Data: z.string(), Charset: z.string().optional() });
const addresses = z.array(z.string()).default([]);
const tagText = z.string().regex(/^[\w-]{1,256}$/);
const sendEmail = z.strictObject({
  FromEmailAddress: z.string(),
  ReplyToAddresses: addresses,
  ConfigurationSetName: z.string().optional(),
  EmailTags: z.array(z.strictObject({ Name: tagText, Value: tagText })).default([]),
  Destination: z.strictObject({ ToAddresses: addresses, CcAddresses: addresses, BccAddresses: addresses }),
  Content: z.strictObject({
    Simple: z.strictObject({
      Subject: content.refine(({ Data }) => !/[\r\n]/.test(Data), 'A subject is one line'),
      Body: z.strictObject({ Text: content.optional(), Html: content.optional() }),
      Headers: z.array(z.strictObject({ Name: z.string(), Value: z.string() })).optional(),
    }),
  }),
});

/** SES v2's SendEmail, into an inbox. */
export async function openSes(context: CloudContext, queues: Queues) {
  const { store, clock, iam, deployment } = context;
  const readAccount = sesAccount(context);
  const inbox = await store.collection<Mail>('mail');
  const nextKey = sequenceAfter(String(inbox.values().length));

  function configurationSetNamed(name: string) {
    const found = deployment.configurationSets.find((set) => set.name === name);
    if (!found) throw new AwsError('NotFoundException', `There is no configuration set ${name}`, 404);
    return found;
  }

  function send(input: z.infer<typeof sendEmail>, { role, epoch }: Caller): string {
    const { FromEmailAddress, ConfigurationSetName: setName, EmailTags: tags } = input;
    const source = bareAddress(FromEmailAddress);
    const requireAccess = (resource: string) =>
      iam.require(role, {
        action: 'ses:SendEmail',
        resource: arn('ses', resource),
        keys: { 'ses:FromAddress': [source] },
      });
    requireAccess(`identity/${source}`);
    if (setName) requireAccess(`configuration-set/${setName}`);
    const configurationSet = setName ? configurationSetNamed(setName) : undefined;
    const recipients = Object.values(input.Destination).flat().map(bareAddress);
    if (recipients.length === 0 || recipients.length > MAX_RECIPIENTS) {
      throw new AwsError('BadRequestException', `A mail has 1 to ${MAX_RECIPIENTS} recipients`);
    }

    const { Subject, Body } = input.Content.Simple;
    const mail = {
      from: asShown(FromEmailAddress),
      replyTo: input.ReplyToAddresses.map(bareAddress).join(', ') || undefined,
      subject: Subject.Data,
      text: Body.Text?.Data ?? '',
      html: Body.Html?.Data,
      at: new Date(clock.now()).toISOString(),
    };
    for (const to of recipients) inbox.set(nextKey(), { ...mail, to });

    const messageId = randomUUID();
    // Paraf drops the events of mail without tags, so they would only cost time.
    if (configurationSet && tags.length > 0) {
      publishEvents(queues, configurationSet, { messageId, source, recipients, tags, at: mail.at }, epoch);
    }
    return messageId;
  }

  const serve: AwsService = async (request, caller) => {
    if (request.method === 'GET') return readAccount(request, caller);
    const { pathname } = new URL(request.url);
    if (pathname !== '/v2/email/outbound-emails') throw notImplemented(`SES's ${request.method} ${pathname}`);
    const body = parseJson(await request.text(), 'BadRequestException');
    return Response.json({ MessageId: send(parseInput(sendEmail, body, 'BadRequestException'), caller) });
  };

  return {
    serve,
    deliver: (mail: Mail) => void inbox.set(nextKey(), mail),
    /** Oldest first. */
    mail: (to?: string) => inbox.values().filter((mail) => !to || mail.to.toLowerCase() === to.toLowerCase()),
  };
}
