import { defineWords } from '../../../shared/language/words.ts';

export const useDocumentWords = defineWords('documents', {
  draft: { en: 'Draft', id: 'Draf', ja: '下書き' },
  'status.draft': { en: 'Draft', id: 'Draf', ja: '下書き' },
  'status.review': { en: 'In review', id: 'Sedang ditinjau', ja: '確認中' },
  'status.approved': { en: 'Approved', id: 'Disetujui', ja: '承認済み' },
  documents: { en: 'Documents', id: 'Dokumen', ja: '添付書類' },
  document: { en: 'Document', id: 'Dokumen', ja: '書類' },
  version: { en: 'Version {{version}}', id: 'Versi {{version}}', ja: '第 {{version}} 版' },
  download: { en: 'Download {{name}}', id: 'Unduh {{name}}', ja: '{{name}} をダウンロード' },
  matches: {
    en: 'Matches its recorded SHA-256',
    id: 'Cocok dengan SHA-256 tercatat',
    ja: '記録された SHA-256 と一致',
  },
  altered: {
    en: 'This file is not the one that was recorded, so it is not shown. Do not decide on it, and tell your administrator.',
    id: 'Berkas ini berbeda dari yang tercatat, sehingga tidak ditampilkan. Jangan mengambil keputusan, dan laporkan kepada administrator.',
    ja: 'このファイルは記録されたものと一致しないため表示しません。判断を保留し、管理者にご連絡ください。',
  },
  noPreview: {
    en: 'This file cannot be shown here. Download it to read it.',
    id: 'Berkas ini tidak dapat ditampilkan di sini. Unduh untuk membacanya.',
    ja: 'このファイルはここでは表示できません。ダウンロードしてご確認ください。',
  },
  unknownEncoding: {
    en: 'This text is not saved as UTF-8, so it cannot be shown here. Download it to read it.',
    id: 'Teks ini tidak disimpan sebagai UTF-8, sehingga tidak dapat ditampilkan. Unduh untuk membacanya.',
    ja: '文字コードが UTF-8 ではないため（Shift_JIS など）表示できません。ダウンロードしてご確認ください。',
  },
  truncated: {
    en: 'Only a part is shown. Download the file to read all of it.',
    id: 'Hanya sebagian yang ditampilkan. Unduh berkasnya untuk membaca seluruhnya.',
    ja: '一部のみ表示しています。全文はダウンロードしてご確認ください。',
  },
  from: { en: 'From', id: 'Dari', ja: '比較元' },
  to: { en: 'To', id: 'Ke', ja: '比較先' },
  identical: { en: 'The two texts are the same.', id: 'Kedua teks sama.', ja: '2つの版の本文は同じです。' },
  stats: {
    en: 'Lines added: {{added}}. Lines removed: {{deleted}}. Written by {{name}}.',
    id: 'Baris ditambah: {{added}}. Baris dihapus: {{deleted}}. Ditulis oleh {{name}}.',
    ja: '追加 {{added}} 行、削除 {{deleted}} 行（作成：{{name}}）',
  },
  differences: { en: 'Differences', id: 'Perbedaan', ja: '差分' },
});
