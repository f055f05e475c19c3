import type { Schemas } from 'paraf/client';
import { useStepName } from '../../shared/language/step-names.ts';
import { defineWords, type Phrase } from '../../shared/language/words.ts';
import { useHowItCame } from '../items/lists/how-it-came.ts';
import { useReasonWords } from './reason-words.ts';

const useOutcomeWords = defineWords('notified-outcomes', {
  approved: { en: 'Approved', id: 'Disetujui', ja: '承認されました' },
  done: { en: 'Completed', id: 'Diselesaikan', ja: '完了しました' },
  rejected: { en: 'Rejected', id: 'Ditolak', ja: '却下されました' },
  sent_back: { en: 'Sent back', id: 'Dikembalikan', ja: '差し戻されました' },
  returned: {
    en: 'Sent back one step',
    id: 'Dikembalikan ke tahap sebelumnya',
    ja: '一つ前の段階へ差し戻されました',
  },
  cancelled: { en: 'Cancelled', id: 'Dibatalkan', ja: '取り消されました' },
  declined: { en: 'Signature declined', id: 'Penandatanganan ditolak', ja: '署名が辞退されました' },
  withdrawn: { en: 'Withdrawn', id: 'Ditarik kembali', ja: '取り下げられました' },
  forwarded: { en: 'Forwarded', id: 'Diteruskan', ja: '回付されました' },
  stamped: { en: 'Stamped', id: 'Dibubuhi e-Meterai', ja: '電子印紙が貼付されました' },
} satisfies Record<NonNullable<Schemas['Notification']['outcome']>, Phrase>);

const useSentenceWords = defineWords('notified', {
  decided: { en: '{{outcome}} by {{by}}', id: '{{outcome}} oleh {{by}}', ja: '{{by}} さんにより{{outcome}}' },
  acted_for_you: {
    en: '{{outcome}} in your name by {{by}}',
    id: '{{outcome}} oleh {{by}} atas nama Anda',
    ja: 'あなたの代理の {{by}} さんにより{{outcome}}',
  },
  stage_approved: {
    en: '“{{stage}}” approved by {{by}}',
    id: 'Tahap “{{stage}}” disetujui oleh {{by}}',
    ja: '「{{stage}}」が {{by}} さんにより承認されました',
  },
  changed: { en: 'Changed by {{by}}', id: 'Diubah oleh {{by}}', ja: '{{by}} さんにより変更されました' },
  noLongerAwaits: {
    en: 'No longer awaits you',
    id: 'Tidak lagi menunggu Anda',
    ja: '対応は不要になりました',
  },
  noLongerOverdue: {
    en: 'Is no longer overdue',
    id: 'Tidak lagi melewati batas waktu',
    ja: '期限超過は解消されました',
  },
  noLongerBlocked: { en: 'Is no longer blocked', id: 'Tidak lagi terhambat', ja: '停止は解消されました' },
});

/** The text of a notification, in the reader's language. */
export function useNotificationText(): (notification: Schemas['Notification']) => string {
  const [t, reasonOf, outcomeOf] = [useSentenceWords(), useReasonWords(), useOutcomeWords()];
  const [stepName, howItCame] = [useStepName(), useHowItCame()];
  return ({ reason, isOutdated, outcome, by, stage, ...turn }) => {
    if (isOutdated && reason === 'blocked') return t('noLongerBlocked');
    if (isOutdated) return t(reason === 'overdue' ? 'noLongerOverdue' : 'noLongerAwaits');
    if (by && reason === 'changed') return t(reason, { by: by.name });
    if (by && stage) return t('stage_approved', { by: by.name, stage: stepName(stage) });
    if (!outcome) return [reasonOf(reason), ...howItCame(turn)].join(' · ');
    if (!by) return outcomeOf(outcome);
    return t(reason === 'acted_for_you' ? reason : 'decided', { by: by.name, outcome: outcomeOf(outcome) });
  };
}
