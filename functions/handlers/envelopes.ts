import type { Context, SQSRecord } from 'aws-lambda';
import { MekariCredentials } from '../adapters/mekari/authentication.ts';
import { mekariProvider } from '../adapters/mekari/provider.ts';
import { remotePdfService } from '../adapters/pdf-function.ts';
import { s3DocumentFiles } from '../adapters/s3/document-files.ts';
import { storedJson } from '../adapters/secrets-manager.ts';
import { doEnvelopeJob, probeProvider } from '../app/signing/envelopes/envelope-jobs.ts';
import type { EnvelopeServices } from '../app/signing/envelopes/rows.ts';
import { batchLambda } from './batch.ts';
import { lambda, log, optionalSetting, setting } from './lambda.ts';
import { store } from './store.ts';

const url = optionalSetting('MEKARI_URL');
const envelopeProvider = url
  ? mekariProvider({ url, credentials: storedJson(setting('MEKARI_SECRET'), MekariCredentials) })
  : undefined;

const services: EnvelopeServices = {
  store,
  files: s3DocumentFiles(setting('DOCUMENTS_BUCKET')),
  pdf: remotePdfService(setting('PDF_FUNCTION')),
  envelopeProvider,
  apiUrl: setting('API_URL'),
  log,
};

const forTheDoctor = lambda(async () => envelopeProvider && probeProvider(envelopeProvider));
const forTheQueue = batchLambda('SQS', (record: SQSRecord) => doEnvelopeJob(services, record.body));

export const handler = (event: { task: 'probe' } | { Records: SQSRecord[] }, context: Context) =>
  'Records' in event ? forTheQueue(event, context) : forTheDoctor(event, context);
