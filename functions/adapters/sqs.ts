import { GetQueueAttributesCommand, SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import type { Enqueue } from '../app/basics/ports/background.ts';
import { clientOptions } from './client-options.ts';

const client = new SQSClient({ ...clientOptions(), useQueueUrlAsEndpoint: false });

/** A message is a job's id and nothing more. */
export function sqsEnqueue(urls: Record<Parameters<Enqueue>[0], string>): Enqueue {
  return async (consumer, jobId, DelaySeconds) => {
    await client.send(new SendMessageCommand({ QueueUrl: urls[consumer], MessageBody: jobId, DelaySeconds }));
  };
}

export async function countMessages(urls: string[]): Promise<number> {
  const answers = await Promise.all(
    urls.map((QueueUrl) =>
      client.send(
        new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['ApproximateNumberOfMessages'] }),
      ),
    ),
  );
  return answers.reduce((sum, { Attributes }) => sum + Number(Attributes?.ApproximateNumberOfMessages), 0);
}
