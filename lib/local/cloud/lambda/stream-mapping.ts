import type { Epoch } from '../basics/activity.ts';
import type { CloudContext } from '../basics/context.ts';
import { sequenceAfter } from '../basics/store.ts';
import type { RowChange } from '../dynamodb/draft.ts';
import { type StreamRecord, streamRecord } from '../dynamodb/stream-record.ts';
import type { Queues } from '../sqs/queues.ts';
import type { MappingSpec } from '../template/deployment.ts';
import { failedIds, takeBatch, type Waiting } from './batches.ts';
import { eventFilter } from './event-filter.ts';
import type { Functions } from './functions.ts';

export interface StreamTargets {
  readonly functions: Functions;
  readonly queues: Queues;
  readonly shouldDrop: (record: StreamRecord) => boolean;
}

const numberOf = (record: StreamRecord) => record.dynamodb.SequenceNumber;

/** Feeds a table's changes to a function in order, as one shard. A record is stored until it is dealt with. */
export async function openStreamMapping(context: CloudContext, mapping: MappingSpec, targets: StreamTargets) {
  const { store, clock, activity, faults, log } = context;
  if (mapping.MaximumRetryAttempts < 0) {
    throw new Error(`The local cloud does not implement endless retries, which ${mapping.id} asks for.`);
  }
  const passesFilter = eventFilter(mapping);
  const unread = await store.collection<StreamRecord>(`stream!${mapping.id}`);
  const nextNumber = sequenceAfter(unread.values().map(numberOf).at(-1));
  const waiting: Waiting<StreamRecord>[] = [];
  let isResumed = false;
  let isReading = false;

  function enqueue(record: StreamRecord, epoch: Epoch): void {
    waiting.push({ record, epoch, release: activity.hold(epoch, 'stream records') });
    if (!isReading) activity.background(read());
  }

  async function read(): Promise<void> {
    isReading = true;
    // Lets the rest of a transaction's records join the first batch.
    await store.flushed();
    for (let next = waiting[0]; next; next = waiting[0]) {
      const batch = takeBatch(waiting, mapping);
      const records = batch.map(({ record }) => record);
      await deliver(records, next.epoch);
      for (const { record, release } of batch) {
        unread.delete(numberOf(record));
        release();
      }
    }
    isReading = false;
  }

  async function deliver(batch: StreamRecord[], epoch: Epoch): Promise<void> {
    let Records = batch;
    for (let retries = 0; retries <= mapping.MaximumRetryAttempts; retries++) {
      const outcome = await targets.functions.invoke(
        mapping.FunctionName,
        JSON.stringify({ Records }),
        epoch,
      );
      const failed = failedIds(outcome, Records.map(numberOf), mapping);
      if (failed.length === 0) return;
      Records = Records.slice(Records.findIndex((record) => failed.includes(numberOf(record))));
    }
    giveUp(Records.map(numberOf), epoch);
  }

  function giveUp(numbers: string[], epoch: Epoch): void {
    log(`Gave up on ${numbers.length} stream records for ${mapping.FunctionName}.`);
    if (!mapping.DestinationConfig) return;
    const notice = {
      version: '1.0',
      timestamp: new Date(clock.now()).toISOString(),
      requestContext: {
        functionArn: targets.functions.specOf(mapping.FunctionName).arn,
        condition: 'RetryAttemptsExhausted',
        approximateInvokeCount: mapping.MaximumRetryAttempts + 1,
      },
      DDBStreamBatchInfo: {
        streamArn: mapping.EventSourceArn,
        startSequenceNumber: numbers[0],
        endSequenceNumber: numbers.at(-1),
        batchSize: numbers.length,
      },
    };
    targets.queues.send(mapping.DestinationConfig.OnFailure.Destination, JSON.stringify(notice), epoch);
  }

  return {
    resume(): void {
      isResumed = true;
      for (const record of unread.values()) enqueue(record, activity.epoch());
    },
    append(change: RowChange, epoch: Epoch): void {
      const record = streamRecord(change, nextNumber(), clock.now());
      if (record?.eventSourceARN !== mapping.EventSourceArn) return;
      if (!passesFilter(record) || targets.shouldDrop(record)) return;
      for (const delayMs of faults.deliveries('stream')) {
        unread.set(numberOf(record), record);
        if (delayMs > 0) clock.at(clock.now() + delayMs, () => enqueue(record, activity.epoch()));
        else if (isResumed) enqueue(record, epoch);
      }
    },
  };
}
