import { randomUUID } from 'node:crypto';
import { html } from 'hono/html';
import { AwsError, notImplemented } from './aws/aws-error.ts';
import type { AwsService, Caller } from './aws/caller.ts';
import type { CloudContext } from './basics/context.ts';
import type { Mail } from './ses/ses.ts';

/** Numbers that end like this are refused, as SNS refuses one that no country has given out. */
const UNALLOTTED = /0{6}$/;

/** SNS's Publish to a phone, in the Query protocol. The message goes to the mail inbox, under that number. */
export function snsSms({ iam, clock }: CloudContext, deliver: (mail: Mail) => void): AwsService {
  function publish(form: URLSearchParams, { role }: Caller): void {
    const [to, text] = [form.get('PhoneNumber'), form.get('Message')];
    if (form.get('Action') !== 'Publish' || !to) throw notImplemented('SNS, besides Publish to a phone');
    iam.require(role, { action: 'sns:Publish', resource: to });
    if (!text || !/^\+[1-9]\d{6,14}$/.test(to) || UNALLOTTED.test(to)) {
      throw new AwsError('InvalidParameter', 'Invalid parameter: PhoneNumber or Message');
    }
    const from = attributeOf(form, 'AWS.SNS.SMS.SenderID') ?? 'SNS';
    deliver({ from, to, subject: 'SMS', text, at: new Date(clock.now()).toISOString() });
  }

  return async (request, caller) => {
    const headers = { 'content-type': 'text/xml' };
    try {
      publish(new URLSearchParams(await request.text()), caller);
      const result = `<PublishResult><MessageId>${randomUUID()}</MessageId></PublishResult>`;
      return new Response(`<PublishResponse>${result}</PublishResponse>`, { headers });
    } catch (error) {
      if (!(error instanceof AwsError)) throw error;
      const fault = await html`<Error><Code>${error.name}</Code><Message>${error.message}</Message></Error>`;
      return new Response(`<ErrorResponse>${fault}</ErrorResponse>`, { status: error.status, headers });
    }
  };
}

function attributeOf(form: URLSearchParams, name: string): string | undefined {
  const [key] = [...form].find(([key, value]) => key.endsWith('.Name') && value === name) ?? [];
  return (key && form.get(key.replace(/Name$/, 'Value.StringValue'))) ?? undefined;
}
