import { defineWords } from '../../../shared/language/words.ts';

export const useHistoryWords = defineWords('history', {
  title: { en: 'Title', id: 'Judul', ja: '件名' },
  requesterLabel: { en: 'Requester label', id: 'Label pemohon', ja: '依頼元の表記' },
  description: { en: 'Description', id: 'Keterangan', ja: '説明' },
  documents: { en: 'Documents', id: 'Dokumen', ja: '添付書類' },
  queue: { en: 'Queue', id: 'Antrean', ja: 'キュー' },
  type: { en: 'Type', id: 'Jenis', ja: '種類' },
  cycle: { en: 'Cycle', id: 'Siklus', ja: 'サイクル' },
  workflow: { en: 'Workflow', id: 'Alur kerja', ja: 'ワークフロー' },
  waitsFor: { en: 'Waits for', id: 'Prasyarat', ja: '先行する申請' },
  name: { en: 'Name', id: 'Nama', ja: '氏名' },
  email: { en: 'Email', id: 'Email', ja: 'メールアドレス' },
  phone: { en: 'Mobile number', id: 'Nomor ponsel', ja: '携帯電話番号' },
  onlyComments: { en: 'Only comments', id: 'Hanya komentar', ja: 'コメントのみ' },
  noComments: { en: 'Nobody has commented.', id: 'Belum ada komentar.', ja: 'コメントはまだありません。' },
  comment: { en: 'Comment', id: 'Komentar', ja: 'コメント' },
  addComment: { en: 'Add the comment', id: 'Kirim komentar', ja: 'コメントする' },
  commentHint: {
    en: 'Everyone who can read this request sees it, and it cannot be changed.',
    id: 'Terlihat oleh semua yang dapat membaca permohonan ini, dan tidak dapat diubah.',
    ja: 'この申請を閲覧できる全員に表示され、後から変更できません。',
  },
  commented: { en: 'Comment added', id: 'Komentar terkirim', ja: 'コメントしました' },
});
