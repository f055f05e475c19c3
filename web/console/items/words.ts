import { defineWords } from '../../shared/language/words.ts';

export const useItemWords = defineWords('item', {
  request: { en: 'Request', id: 'Permohonan', ja: '申請内容' },
  sections: { en: 'About this request', id: 'Tentang permohonan ini', ja: 'この申請について' },
  more: { en: 'More', id: 'Lainnya', ja: 'その他' },
  changed: {
    en: 'This request has changed since you opened it.',
    id: 'Permohonan ini telah berubah sejak Anda membukanya.',
    ja: 'この申請は、開いた後に変更されました。',
  },
  outOfReach: {
    en: 'This request has moved on, and no longer needs you. You cannot open it now.',
    id: 'Permohonan ini sudah berlanjut dan tidak lagi memerlukan Anda. Anda tidak dapat membukanya sekarang.',
    ja: 'この申請は先へ進んだため、対応は不要です。現在は閲覧できません。',
  },
  stillEarlier: {
    en: 'The page still shows the version that you were reading.',
    id: 'Halaman ini masih menampilkan versi yang sedang Anda baca.',
    ja: '表示されているのは変更前の内容です。',
  },
  takeLatest: { en: 'Show the new version', id: 'Tampilkan versi terbaru', ja: '最新の内容を表示' },
  next: { en: 'Next: {{title}}', id: 'Berikutnya: {{title}}', ja: '次へ：{{title}}' },
  recorded: {
    en: 'Your decision is recorded.',
    id: 'Keputusan Anda sudah dicatat.',
    ja: '判断を記録しました。',
  },
  noNext: {
    en: 'Nothing else awaits you here.',
    id: 'Tidak ada lagi yang menunggu Anda di sini.',
    ja: 'ほかに対応待ちの申請はありません。',
  },
  about: { en: 'Filing', id: 'Pencatatan', ja: '申請情報' },
  noContent: {
    en: 'This request has only its title.',
    id: 'Permohonan ini hanya berisi judul.',
    ja: '件名のほかに入力はありません。',
  },
  asTyped: { en: 'typed as {{text}}', id: 'diketik {{text}}', ja: '入力値：{{text}}' },
  requester: { en: 'Requester', id: 'Pemohon', ja: '申請者' },
  filedBy: { en: 'Filed by', id: 'Dicatat oleh', ja: '代理起票' },
  filed: { en: 'Filed', id: 'Dibuat', ja: '起票日時' },
  priority: { en: 'Priority', id: 'Prioritas', ja: '優先度' },
  due: { en: 'Due', id: 'Tenggat', ja: '期限' },
  assignee: { en: 'Assignee', id: 'Penanggung jawab', ja: '担当者' },
  labels: { en: 'Labels', id: 'Label', ja: 'ラベル' },
  reference: { en: 'Reference', id: 'Referensi', ja: '外部参照番号' },
  email: { en: 'From an email', id: 'Dari email', ja: '元のメール' },
  parent: {
    en: 'Open the request that this is part of',
    id: 'Buka permohonan induknya',
    ja: '親の申請を開く',
  },
});
