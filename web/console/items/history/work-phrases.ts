import type { Phrase } from '../../../shared/language/words.ts';

/** Phrases for events of the work before and after review, by the event's type. */
export const workPhrases = {
  'item.handed_over': {
    en: '{{who}} handed the request over to {{to}}',
    id: '{{who}} mengalihkan permohonan kepada {{to}}',
    ja: '{{who}} さんが申請を {{to}} さんに引き継ぎました',
  },
  'step.announced': {
    en: 'Others were told of {{step}}, since those who knew of it are no longer asked',
    id: 'Orang lain diberi tahu tentang {{step}}, karena penerima sebelumnya tidak lagi diminta',
    ja: '通知済みの方が担当から外れたため、「{{step}}」を他の方に通知しました',
  },
  'dependencies.changed': {
    en: '{{who}} changed what it waits for',
    id: '{{who}} mengubah prasyaratnya',
    ja: '{{who}} さんが先行する申請を変更しました',
  },
  'workflow.assigned': {
    en: '{{who}} set its workflow',
    id: '{{who}} menetapkan alur kerjanya',
    ja: '{{who}} さんがワークフローを設定しました',
  },
  'workflow.released': {
    en: 'Its workflow was released to start',
    id: 'Alur kerjanya dilepas untuk dimulai',
    ja: 'ワークフローの開始が許可されました',
  },
  'agent.assigned': {
    en: '{{who}} asked an agent for a draft',
    id: '{{who}} meminta agen menyusun draf',
    ja: '{{who}} さんがエージェントに下書きを依頼しました',
  },
  'draft.started': {
    en: '{{who}} began the draft',
    id: '{{who}} mulai menyusun draf',
    ja: '{{who}} が下書きを始めました',
  },
  'draft.given': {
    en: '{{who}} delivered the draft',
    id: '{{who}} menyerahkan draf',
    ja: '{{who}} が下書きを提出しました',
  },
  'claim.ended': {
    en: 'The work was left unfinished',
    id: 'Pekerjaan tidak diselesaikan',
    ja: '作業が完了しないまま終了しました',
  },
  'handoff.opened': {
    en: '{{who}} opened a hand-off',
    id: '{{who}} membuka serah terima',
    ja: '{{who}} さんがシステム連携を開始しました',
  },
  'handoff.sent': { en: 'The hand-off was sent', id: 'Serah terima dikirim', ja: '連携先に送信しました' },
  'handoff.failed': { en: 'The hand-off failed', id: 'Serah terima gagal', ja: 'システム連携に失敗しました' },
  'handoff.outcome_unknown': {
    en: 'The hand-off’s outcome is unknown',
    id: 'Hasil serah terima tidak diketahui',
    ja: 'システム連携の結果が不明です',
  },
  'handoff.confirmed': {
    en: 'The hand-off’s record was confirmed',
    id: 'Catatan serah terima dikonfirmasi',
    ja: '連携先での登録を確認しました',
  },
  'handoff.retried': {
    en: '{{who}} allowed the hand-off another try',
    id: '{{who}} mengizinkan serah terima diulang',
    ja: '{{who}} さんが連携の再試行を許可しました',
  },
  'handoff.withdrawn': {
    en: '{{who}} withdrew the hand-off',
    id: '{{who}} menarik serah terima',
    ja: '{{who}} さんが連携を取り下げました',
  },
  'handoff.agreed': {
    en: '{{who}} agreed to a difference in the hand-off',
    id: '{{who}} menyetujui selisih serah terima',
    ja: '{{who}} さんが連携の差異に同意しました',
  },
  'handoff.resolved': {
    en: '{{who}} resolved a difference in the hand-off',
    id: '{{who}} menyelesaikan selisih serah terima',
    ja: '{{who}} さんが連携の差異を処理しました',
  },
  'handoff.reapproved': {
    en: '{{who}} approved the hand-off again',
    id: '{{who}} menyetujui ulang serah terima',
    ja: '{{who}} さんが連携内容を再承認しました',
  },
  'handoff.closed': {
    en: '{{who}} closed the hand-off',
    id: '{{who}} menutup serah terima',
    ja: '{{who}} さんが連携を完了しました',
  },
  'linked.planned': {
    en: '{{who}} planned linked steps',
    id: '{{who}} merencanakan tahap terkait',
    ja: '{{who}} さんが連携ステップを計画しました',
  },
  'linked.attached': {
    en: 'A request was attached to a linked step',
    id: 'Sebuah permohonan dikaitkan ke tahap terkait',
    ja: '連携ステップに申請が紐づけられました',
  },
  'linked.joined': {
    en: 'It became a step of a linked case',
    id: 'Menjadi tahap dari kasus terkait',
    ja: '連携案件のステップになりました',
  },
  'linked.step_ended': {
    en: 'A linked step ended',
    id: 'Sebuah tahap terkait berakhir',
    ja: '連携ステップが終了しました',
  },
} satisfies Record<string, Phrase>;
