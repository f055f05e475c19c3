import type { SQSRecord } from 'aws-lambda';
import { kmsEvidenceKey, kmsEvidenceSigner } from '../adapters/kms.ts';
import { remember } from '../adapters/remember.ts';
import { s3DocumentFiles } from '../adapters/s3/document-files.ts';
import { s3EvidenceFiles } from '../adapters/s3/evidence-files.ts';
import type { SealerServices } from '../app/records/evidence/sealing.ts';
import { doSealerJob } from '../app/records/sealer-jobs.ts';
import { batchLambda } from './batch.ts';
import { listSetting, log, setting } from './lambda.ts';
import { store } from './store.ts';

const services: SealerServices = {
  store,
  files: s3DocumentFiles(setting('DOCUMENTS_BUCKET')),
  evidence: s3EvidenceFiles({ bundles: setting('EVIDENCE_BUCKET'), packs: setting('DOCUMENTS_BUCKET') }),
  signer: remember(() => kmsEvidenceSigner(listSetting('EVIDENCE_KEYS')[0])),
  evidenceKeys: remember(() => Promise.all(listSetting('EVIDENCE_KEYS').map(kmsEvidenceKey))),
  retentionYears: Number(setting('RETENTION_YEARS')),
  log,
};

// One at a time, since a pack may take most of the memory and the disk.
export const handler = batchLambda('SQS', (record: SQSRecord) => doSealerJob(services, record.body), {
  processInParallel: false,
});
