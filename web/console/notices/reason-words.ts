import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../shared/language/words.ts';

export const useReasonWords = defineWords('reasons', {
  awaiting_you: { en: 'Awaits you', id: 'Menunggu Anda', ja: 'あなたの対応待ちです' },
  reminder: { en: 'Still awaits you', id: 'Masih menunggu Anda', ja: '引き続き対応をお待ちしています' },
  overdue: { en: 'Is overdue', id: 'Melewati batas waktu', ja: '期限を過ぎています' },
  escalated_to_you: {
    en: 'Was escalated to you',
    id: 'Dieskalasi kepada Anda',
    ja: 'あなたにエスカレーションされました',
  },
  delegated_to_you: {
    en: 'Was delegated to you',
    id: 'Didelegasikan kepada Anda',
    ja: 'あなたに代理承認が依頼されました',
  },
  delegation_withdrawn: {
    en: 'Is no longer delegated to you',
    id: 'Tidak lagi didelegasikan kepada Anda',
    ja: '代理承認の依頼が取り下げられました',
  },
  commented: { en: 'Has a new comment', id: 'Ada komentar baru', ja: '新しいコメントがあります' },
  draft_failed: {
    en: "The agent's draft needs you",
    id: 'Draf agen perlu ditindaklanjuti',
    ja: 'エージェントの下書きをご確認ください',
  },
  disposed: {
    en: 'Has an instruction for you',
    id: 'Ada disposisi untuk Anda',
    ja: 'あなたへの指示があります',
  },
  decided: { en: 'Has been decided', id: 'Telah diputuskan', ja: '判断が下されました' },
  stage_approved: {
    en: 'A stage was approved',
    id: 'Satu tahap disetujui',
    ja: '一つの段階が承認されました',
  },
  changed: {
    en: 'Was changed by someone else',
    id: 'Diubah oleh orang lain',
    ja: '他の方により変更されました',
  },
  acted_for_you: {
    en: 'Someone acted in your name',
    id: 'Ada tindakan atas nama Anda',
    ja: '代理で処理されました',
  },
  signature_voided: {
    en: 'Your signature no longer stands',
    id: 'Tanda tangan Anda tidak berlaku lagi',
    ja: 'あなたの署名は無効になりました',
  },
  finished: { en: 'Is complete', id: 'Telah selesai', ja: '完了しました' },
  link_undelivered: {
    en: 'Did not reach an outsider',
    id: 'Tidak sampai ke pihak luar',
    ja: '社外の宛先に届いていません',
  },
  requester_left: {
    en: 'Was sent back, and its requester has left',
    id: 'Dikembalikan, tetapi pemohonnya sudah keluar',
    ja: '差し戻されましたが、申請者が不在です',
  },
  handed_to_you: {
    en: 'Is now your request',
    id: 'Kini menjadi permohonan Anda',
    ja: 'あなたに引き継がれました',
  },
  blocked: { en: 'Is blocked', id: 'Terhambat', ja: '停止しています' },
  handoff_needs_attention: {
    en: 'A hand-off needs attention',
    id: 'Serah terima perlu diperiksa',
    ja: 'システム連携に確認が必要です',
  },
  linked_step_ready: {
    en: 'A linked step can start',
    id: 'Tahap terkait dapat dimulai',
    ja: '連携ステップを開始できます',
  },
  linked_case_complete: {
    en: 'All linked steps are done',
    id: 'Semua tahap terkait selesai',
    ja: 'すべての連携ステップが完了しました',
  },
  linked_case_blocked: {
    en: 'A linked step has stopped',
    id: 'Ada tahap terkait yang terhenti',
    ja: '連携ステップが止まっています',
  },
} satisfies Record<Schemas['NotificationReason'], Phrase>);
