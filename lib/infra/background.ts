import { Duration } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { FilterCriteria, FilterRule, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { SqsDlq, SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { Queue, QueueEncryption, type QueueProps } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { type Consumer, consumers, dueIndex } from '../../functions/contract/deployment.ts';
import { acceptFinding, acceptWildcard } from './basics/nag.ts';
import type { ParafFunction } from './basics/paraf-function.ts';
import type { Functions } from './functions.ts';

/**
 * For consumers that wait on outside services: one job an invocation, so that a slow answer delays no other, and a cap
 * on concurrency, which leaves room for the API.
 */
const slowIntake = { batchSize: 1, maxConcurrency: 25 };

/** What turns committed rows into work: the stream, the queues, and the sweep behind them. */
export class Background extends Construct {
  readonly queues = new Map<Consumer, Queue>();
  /** By the consumer that failed to process the messages. */
  readonly deadLetterQueues = new Map<Consumer | 'stream', Queue>();

  constructor(scope: Construct, id: string, functions: Functions, table: ITable) {
    super(scope, id);
    const { dispatcher, sweeper } = functions;
    for (const consumer of consumers) {
      const queue = this.queueFor(consumer, functions[consumer]);
      for (const sender of [dispatcher, sweeper]) {
        sender.configure({ [`${consumer.toUpperCase()}_QUEUE`]: queue.queueUrl });
        sender.allow(['sqs:SendMessage'], [queue.queueArn]);
      }
    }
    this.readStream(dispatcher, table);

    const deadLetters = [...this.deadLetterQueues.values()];
    functions.doctor.configure({ DEAD_LETTER_QUEUES: deadLetters.map((queue) => queue.queueUrl).join(',') });
    functions.doctor.allow(
      ['sqs:GetQueueAttributes'],
      deadLetters.map((queue) => queue.queueArn),
    );

    sweeper.allow(['dynamodb:Query'], [`${table.tableArn}/index/${dueIndex.name}`]);
    new Rule(this, 'Sweep', {
      schedule: Schedule.rate(Duration.minutes(5)),
      targets: [new LambdaFunction(sweeper.lambda, { retryAttempts: 0 })],
    });
    // The rule's retry setting covers only delivering the event. Without this, Lambda would retry a failed sweep twice.
    sweeper.lambda.configureAsyncInvoke({ retryAttempts: 0, maxEventAge: Duration.minutes(5) });
  }

  private readStream(dispatcher: ParafFunction, table: ITable): void {
    table.grantStreamRead(dispatcher.lambda);
    acceptWildcard(dispatcher, '*', 'dynamodb:ListStreams takes no resource.');
    const failures = this.deadLetters('stream');
    acceptFinding(failures, 'SQS3', "It is the stream's dead-letter queue.");
    dispatcher.lambda.addEventSourceMapping('Stream', {
      eventSourceArn: table.tableStreamArn,
      startingPosition: StartingPosition.TRIM_HORIZON,
      batchSize: 25,
      // A record that fails every retry is not lost: the sweep finds its work in the due index.
      retryAttempts: 3,
      reportBatchItemFailures: true,
      onFailure: new SqsDlq(failures),
      filters: [
        FilterCriteria.filter({
          eventName: FilterRule.isEqual('INSERT'),
          // `duty` is the stored type of a job's row.
          dynamodb: { NewImage: { type: { S: FilterRule.or('transition', 'duty') } } },
        }),
      ],
    });
  }

  private queueFor(name: Consumer, consumer: ParafFunction): Queue {
    const timeoutSeconds = consumer.lambda.timeout?.toSeconds() ?? 3;
    const queue = this.queue(name, {
      visibilityTimeout: Duration.seconds(6 * timeoutSeconds),
      deadLetterQueue: { queue: this.deadLetters(name), maxReceiveCount: 5 },
    });
    this.queues.set(name, queue);
    consumer.lambda.addEventSource(
      new SqsEventSource(queue, {
        ...(name === 'agent' || name === 'envelopes' ? slowIntake : { batchSize: 10 }),
        reportBatchItemFailures: true,
      }),
    );
    return queue;
  }

  private deadLetters(name: Consumer | 'stream'): Queue {
    const queue = this.queue(`${name}DeadLetters`, { retentionPeriod: Duration.days(14) });
    this.deadLetterQueues.set(name, queue);
    return queue;
  }

  private queue(id: string, props: QueueProps): Queue {
    return new Queue(this, id, { ...props, enforceSSL: true, encryption: QueueEncryption.SQS_MANAGED });
  }
}
