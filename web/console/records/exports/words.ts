import { defineWords } from '../../../shared/language/words.ts';

export const useExportWords = defineWords('exports', {
  lead: {
    en: 'A period’s documents and evidence, with an index, as for a tax audit.',
    id: 'Dokumen dan bukti suatu periode beserta indeksnya, misalnya untuk pemeriksaan pajak.',
    ja: '税務調査などに備え、期間内の書類と証跡を索引付きで出力します。',
  },
  add: { en: 'Export a period', id: 'Ekspor periode', ja: '期間を指定して出力' },
  start: { en: 'Start', id: 'Mulai', ja: '開始' },
  empty: { en: 'No exports', id: 'Belum ada ekspor', ja: 'エクスポートはありません' },
  emptyHint: {
    en: 'An export is kept here for 6 days.',
    id: 'Hasil ekspor disimpan di sini selama 6 hari.',
    ja: '出力したファイルは 6 日間保管されます。',
  },
  periodHint: {
    en: 'It takes the requests that are dated in the period. You may leave this page while it is made.',
    id: 'Mencakup permohonan yang bertanggal dalam periode ini. Anda boleh meninggalkan halaman selama diproses.',
    ja: '日付が期間内の申請が対象です。作成中はページを離れてもかまいません。',
  },
  queue: { en: 'Queue', id: 'Antrean', ja: 'キュー' },
  language: { en: 'Language of the index', id: 'Bahasa indeks', ja: '索引の言語' },
  building: { en: 'Being made', id: 'Sedang dibuat', ja: '作成中' },
  ready: { en: 'Ready', id: 'Siap', ja: '完了' },
  incomplete: { en: 'Ready, but not whole', id: 'Siap, tetapi tidak lengkap', ja: '完了（未収録あり）' },
  missing_one: {
    en: '1 request is missing from it:',
    id: '1 permohonan tidak disertakan:',
    ja: '1 件の申請が未収録です。',
  },
  missing_other: {
    en: '{{count}} requests are missing from it:',
    id: '{{count}} permohonan tidak disertakan:',
    ja: '{{count}} 件の申請が未収録です。',
  },
  moreMissing: {
    en: 'The index names the others.',
    id: 'Sisanya tercantum di indeks.',
    ja: '残りは索引に記載しています。',
  },
  too_large: {
    en: 'Too large to export',
    id: 'Terlalu besar untuk diekspor',
    ja: '容量が大きすぎて出力できません',
  },
  evidence_broken: {
    en: 'Its evidence or one of its files is damaged',
    id: 'Bukti atau salah satu berkasnya rusak',
    ja: '証跡または書類が破損しています',
  },
  unreadable: { en: 'It could not be read', id: 'Tidak dapat dibaca', ja: '読み取れませんでした' },
  failed: { en: 'Failed', id: 'Gagal', ja: '失敗' },
  count_one: { en: '1 request', id: '1 permohonan', ja: '1 件' },
  count_other: { en: '{{count}} requests', id: '{{count}} permohonan', ja: '{{count}} 件' },
  keptUntil: { en: 'Kept until {{at}}', id: 'Disimpan sampai {{at}}', ja: '{{at}} まで保管' },
  atFault: { en: 'Open the request at fault', id: 'Buka permohonan yang bermasalah', ja: '原因の申請を開く' },
  files: { en: 'Files', id: 'Berkas', ja: 'ファイル' },
  filesHint: {
    en: 'The index lists every file in the zip files, and opens in Excel.',
    id: 'Indeks memuat daftar semua isi berkas zip, dan dapat dibuka di Excel.',
    ja: '索引は ZIP 内の全ファイルの一覧で、Excel で開けます。',
  },
  furtherFiles: { en: 'Next files', id: 'Berkas berikutnya', ja: '次のファイル' },
});
