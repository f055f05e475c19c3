import {
  GetAccountCommand,
  GetEmailIdentityCommand,
  SESv2Client,
  SendEmailCommand,
} from '@aws-sdk/client-sesv2';
import { mockClient } from 'aws-sdk-client-mock';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { sesMail, sesStatus } from '../../../functions/adapters/ses.ts';
import { isFromSes, mailReportIn } from '../../../functions/adapters/ses-reports.ts';
import type { Letter } from '../../../functions/app/basics/ports/mail.ts';
import { asShown, bareAddress } from '../../../lib/local/cloud/ses/mailbox.ts';
import { awsError } from './aws-error.ts';

const ses = mockClient(SESv2Client);
const tracking = { invitationId: 'inv_1', sending: 0 };

describe('sending', () => {
  async function requestFor(name: string, more: Partial<Letter> = {}) {
    const send = sesMail({ address: 'paraf@example.com', configurationSet: 'reports' });
    await send({ to: 'siti@example.org', senderName: name, subject: '署名', text: 'Hello', ...more });
    return ses.commandCalls(SendEmailCommand).at(-1)?.args[0].input;
  }

  it('gives SES both parts, the Reply-To, and the tracking as tags', async () => {
    const utf8 = (Data: string) => ({ Data, Charset: 'UTF-8' });
    expect(await requestFor('Acme', { html: '<p>Hello</p>', replyTo: 'ayu@example.com', tracking })).toEqual({
      FromEmailAddress: '"Acme" <paraf@example.com>',
      Destination: { ToAddresses: ['siti@example.org'] },
      ReplyToAddresses: ['ayu@example.com'],
      Content: {
        Simple: { Subject: utf8('署名'), Body: { Text: utf8('Hello'), Html: utf8('<p>Hello</p>') } },
      },
      ConfigurationSetName: 'reports',
      EmailTags: [
        { Name: 'invitationId', Value: 'inv_1' },
        { Name: 'sending', Value: '0' },
      ],
    });
  });

  it('quotes an ASCII name', async () => {
    expect((await requestFor('PT "Maju" \\ Jaya, Tbk.'))?.FromEmailAddress).toBe(
      '"PT \\"Maju\\" \\\\ Jaya, Tbk." <paraf@example.com>',
    );
  });

  it.each(['Société "A", S.A.', '株式会社𠮷田'.repeat(8), 'Acme\r\nBcc: a@example.org'])(
    'encodes %j in words of at most 75 characters',
    async (name) => {
      const from = (await requestFor(name))?.FromEmailAddress ?? '';
      expect(from).toMatch(/^(=\?UTF-8\?B\?[\w+/=]{4,63}\?= )+<paraf@example\.com>$/);
      expect(bareAddress(from)).toBe('paraf@example.com');
      expect(asShown(from)).toBe(`${name} <paraf@example.com>`);
    },
  );
});

describe('at one call a second', () => {
  const send = sesMail({ address: 'paraf@example.com', configurationSet: 'reports' });
  const letter = { to: 'siti@example.org', senderName: 'Acme', subject: 'Your code', text: '123456' };
  const throttled = awsError('TooManyRequestsException');
  let answeredAt: number;

  const paced = (answer) => async (input) => {
    if (Date.now() < answeredAt + 1000) throw throttled;
    answeredAt = Date.now();
    return answer(input);
  };
  async function outcomeOf(calls: Promise<unknown>[]) {
    const outcomes = Promise.allSettled(calls);
    await vi.runAllTimersAsync();
    return outcomes;
  }

  beforeEach(() => {
    ses.reset();
    vi.useFakeTimers();
    answeredAt = 0;
  });
  afterEach(() => void vi.useRealTimers());

  it('sends three mails that were asked for at once', async () => {
    ses.on(SendEmailCommand).callsFake(paced(() => ({})));
    const outcomes = await outcomeOf([send(letter), send(letter), send(letter)]);
    expect(outcomes.map(({ status }) => status)).toEqual(Array(3).fill('fulfilled'));
  });

  it("gives up well within the notifier's minute", async () => {
    ses.rejects(throttled);
    const start = Date.now();
    expect(await outcomeOf([send(letter)])).toEqual([{ status: 'rejected', reason: throttled }]);
    expect(Date.now() - start).toBeLessThanOrEqual(15_000);
  });

  it.each(['MessageRejected', 'TimeoutError'])('does not send again after a %s', async (name) => {
    ses.rejects(awsError(name));
    expect(await outcomeOf([send(letter)])).toMatchObject([{ reason: { name } }]);
    expect(ses.calls()).toHaveLength(1);
  });

  it("finds the sender's verified domain, and asks for none above it", async () => {
    const asked = [];
    ses.on(GetAccountCommand).callsFake(paced(() => ({ SendingEnabled: true })));
    ses.on(GetEmailIdentityCommand).callsFake(
      paced(({ EmailIdentity }) => {
        asked.push(EmailIdentity);
        if (EmailIdentity !== 'example.co.id') throw awsError('NotFoundException');
        return { VerifiedForSendingStatus: true };
      }),
    );
    expect(await outcomeOf([sesStatus('paraf@mail.example.co.id')])).toMatchObject([
      { value: { canSend: true, isInSandbox: true, isSenderVerified: true } },
    ]);
    expect(asked).toEqual(['paraf@mail.example.co.id', 'mail.example.co.id', 'example.co.id']);
  });
});

describe('reports', () => {
  const mail = { destination: ['siti@example.org'], tags: { invitationId: ['inv_1'], sending: ['0'] } };
  const bodyOf = (eventType: string, more: object = {}) => JSON.stringify({ eventType, mail, ...more });
  const topicCheck = 'Successfully validated SNS topic for Amazon SES event publishing.';

  it('are told from job ids', () => {
    expect([bodyOf('Delivery'), topicCheck, 'dut_0123'].map(isFromSes)).toEqual([true, true, false]);
  });

  it.each([
    ['Delivery', {}, 'delivered'],
    ['Bounce', { bounce: { bounceType: 'Permanent', bounceSubType: 'OnAccountSuppressionList' } }, 'bounced'],
    ['Bounce', { bounce: { bounceType: 'Transient' } }, 'soft_bounced'],
    ['Bounce', { bounce: { bounceType: 'Undetermined' } }, 'soft_bounced'],
    ['Reject', { reject: { reason: 'Bad content' } }, 'bounced'],
    ['Complaint', { complaint: { complaintFeedbackType: 'abuse' } }, 'complained'],
    ['Complaint', { complaint: { complaintFeedbackType: null } }, 'complained'],
  ])('take a %s with %j as %s', (eventType, more, outcome) => {
    expect(mailReportIn(bodyOf(eventType, more))).toEqual({ ...tracking, outcome });
  });

  it.each([
    ['untracked mail', bodyOf('Delivery', { mail: { tags: { 'ses:configuration-set': ['reports'] } } })],
    ['a mail marked as not spam', bodyOf('Complaint', { complaint: { complaintFeedbackType: 'not-spam' } })],
    ['another kind of event', bodyOf('DeliveryDelay')],
    ["SES's check of the topic", topicCheck],
  ])('leave out %s', (_, body) => {
    expect(mailReportIn(body)).toBeUndefined();
  });

  it.each(['{"to":siti@example.org}', '{"to":"siti@example.org"}'])(
    'fail on %s without quoting it',
    (body) => {
      expect(() => mailReportIn(body)).toThrow(/^A message from SES is not an event that Paraf can read\.$/);
    },
  );
});
