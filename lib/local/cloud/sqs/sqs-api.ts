import { z } from 'zod';
import { AwsError, notImplemented } from '../aws/aws-error.ts';
import type { AwsService, Caller } from '../aws/caller.ts';
import { jsonService, parseInput } from '../aws/json-protocol.ts';
import type { CloudContext } from '../basics/context.ts';
import { md5, type Queues } from './queues.ts';

const MAX_BYTES = 1024 * 1024;
const MAX_ENTRIES = 10;

const message = z.strictObject({
  MessageBody: z
    .string()
    .min(1)
    .refine((body) => Buffer.byteLength(body) <= MAX_BYTES, 'A message cannot exceed 1 MiB'),
  DelaySeconds: z.int().min(0).max(900).optional(),
});
const single = message.extend({ QueueUrl: z.string() });
const batch = z.strictObject({
  QueueUrl: z.string(),
  Entries: z.array(message.extend({ Id: z.string() })).default([]),
});
const attributesRequest = z.strictObject({
  QueueUrl: z.string(),
  AttributeNames: z.array(z.string()).default([]),
});

export function sqsApi({ iam }: CloudContext, queues: Queues): AwsService {
  function senderTo(queueUrl: string, caller: Caller) {
    const { arn } = queues.specOf(queueUrl);
    iam.require(caller.role, { action: 'sqs:SendMessage', resource: arn });
    return ({ MessageBody, DelaySeconds }: z.infer<typeof message>) => ({
      MessageId: queues.send(arn, MessageBody, caller.epoch, DelaySeconds),
      MD5OfMessageBody: md5(MessageBody),
    });
  }

  return jsonService({
    GetQueueAttributes(request, caller) {
      const { QueueUrl, AttributeNames } = parseInput(attributesRequest, request, 'InvalidParameterValue');
      const { arn } = queues.specOf(QueueUrl);
      iam.require(caller.role, { action: 'sqs:GetQueueAttributes', resource: arn });
      const { visible, notVisible, delayed } = queues.counts(arn);
      const known = new Map([
        ['QueueArn', arn],
        ['ApproximateNumberOfMessages', String(visible)],
        ['ApproximateNumberOfMessagesNotVisible', String(notVisible)],
        ['ApproximateNumberOfMessagesDelayed', String(delayed)],
      ]);
      const unknown = AttributeNames.find((name) => !known.has(name));
      if (unknown) throw notImplemented(`the queue attribute ${unknown}`);
      return { Attributes: Object.fromEntries(AttributeNames.map((name) => [name, known.get(name)])) };
    },
    SendMessage(request, caller) {
      const input = parseInput(single, request, 'InvalidParameterValue');
      return senderTo(input.QueueUrl, caller)(input);
    },
    SendMessageBatch(request, caller) {
      const { QueueUrl, Entries } = parseInput(batch, request, 'InvalidParameterValue');
      const send = senderTo(QueueUrl, caller);
      requireSoundBatch(Entries);
      return { Successful: Entries.map((entry) => ({ Id: entry.Id, ...send(entry) })), Failed: [] };
    },
  });
}

function requireSoundBatch(entries: z.infer<typeof batch>['Entries']): void {
  if (entries.length === 0) throw new AwsError('EmptyBatchRequest', 'A batch needs an entry');
  if (entries.length > MAX_ENTRIES) {
    throw new AwsError('TooManyEntriesInBatchRequest', `A batch holds at most ${MAX_ENTRIES} entries`);
  }
  if (entries.some(({ Id }) => !/^[\w-]{1,80}$/.test(Id))) {
    throw new AwsError('InvalidBatchEntryId', 'An id is up to 80 letters, digits, hyphens and underscores');
  }
  if (new Set(entries.map(({ Id }) => Id)).size < entries.length) {
    throw new AwsError('BatchEntryIdsNotDistinct', 'Two entries have the same id');
  }
  if (Buffer.byteLength(entries.map((entry) => entry.MessageBody).join('')) > MAX_BYTES) {
    throw new AwsError('BatchRequestTooLong', 'A batch cannot exceed 1 MiB');
  }
}
