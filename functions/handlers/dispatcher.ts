import type { DynamoDBRecord } from 'aws-lambda';
import { decodeImage } from '../adapters/dynamodb/rows.ts';
import { stepFunctionsMachines, wake } from '../adapters/step-functions.ts';
import { type DispatchServices, dispatch, type NewRow } from '../app/engine/dispatch.ts';
import { batchLambda } from './batch.ts';
import { setting } from './lambda.ts';
import { enqueue } from './queues.ts';
import { store } from './store.ts';

const services: DispatchServices = {
  store,
  machines: stepFunctionsMachines({ run: setting('RUN_MACHINE'), affix: setting('AFFIX_MACHINE') }),
  wake,
  enqueue,
};

// The stream's filter lets only new transitions and jobs through.
export const handler = batchLambda('DynamoDBStreams', async (record: DynamoDBRecord) =>
  dispatch(services, decodeImage(record.dynamodb?.NewImage) as NewRow),
);
