import { TextFile } from '../../../functions/contract/routes/route.ts';
import {
  Balance,
  LedgerEntry,
  PreparedStamp,
  Reconciliation,
  Settlement,
  StampConfirmation,
  StampRequest,
  TopUp,
  WriteOff,
} from '../../../functions/contract/stamps.ts';
import { contractAt } from './documents.ts';
import { example } from './example.ts';
import { accountant, at, boxes, externalRef, itemId, projectId, serial, stampId } from './story.ts';

export const stampExamples = [
  example(StampRequest, {
    expectedRevision: 7,
    documentSha256: contractAt(3).sha256,
    placement: boxes.stamp,
  }),
  example(PreparedStamp, {
    stampId,
    declaration: { documentType: '3', documentNumber: externalRef, documentDate: '2026-03-02' },
    policyDocumentType: '3',
    placement: boxes.stamp,
    available: 137,
    unused: 0,
    expiresAt: at('07:19'),
  }),
  example(StampConfirmation, { stampId }),
  example(Settlement, { stampId, outcome: 'retry', reason: 'The provider says that its outage is over.' }),
  example(TopUp, { units: 100, reference: 'INV-2026-0231' }),
  example(Balance, { available: 137, reserved: 0, spent: 62, unused: 1, unknown: 0, writtenOff: 0 }),
  example(Reconciliation, {
    at: at('08:00'),
    result: 'agrees',
    ledger: { available: 137, reserved: 0, spent: 62, unused: 0, unknown: 1, writtenOff: 0 },
    provider: { balance: 137, unstamped: 1 },
    expected: { balance: { least: 137, most: 138 }, unstamped: { least: 0, most: 1 } },
    explanations: [
      {
        code: 'outcome_unknown',
        count: 1,
        message: 'Stamps whose outcome is unknown: 1. The provider may have charged for each.',
      },
    ],
    held: [
      {
        stampId,
        projectId,
        itemId,
        documentNumber: externalRef,
        state: 'unknown',
        since: at('07:06'),
        cause: 'The connection to Peruri failed during the request for a serial.',
        suggestion: 'write_off',
        explanation: 'Both figures show that the provider charged for it.',
      },
    ],
  }),
  example(
    TextFile,
    {
      name: 'stamps-2026-03.csv',
      text: [
        'Project,Project name,Stamped at (Asia/Jakarta),Serial,Item,External reference,Document number,Document type,Document date,Stamped by,Person,Duty (IDR)',
        `${projectId},Contracts,2026-03-02 14:06:00,${serial},${itemId},${externalRef},${externalRef},3,2026-03-02,${accountant.name},${accountant.id},10000`,
        '',
      ].join('\r\n'),
    },
    'getStampReport',
  ),
  example(WriteOff, { units: 1, reason: 'A stamp was released, and the provider had charged for it.' }),
  example(LedgerEntry, {
    sequence: 131,
    at: at('07:06'),
    by: accountant,
    units: 1,
    from: 'reserved',
    to: 'spent',
    projectId,
    itemId,
    stampId,
    serial,
    projectName: 'Legal',
    documentNumber: 'LGL-2026-0042',
    item: { title: 'Service agreement', number: 'LGL-2026-0042' },
  }),
];
