import { defineWords } from '../../shared/language/words.ts';

export const useDecisionWords = defineWords('decisions', {
  approve: { en: 'Approve', id: 'Setujui', ja: '承認' },
  approveAnyway: { en: 'Approve with an override', id: 'Setujui dengan pengecualian', ja: '例外として承認' },
  approveDone: { en: 'Approval recorded', id: 'Persetujuan dicatat', ja: '承認しました' },
  approveHint: {
    en: 'You approve at “{{step}}”.',
    id: 'Anda menyetujui pada tahap “{{step}}”.',
    ja: '「{{step}}」として承認します。',
  },
  send_back: { en: 'Send back', id: 'Kembalikan', ja: '差し戻し' },
  send_backDone: { en: 'Sent back', id: 'Sudah dikembalikan', ja: '差し戻しました' },
  send_backHint: {
    en: 'Say what must change. The request can then be corrected and reviewed again.',
    id: 'Sebutkan apa yang perlu diperbaiki. Permohonan dapat diperbaiki lalu ditinjau lagi.',
    ja: '修正してほしい点をご記入ください。修正後、あらためて回付されます。',
  },
  backTo_requester: {
    en: 'It goes back to {{name}}, who asked for it. Once it is submitted again, every stage decides afresh.',
    id: 'Permohonan kembali kepada pemohon, {{name}}. Setelah diajukan ulang, semua tahap memutuskan dari awal.',
    ja: '申請者の {{name}} さんに戻ります。再申請されると、最初のステップから承認をやり直します。',
  },
  backTo_parent: {
    en: 'The request that this is a part of goes back to {{name}}, who asked for it. Every stage of it then decides afresh.',
    id: 'Permohonan induknya kembali kepada pemohon, {{name}}. Semua tahapnya lalu memutuskan dari awal.',
    ja: '親の申請が、申請者の {{name}} さんに戻ります。再申請されると、最初のステップから承認をやり直します。',
  },
  backTo_step: {
    en: 'It goes back one stage, to “{{step}}” ({{to}}), and not to the requester. That stage and this one decide again.',
    id: 'Permohonan kembali satu tahap, ke “{{step}}” ({{to}}), bukan kepada pemohon. Tahap itu dan tahap ini memutuskan lagi.',
    ja: '申請者ではなく、一つ前のステップ「{{step}}」（{{to}}）に戻ります。そのステップから承認をやり直します。',
  },
  reject: { en: 'Reject', id: 'Tolak', ja: '却下' },
  rejectDone: { en: 'Rejected', id: 'Sudah ditolak', ja: '却下しました' },
  rejectHint: {
    en: 'This is final: the request cannot be submitted again. To have it corrected, send it back instead.',
    id: 'Keputusan ini final: permohonan tidak dapat diajukan lagi. Jika hanya perlu diperbaiki, kembalikan saja.',
    ja: '却下すると再申請はできません。修正を求める場合は差し戻しをご利用ください。',
  },
  cancel: { en: 'Cancel the request', id: 'Batalkan permohonan', ja: '申請を取り消す' },
  cancelDone: { en: 'Cancelled', id: 'Sudah dibatalkan', ja: '取り消しました' },
  cancelHint: {
    en: 'This is final. The request and its history stay on record.',
    id: 'Pembatalan bersifat final. Permohonan dan riwayatnya tetap tersimpan.',
    ja: '取り消しは元に戻せません。申請と履歴は記録として残ります。',
  },
  overrideReason: { en: 'Reason for the override', id: 'Alasan pengecualian', ja: '例外・代行の理由' },
  oneStageEach: {
    en: 'One person approves one stage, so you cannot approve a later one in this round.',
    id: 'Satu orang menyetujui satu tahap saja, jadi Anda tidak dapat menyetujui tahap berikutnya pada putaran ini.',
    ja: '1人が承認できるのは1ステップのみです。この回付では、後続のステップを承認できなくなります。',
  },
  outOfTurn: {
    en: 'This stage does not ask you. You act in its people’s place, as their superior.',
    id: 'Tahap ini tidak ditujukan kepada Anda. Anda mengambil alih sebagai atasan mereka.',
    ja: 'このステップの担当者ではありません。上位者として代行します。',
  },
  willBeProvisional: {
    en: 'Past this check, an approval is only provisional, and is recorded so.',
    id: 'Dengan pengecualian ini, persetujuan hanya bersifat sementara dan dicatat demikian.',
    ja: 'このチェックを例外とした場合、暫定の承認として記録されます。',
  },
});
