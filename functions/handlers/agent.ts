import type { Context, SQSRecord } from 'aws-lambda';
import { bedrockModel } from '../adapters/bedrock.ts';
import { cloudWatchReport } from '../adapters/metrics.ts';
import { remotePdfService } from '../adapters/pdf-function.ts';
import { type AgentServices, doAgentJob } from '../app/engine/agents/agent-jobs.ts';
import { probeModel } from '../app/engine/agents/probe.ts';
import { batchLambda } from './batch.ts';
import { isOn, lambda, log, optionalSetting, setting, tiersSetUp } from './lambda.ts';
import { store } from './store.ts';

const modelId = optionalSetting('MODEL_ID');
const askModel = modelId
  ? bedrockModel({ modelId, maxTokens: Number(setting('MODEL_MAX_TOKENS')) })
  : undefined;

const services: AgentServices = {
  store,
  pdf: remotePdfService(setting('PDF_FUNCTION')),
  askModel,
  tiers: tiersSetUp(),
  hasStampProvider: isOn('HAS_STAMP_PROVIDER'),
  log,
  report: cloudWatchReport(setting('METRICS_DEPLOYMENT')),
};

const forTheDoctor = lambda(async () => askModel && probeModel(askModel));
const forTheQueue = batchLambda('SQS', (record: SQSRecord) => doAgentJob(services, record.body));

export const handler = (event: { task: 'probe' } | { Records: SQSRecord[] }, context: Context) =>
  'Records' in event ? forTheQueue(event, context) : forTheDoctor(event, context);
