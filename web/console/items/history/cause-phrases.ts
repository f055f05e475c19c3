import type { Phrase } from '../../../shared/language/words.ts';
import type { HistoryEvent } from './events.ts';

/** Phrases for events whose wording depends on their members, and not only on their type. */
export const causePhrases = {
  tooFewApprovers: {
    en: '“{{step}}” also went to {{to}}, for want of approvers',
    id: '“{{step}}” juga diteruskan kepada {{to}} karena penyetuju tidak mencukupi',
    ja: '承認者が不足しているため「{{step}}」を {{to}} にも回付しました',
  },
  stageAdded: {
    en: 'The new approval rules added “{{step}}” to this round',
    id: 'Aturan persetujuan yang baru menambahkan “{{step}}” pada putaran ini',
    ja: '新しい承認ルールにより、この回付に「{{step}}」を追加しました',
  },
  approvalsVoided: {
    en: 'Under the new approval rules, the approval by {{voided}} no longer counts, since nobody approves a request that they made or changed',
    id: 'Menurut aturan persetujuan yang baru, persetujuan oleh {{voided}} tidak berlaku lagi, karena pembuat atau pengubah permohonan tidak dapat menyetujuinya',
    ja: '新しい承認ルールでは申請を作成・変更した方は承認できないため、{{voided}} さんの承認は無効になりました',
  },
  reassignmentUndone: {
    en: 'Under the new approval rules, a reassignment by one of the request’s authors was undone',
    id: 'Menurut aturan persetujuan yang baru, pengalihan oleh pembuat atau pengubah permohonan dibatalkan',
    ja: '新しい承認ルールにより、申請を作成・変更した方による担当の変更を取り消しました',
  },
} satisfies Record<string, Phrase>;

export function causeOf(event: HistoryEvent): keyof typeof causePhrases | undefined {
  const { type, reason, addedStep, voidedApprovals } = event;
  if (type === 'step.raised' && reason === 'too_few_approvers') return 'tooFewApprovers';
  if (type !== 'round.upgraded') return undefined;
  if (addedStep) return 'stageAdded';
  return voidedApprovals ? 'approvalsVoided' : 'reassignmentUndone';
}
