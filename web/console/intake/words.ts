import { defineWords } from '../../shared/language/words.ts';

export const useFilingWords = defineWords('filing', {
  queue: { en: 'What is it for?', id: 'Untuk keperluan apa?', ja: '申請の種類' },
  change: { en: 'Choose another', id: 'Pilih yang lain', ja: '種類を変更' },
  title: { en: 'Title', id: 'Judul', ja: '件名' },
  type: { en: 'Type', id: 'Jenis', ja: '区分' },
  description: { en: 'Description', id: 'Keterangan', ja: '説明' },
  attachments: { en: 'Attachments', id: 'Lampiran', ja: '添付書類' },
  attach: { en: 'Attach files', id: 'Lampirkan berkas', ja: 'ファイルを添付' },
  drop: { en: 'or drop them here', id: 'atau seret ke sini', ja: 'またはここにドロップ' },
  attachHint: {
    en: 'Up to 20 files, of 50 MB each.',
    id: 'Maksimal 20 berkas, masing-masing 50 MB.',
    ja: '1 件 50 MB まで、最大 20 件です。',
  },
  refused: { en: 'Not uploaded', id: 'Gagal diunggah', ja: 'アップロード失敗' },
  remove: { en: 'Remove {{name}}', id: 'Hapus {{name}}', ja: '{{name}} を削除' },
  save: { en: 'Save and continue', id: 'Simpan dan lanjutkan', ja: '保存して次へ' },
  saveHint: {
    en: 'You see its checks and its route before you submit it.',
    id: 'Hasil pemeriksaan dan alurnya ditampilkan sebelum Anda mengajukannya.',
    ja: '申請する前に、規程チェックと承認ルートを確認できます。',
  },
});
