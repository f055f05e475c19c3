import type { SQSRecord } from 'aws-lambda';
import { kmsMac } from '../adapters/kms.ts';
import { internet } from '../adapters/webhooks/network.ts';
import { webhookPoster } from '../adapters/webhooks/post.ts';
import { doWebhooksJob, type WebhookServices } from '../app/notices/webhooks/deliver.ts';
import { batchLambda } from './batch.ts';
import { isOn, setting } from './lambda.ts';
import { store } from './store.ts';

const services: WebhookServices = {
  store,
  mac: kmsMac(setting('WEBHOOKS_KEY')),
  post: webhookPoster(internet, { allowLoopback: isOn('ALLOW_LOOPBACK_WEBHOOKS') }),
};

export const handler = batchLambda('SQS', (record: SQSRecord) => doWebhooksJob(services, record.body));
