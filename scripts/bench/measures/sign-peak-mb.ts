import { createHash } from 'node:crypto';
import { PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import type { StoredFile } from '../../../functions/domain/items/documents.ts';
import { type BenchCloud, onCloud } from '../rig/cloud.ts';
import { launcherOf, whileRunning } from '../rig/function-process.ts';
import { repeat } from '../rig/sampling.ts';
import { pagesOf, scannedPdf } from '../rig/scanned-pdf.ts';
import type { Figure } from '../targets.ts';

const MB = 2 ** 20;

/** A warm function holds what the last signature left, so the peak is of several in a row. */
const SIGNATURES = 8;

export function signPeakMb(): Promise<Figure> {
  return onCloud(async (cloud) => {
    const small = await peaksOf(cloud, scannedPdf(pagesOf['100 KB']));
    const large = await peaksOf(cloud, scannedPdf(pagesOf['50 MB']));
    return {
      value: Math.max(...large.peaksMb),
      baseline: `${Math.max(...small.peaksMb)} MB for a file of 100 KB`,
      details: { large, small },
    };
  });
}

async function peaksOf(cloud: BenchCloud, content: Buffer) {
  const pdf = await cloud.specOf('pdf');
  const file = await store(cloud, pdf.Environment.Variables.DOCUMENTS_BUCKET, content);
  const input = {
    file,
    tier: 'internal',
    signer: {
      name: '髙橋 健',
      email: 'director@example.com',
      identifiedBy: 'Identified by a code sent by email',
    },
    placement: { page: 1, x: 20, y: 700, width: 130, height: 50 },
    reason: 'Agreed',
    language: 'en',
    timeZone: 'Asia/Jakarta',
  };
  const peaksMb = await whileRunning(await launcherOf(cloud, pdf), (running) =>
    repeat(SIGNATURES, async () => {
      const { result: answer, peakBytes } = await running.invoke({ task: 'sign', input });
      const signed = (answer as { result?: { file: StoredFile } }).result?.file;
      if (!signed || signed.size <= file.size)
        throw new Error(`Nothing was signed: ${JSON.stringify(answer)}`);
      return Math.ceil(peakBytes / MB);
    }),
  );
  return { bytes: content.length, peaksMb };
}

async function store({ origin }: BenchCloud, Bucket: string | undefined, Body: Buffer): Promise<StoredFile> {
  const sha256 = createHash('sha256').update(Body).digest('hex');
  const put = new PutObjectCommand({ Bucket, Key: `files/${sha256}`, Body });
  const { VersionId = '' } = await new S3Client({ endpoint: origin }).send(put);
  return { sha256, size: Body.length, objectVersion: VersionId };
}
