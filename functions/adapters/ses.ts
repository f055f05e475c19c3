import {
  GetAccountCommand,
  GetEmailIdentityCommand,
  SESv2Client,
  SendEmailCommand,
} from '@aws-sdk/client-sesv2';
import { encodeWord, quoteString } from 'nodemailer/lib/mime-funcs';
import pRetry from 'p-retry';
import type { SendMail } from '../app/basics/ports/mail.ts';
import type { MailStatus } from '../app/basics/ports/operations.ts';
import { clientOptions, isNamed } from './client-options.ts';
import { tagsOf } from './ses-reports.ts';

const client = new SESv2Client(clientOptions());

/**
 * Retries a throttled call. SES allows one mail a second in its sandbox, often 14 outside it, and one a second of any
 * other call. The SDK gives up too soon, and the queue's retry comes after six minutes, when a one-time code lasts only
 * ten.
 */
function atItsPace<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  return pRetry(call, {
    retries: 3,
    minTimeout: 1000,
    randomize: true,
    shouldRetry: ({ error }) => isNamed(error, 'TooManyRequestsException', 'ThrottlingException'),
  });
}

export interface Sender {
  address: string;
  /** Publishes what becomes of each mail. */
  configurationSet: string;
}

export function sesMail({ address, configurationSet }: Sender): SendMail {
  const utf8 = (Data: string) => ({ Data, Charset: 'UTF-8' });
  return async ({ to, senderName, subject, text, html, replyTo, tracking }) => {
    const Body = { Text: utf8(text), Html: html ? utf8(html) : undefined };
    const command = new SendEmailCommand({
      FromEmailAddress: `${displayName(senderName)} <${address}>`,
      Destination: { ToAddresses: [to] },
      ReplyToAddresses: replyTo ? [replyTo] : undefined,
      Content: { Simple: { Subject: utf8(subject), Body } },
      ConfigurationSetName: configurationSet,
      EmailTags: tracking && tagsOf(tracking),
    });
    await atItsPace(() => client.send(command));
  };
}

/** SES encodes a subject itself, but takes the From header as it is given. */
function displayName(name: string): string {
  const longestWord = 75;
  return /^[ -~]*$/.test(name) ? quoteString(name) : encodeWord(name, 'B', longestWord);
}

export async function sesStatus(from: string): Promise<MailStatus> {
  // A verified domain covers its addresses and its subdomains.
  const labels = from.slice(from.indexOf('@') + 1).split('.');
  const domains = labels.slice(0, -1).map((_, index) => labels.slice(index).join('.'));
  const account = await atItsPace(() => client.send(new GetAccountCommand({})));
  let isSenderVerified = false;
  for (const identity of [from, ...domains]) isSenderVerified ||= await isVerified(identity);
  return {
    canSend: account.SendingEnabled === true,
    isInSandbox: account.ProductionAccessEnabled !== true,
    isSenderVerified,
  };
}

async function isVerified(EmailIdentity: string): Promise<boolean> {
  try {
    const identity = await atItsPace(() => client.send(new GetEmailIdentityCommand({ EmailIdentity })));
    return identity.VerifiedForSendingStatus === true;
  } catch (error) {
    if (isNamed(error, 'NotFoundException')) return false;
    throw error;
  }
}
