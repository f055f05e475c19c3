import type { SQSRecord } from 'aws-lambda';
import { cognitoAccounts } from '../adapters/cognito.ts';
import { kmsMac } from '../adapters/kms.ts';
import { sesMail } from '../adapters/ses.ts';
import { isFromSes, mailReportIn } from '../adapters/ses-reports.ts';
import { snsSms } from '../adapters/sns.ts';
import { doNotifierJob, type NotifierServices } from '../app/notices/notifier-jobs.ts';
import { takeMailReport } from '../app/signing/mail-reports.ts';
import { batchLambda } from './batch.ts';
import { log, optionalSetting, setting } from './lambda.ts';
import { store } from './store.ts';

const userPool = optionalSetting('USER_POOL');

const services: NotifierServices = {
  store,
  mac: kmsMac(setting('SECRETS_KEY')),
  sendMail: sesMail({
    address: setting('MAIL_FROM'),
    configurationSet: setting('MAIL_CONFIGURATION_SET'),
  }),
  sendSms: optionalSetting('SMS_PREFIXES') ? snsSms(optionalSetting('SMS_SENDER_ID')) : undefined,
  passwordAccounts: userPool ? cognitoAccounts(userPool, setting('TOKEN_ISSUER')) : undefined,
  federatedDomains: optionalSetting('FEDERATION_DOMAINS')?.split(','),
  organisation: setting('ORGANISATION'),
  appUrl: setting('APP_URL').replace(/\/$/, ''),
  signerUrl: setting('SIGNER_URL').replace(/\/$/, ''),
  log,
};

export const handler = batchLambda('SQS', async ({ body }: SQSRecord) => {
  if (!isFromSes(body)) return doNotifierJob(services, body);
  const report = mailReportIn(body);
  if (report) await takeMailReport(services.store, report);
});
