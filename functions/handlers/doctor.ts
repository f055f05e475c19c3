import { invoker } from '../adapters/lambda.ts';
import { remotePdfService } from '../adapters/pdf-function.ts';
import { sesStatus } from '../adapters/ses.ts';
import { countMessages } from '../adapters/sqs.ts';
import type { CheckServices } from '../app/engine/doctor/checks.ts';
import { examine } from '../app/engine/doctor/doctor.ts';
import { isOn, lambda, listSetting, log, optionalSetting, setting } from './lambda.ts';
import { store } from './store.ts';

const affixFunction = optionalSetting('AFFIX_FUNCTION');
const askAffix = affixFunction && invoker(affixFunction, { seconds: 20, maxAttempts: 1 });
const agentFunction = optionalSetting('AGENT_FUNCTION');
const askAgent = agentFunction && invoker(agentFunction, { seconds: 20, maxAttempts: 1 });
const envelopesFunction = optionalSetting('ENVELOPES_FUNCTION');
const askEnvelopes = envelopesFunction && invoker(envelopesFunction, { seconds: 20, maxAttempts: 1 });

const services: CheckServices = {
  store,
  pdf: remotePdfService(setting('PDF_FUNCTION')),
  sender: setting('MAIL_FROM'),
  mailStatus: () => sesStatus(setting('MAIL_FROM')),
  countDeadLetters: () => countMessages(listSetting('DEAD_LETTER_QUEUES')),
  providerBalance: askAffix ? () => askAffix({ task: 'books' }) : undefined,
  modelStatus: askAgent ? () => askAgent({ task: 'probe' }) : undefined,
  certifiedStatus: askEnvelopes ? () => askEnvelopes({ task: 'probe' }) : undefined,
  hasAlarmRecipient: isOn('HAS_ALARM_RECIPIENT'),
  lowQuota: Number(setting('LOW_QUOTA')),
};

export const handler = lambda(async () => ({ findings: await examine(services, log) }));
