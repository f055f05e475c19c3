import { createHash } from 'node:crypto';
import type { CertificateContent } from '../../../functions/domain/records/certificate-content.ts';
import { writeCertificate } from '../../../functions/pdf/completion/certificate.ts';
import { fonts, SERIAL } from './signing.ts';

export const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');

export const completed: CertificateContent = {
  language: 'en',
  timeZone: 'Asia/Jakarta',
  itemId: 'itm_0001',
  title: 'Service agreement with PT Mitra Sejahtera',
  externalRef: 'PO-2026-118',
  workflow: 'Contracts',
  requestedBy: 'Dewi Lestari',
  filedAt: '2026-03-03T17:30:00.000Z',
  completedAt: '2026-03-05T04:00:09.000Z',
  documents: [
    {
      name: '業務委託契約書.pdf',
      treatment: 'signedAndStamped',
      uploadedSha256: hashOf('uploaded'),
      finalSha256: hashOf('final'),
    },
  ],
  acts: [
    {
      kind: 'approve',
      stepName: 'Finance review',
      name: 'Budi Santoso',
      at: '2026-03-04T02:00:00.000Z',
      position: 'Finance Manager',
      onBehalfOf: 'Agus Wijaya',
      comment: 'Within the budget.\nPay in four parts.',
    },
    {
      kind: 'sign',
      stepName: 'Director signs',
      name: 'Siti Nurhaliza, S.H.',
      email: 'siti@example.com',
      at: '2026-03-04T03:00:00.000Z',
      position: 'President Director',
      overrideReason: 'The director is abroad until April.',
      tier: 'internal',
      identifiedBy: 'Company sign-in and a one-time code by email',
      documentSha256: hashOf('uploaded'),
    },
    {
      kind: 'sign_external',
      stepName: 'Client signs',
      name: '髙橋 𠮷子',
      email: 'takahashi@example.jp',
      at: '2026-03-05T01:10:00.000Z',
      tier: 'internal',
      identifiedBy: 'A link and a one-time code by email',
      documentSha256: hashOf('signed once'),
      invitation: {
        sentAt: '2026-03-04T03:00:05.000Z',
        deliveredAt: '2026-03-04T03:00:07.000Z',
        codeVerifiedAt: '2026-03-05T01:08:00.000Z',
      },
    },
    {
      kind: 'meterai',
      stepName: 'Stamp duty',
      name: 'Rina Putri',
      at: '2026-03-05T04:00:00.000Z',
      serial: SERIAL,
    },
  ],
  evidence: { sequence: 14, root: hashOf('root') },
};

export function certificateOf(changes: Partial<CertificateContent> = {}): Promise<Uint8Array> {
  return writeCertificate({ ...completed, ...changes }, { organisation: 'PT Contoh, Tbk', fonts });
}
