import type { ApprovalSheet } from '../../../functions/domain/records/approval-sheet.ts';
import { writeApprovalSheet } from '../../../functions/pdf/sheet/approval-sheet.ts';
import { hashOf } from './completed-item.ts';
import { fonts } from './signing.ts';

export const approved: ApprovalSheet = {
  language: 'ja',
  timeZone: 'Asia/Tokyo',
  itemId: 'itm_0001',
  number: 'FIN-2026-0042',
  queue: '支出稟議',
  title: '検証用サーバー購入の件',
  description: '現行機の保守が3月で終了するため、後継機を購入したく、ご承認をお願いいたします。',
  requestedBy: '山田 太郎',
  department: '営業部',
  submittedAt: '2027-01-07T15:30:00.000Z',
  decidedAt: '2027-01-12T07:00:00.000Z',
  isProvisional: false,
  amount: { amount: '150000', currency: 'JPY' },
  fields: [
    { label: '取引先', value: { text: '株式会社みなと商事' } },
    { label: '納期', value: { day: '2027-02-01' } },
    { label: '予算内', value: { isTrue: true } },
  ],
  stages: [
    {
      name: '課長',
      approvals: [{ name: '髙橋 𠮷子', at: '2027-01-08T02:00:00.000Z', onBehalfOf: '佐藤 一郎' }],
    },
    {
      name: '経理',
      approvals: [
        {
          name: 'Budi Santoso',
          position: '経理課長',
          at: '2027-01-12T07:00:00.000Z',
          comment: '今期予算で処理してください。',
          passedOver: { checks: ['見積書2通'], reason: '保守契約の都合で1社のみ。' },
        },
      ],
    },
  ],
  skipped: [{ name: '役員', reason: 'amount gte 1000000 not met (value: 150000)' }],
  documents: [{ name: '見積書.pdf', sha256: hashOf('quote'), isDraft: false }],
  evidence: { sequence: 7, root: hashOf('root') },
};

export function sheetOf(changes: Partial<ApprovalSheet> = {}): Promise<Uint8Array> {
  return writeApprovalSheet({ ...approved, ...changes }, { organisation: '株式会社サンプル', fonts });
}

const names = ['Dr. Ir. Raden Mas Bambang Soesatyo Wirjodiningrat, M.B.A.', 'สมชาย', '林', 'W'.repeat(100)];

export const oddValues: Partial<ApprovalSheet> = {
  title: `) Tj ET <b>endstream ${'長い件名'.repeat(40)}`,
  number: undefined,
  isProvisional: true,
  amount: { amount: '12345678901234567890.25', currency: 'IDR' },
  fields: [
    { label: 'L'.repeat(100), value: { text: '🙂\u202e\0' } },
    { label: '\u200b', value: { text: `${'承認します。'.repeat(500)} END` } },
  ],
  stages: [...names, 'ｶﾞﾌﾞﾘｴﾙ', 'アレクサンダー・フォン・フンボルト', '김민수', '\u200b'].map((name) => ({
    name: `Regional procurement committee of ${name}`,
    approvals: [{ name, at: approved.decidedAt, overrideReason: 'The manager is abroad.' }],
  })),
};
