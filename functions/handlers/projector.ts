import type { SQSRecord } from 'aws-lambda';
import { doProjectorJob } from '../app/notices/projector-jobs.ts';
import { batchLambda } from './batch.ts';
import { store } from './store.ts';

const services = { store };

// One at a time, since a project's changes take their numbers from one row.
export const handler = batchLambda('SQS', (record: SQSRecord) => doProjectorJob(services, record.body), {
  processInParallel: false,
});
