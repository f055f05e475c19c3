import type { Epoch } from '../basics/activity.ts';
import type { CloudContext } from '../basics/context.ts';
import { type Message, md5, type Queues } from '../sqs/queues.ts';
import type { MappingSpec } from '../template/deployment.ts';
import { REGION } from '../template/names.ts';
import { failedIds, takeBatch, type Waiting } from './batches.ts';
import type { Functions } from './functions.ts';

const CONCURRENT_BATCHES = 2;

/** Feeds a queue's visible messages to a function. */
export function connectQueueMapping(
  { activity, store }: CloudContext,
  mapping: MappingSpec,
  { functions, queues }: { functions: Functions; queues: Queues },
): void {
  if (mapping.FilterCriteria) {
    throw new Error(`The local cloud does not implement filters on queues, which ${mapping.id} has.`);
  }
  const waiting: Waiting<Message>[] = [];
  let pollers = 0;

  async function poll(): Promise<void> {
    pollers++;
    await store.flushed();
    for (let next = waiting[0]; next; next = waiting[0]) {
      const batch = takeBatch(waiting, mapping);
      const messages = batch.map(({ record }) => record);
      await deliver(messages, next.epoch);
      for (const { release } of batch) release();
    }
    pollers--;
  }

  async function deliver(messages: Message[], epoch: Epoch): Promise<void> {
    const event = { Records: messages.map(eventRecord) };
    const outcome = await functions.invoke(mapping.FunctionName, JSON.stringify(event), epoch);
    const ids = messages.map(({ id }) => id);
    const failed = failedIds(outcome, ids, mapping);
    for (const message of messages) {
      if (failed.includes(message.id)) queues.putBack(message);
      else queues.remove(message);
    }
  }

  queues.consume(mapping.EventSourceArn, (record, epoch) => {
    waiting.push({ record, epoch, release: activity.hold(epoch, `messages in ${mapping.EventSourceArn}`) });
    if (pollers < CONCURRENT_BATCHES) activity.background(poll());
  });
}

function eventRecord(message: Message) {
  return {
    messageId: message.id,
    receiptHandle: `${message.id}-${message.failedReceives}`,
    body: message.body,
    md5OfBody: md5(message.body),
    attributes: {
      ApproximateReceiveCount: String(message.failedReceives + 1),
      SentTimestamp: String(message.sentAt),
    },
    messageAttributes: {},
    eventSource: 'aws:sqs',
    eventSourceARN: message.queueArn,
    awsRegion: REGION,
  };
}
