import { defineWords } from '../../shared/language/words.ts';

export const useAlertWords = defineWords('alerts', {
  flagged: { en: 'Flagged: {{flags}}', id: 'Ditandai: {{flags}}', ja: '要注意：{{flags}}' },
  flagsStop: {
    en: 'Suspected fraud or a dangerous attachment stops every approval, signature and stamp until it is cleared.',
    id: 'Dugaan penipuan atau lampiran berbahaya menahan semua persetujuan, tanda tangan, dan meterai sampai tandanya dicabut.',
    ja: '詐欺の疑いと危険な添付ファイルは、解除されるまで承認・署名・印紙の貼付ができません。',
  },
  editedUnderReview: {
    en: 'This request was changed under review, which ended the round. It must be submitted again.',
    id: 'Permohonan ini diubah saat ditinjau, sehingga putarannya berakhir dan harus diajukan ulang.',
    ja: '回付中に内容が変更されたため、回付は終了しました。再申請が必要です。',
  },
  notSubmitted: {
    en: 'Saved, and not submitted yet. Nobody is asked to approve it until it is.',
    id: 'Tersimpan, tetapi belum diajukan. Belum ada yang diminta menyetujuinya.',
    ja: '保存済みですが、まだ申請されていません。申請するまで承認者には届きません。',
  },
  editFirst: {
    en: 'Some checks fail. Choose Edit, and correct what they name before you submit.',
    id: 'Ada pemeriksaan yang tidak lolos. Pilih Ubah, lalu perbaiki sebelum mengajukan.',
    ja: '不適合の項目があります。申請する前に「編集」から修正してください。',
  },
  isRequester: {
    en: 'This is your own request, so someone else approves it.',
    id: 'Ini permohonan Anda sendiri, jadi orang lain yang menyetujuinya.',
    ja: 'ご自身の申請のため、承認はほかの方が行います。',
  },
  isAuthor: {
    en: 'You filed or changed this request, or your API key or agent did, so someone else approves it.',
    id: 'Anda, atau kunci API atau agen Anda, membuat atau mengubah permohonan ini, jadi orang lain yang menyetujuinya.',
    ja: 'ご自身（または発行した API キーや依頼したエージェント）が起票・変更した申請のため、承認はほかの方が行います。',
  },
  earlierRound: { en: 'In an earlier round:', id: 'Pada putaran sebelumnya:', ja: '以前の回付：' },
  overridden: {
    en: '{{name}} approved past a failing check: {{checks}}',
    id: '{{name}} menyetujui meski ada pemeriksaan yang tidak lolos: {{checks}}',
    ja: '{{name}} さんが例外承認しました：{{checks}}',
  },
  provisional: {
    en: 'This is a provisional release, and not a final approval.',
    id: 'Ini persetujuan sementara, bukan persetujuan akhir.',
    ja: 'これは暫定の承認であり、最終承認ではありません。',
  },
  instructions: { en: 'Instructions', id: 'Disposisi', ja: '指示' },
  acknowledged: {
    en: '{{to}}: acknowledged by {{name}}',
    id: '{{to}}: diterima oleh {{name}}',
    ja: '{{to}}：{{name}} さんが確認済み',
  },
  unacknowledged: { en: '{{to}}: not acknowledged yet', id: '{{to}}: belum diterima', ja: '{{to}}：未確認' },
});
