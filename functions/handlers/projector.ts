import type { SQSRecord } from 'aws-lambda';
import { doProjectorDuty } from '../app/events/publish.ts';
import { batchLambda } from './batch.ts';
import { store } from './store.ts';

const services = { store };

// One at a time, since a project's changes take their numbers from one row.
export const handler = batchLambda('SQS', (record: SQSRecord) => doProjectorDuty(services, record.body), {
  processInParallel: false,
});
