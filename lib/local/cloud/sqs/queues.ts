import { createHash, randomUUID } from 'node:crypto';
import { AwsError } from '../aws/aws-error.ts';
import type { Epoch } from '../basics/activity.ts';
import type { CloudContext } from '../basics/context.ts';
import type { QueueSpec } from '../template/deployment.ts';

export interface Message {
  readonly id: string;
  readonly queueArn: string;
  readonly body: string;
  readonly sentAt: number;
  readonly visibleAt: number;
  readonly failedReceives: number;
}

export interface QueueSummary {
  readonly name: string;
  /** Messages in the queue, visible or not. */
  readonly depth: number;
  readonly isDeadLetterQueue: boolean;
  readonly bodies: string[];
}

type Consumer = (message: Message, epoch: Epoch) => void;

export type Queues = Awaited<ReturnType<typeof openQueues>>;

export const md5 = (body: string) => createHash('md5').update(body).digest('hex');

/** A receive is stored only once it has failed, so a message in flight at a crash comes back at once. */
export async function openQueues({ store, clock, activity, deployment, faults, log }: CloudContext) {
  const messages = await store.collection<Message>('messages');
  const consumers = new Map<string, Consumer>();

  function specOf(urlOrArn: string): QueueSpec {
    const queue = deployment.queues.find(({ ref, arn }) => ref === urlOrArn || arn === urlOrArn);
    if (!queue) throw new AwsError('QueueDoesNotExist', `There is no queue ${urlOrArn}`);
    return queue;
  }

  function keep(message: Message, epoch: Epoch): void {
    messages.set(message.id, message);
    offerWhenVisible(message, epoch);
  }

  function offerWhenVisible(message: Message, epoch: Epoch): void {
    if (message.visibleAt <= clock.now()) offer(message, epoch);
    else clock.at(message.visibleAt, () => offer(message, activity.epoch()));
  }

  function offer(message: Message, epoch: Epoch): void {
    const consumer = consumers.get(message.queueArn);
    if (!consumer) return;
    const { RedrivePolicy, label } = specOf(message.queueArn);
    if (RedrivePolicy && message.failedReceives >= RedrivePolicy.maxReceiveCount) {
      log(`Moved a message from ${label} to its dead-letter queue.`);
      keep({ ...message, queueArn: RedrivePolicy.deadLetterTargetArn }, epoch);
    } else {
      consumer(message, epoch);
    }
  }

  function summarize({ label, arn }: QueueSpec): QueueSummary {
    const bodies = messages.values().flatMap((message) => (message.queueArn === arn ? [message.body] : []));
    const isDeadLetterQueue =
      deployment.queues.some((queue) => queue.RedrivePolicy?.deadLetterTargetArn === arn) ||
      deployment.mappings.some((mapping) => mapping.DestinationConfig?.OnFailure.Destination === arn);
    return { name: label, depth: bodies.length, isDeadLetterQueue, bodies };
  }

  return {
    specOf,
    /** A message counts as visible until a receive of it has failed. */
    counts(queueArn: string) {
      const held = messages.values().filter((message) => message.queueArn === queueArn);
      const hidden = held.filter((message) => message.visibleAt > clock.now());
      const delayed = hidden.filter((message) => message.failedReceives === 0).length;
      return { visible: held.length - hidden.length, delayed, notVisible: hidden.length - delayed };
    },
    summaries: () => deployment.queues.map(summarize),
    consume: (queueArn: string, consumer: Consumer) => void consumers.set(queueArn, consumer),
    remove: (message: Message) => messages.delete(message.id),
    resume(): void {
      for (const message of messages.values()) offerWhenVisible(message, activity.epoch());
    },
    send(queueArn: string, body: string, epoch: Epoch, delaySeconds = specOf(queueArn).DelaySeconds): string {
      const id = randomUUID();
      const sentAt = clock.now();
      for (const [copy, lateMs] of faults.deliveries('queue').entries()) {
        const visibleAt = sentAt + delaySeconds * 1000 + lateMs;
        keep({ id: copy ? randomUUID() : id, queueArn, body, sentAt, visibleAt, failedReceives: 0 }, epoch);
      }
      return id;
    },
    putBack(message: Message): void {
      const visibleAt = clock.now() + specOf(message.queueArn).VisibilityTimeout * 1000;
      keep({ ...message, visibleAt, failedReceives: message.failedReceives + 1 }, activity.epoch());
    },
  };
}
