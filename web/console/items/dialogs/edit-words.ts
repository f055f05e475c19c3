import { defineWords } from '../../../shared/language/words.ts';

export const useEditWords = defineWords('edit', {
  edit: { en: 'Edit the request', id: 'Ubah permohonan', ja: '申請内容を編集' },
  saved: { en: 'Saved', id: 'Tersimpan', ja: '保存しました' },
  endsRound: {
    en: 'This request is under review. A change ends the round: it must be submitted again, and every stage decides afresh.',
    id: 'Permohonan ini sedang ditinjau. Perubahan akan mengakhiri putaran ini: harus diajukan ulang, dan semua tahap memutuskan dari awal.',
    ja: 'この申請は回付中です。変更すると回付は終了し、再申請のうえ最初のステップから承認をやり直します。',
  },
  becomesAuthor: {
    en: 'This is the request of {{name}}. Once you change it, you cannot approve it, in this round or a later one.',
    id: 'Ini permohonan {{name}}. Setelah mengubahnya, Anda tidak dapat menyetujuinya, baik pada putaran ini maupun berikutnya.',
    ja: '{{name}} さんの申請です。内容を変更すると、再申請後も含めて、ご自身では承認できなくなります。',
  },
  becomesAuthorOfRoute: {
    en: 'This is the request of {{name}}. Once you change it, you cannot approve a stage of its route or workflow.',
    id: 'Ini permohonan {{name}}. Setelah mengubahnya, Anda tidak dapat menyetujui tahap pada rute atau alur kerjanya.',
    ja: '{{name}} さんの申請です。内容を変更すると、承認ルートやワークフローのステップをご自身では承認できなくなります。',
  },
  changedMeanwhile: {
    en: 'Someone has changed this meanwhile. It is now:',
    id: 'Seseorang telah mengubahnya. Nilainya sekarang:',
    ja: 'ほかの方が先に変更しました。現在の値：',
  },
  saveAgain: {
    en: 'What you entered is kept. Save again to use it.',
    id: 'Isian Anda tetap ada. Simpan lagi untuk memakainya.',
    ja: '入力した内容は残っています。反映するには、もう一度保存してください。',
  },
  triage: { en: 'Priority and assignee', id: 'Prioritas dan penanggung jawab', ja: '優先度・担当者' },
  triageHint: {
    en: 'These do not interrupt a review.',
    id: 'Perubahan ini tidak menghentikan peninjauan.',
    ja: 'これらを変更しても回付は続きます。',
  },
  labelsHint: {
    en: 'With commas between.',
    id: 'Pisahkan dengan koma.',
    ja: '複数の場合はカンマで区切ります。',
  },
  nobody: { en: 'Nobody', id: 'Tidak ada', ja: 'なし' },
  newVersion: { en: 'Upload a new version', id: 'Unggah versi baru', ja: '新しい版をアップロード' },
  file: { en: 'File', id: 'Berkas', ja: 'ファイル' },
  writeDraft: { en: 'Write the draft', id: 'Tulis draf', ja: '下書きを作成・編集' },
  draftHint: {
    en: 'The draft is the reply or proposal that the approvers decide on.',
    id: 'Draf adalah balasan atau usulan yang akan diputuskan oleh para penyetuju.',
    ja: '下書きは、承認者が判断する回答案・提案の本文です。',
  },
  text: { en: 'Text', id: 'Teks', ja: '本文' },
  orFile: {
    en: 'Or a file, as text or PDF',
    id: 'Atau berkas teks atau PDF',
    ja: 'またはファイル（テキスト・PDF）',
  },
});
