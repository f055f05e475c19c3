import type { Schemas } from 'paraf/client';
import { defineWords } from '../../../shared/language/words.ts';

export const useRequesterLabelWords = defineWords('requester-label', {
  label: { en: 'Requester label', id: 'Label pemohon', ja: '依頼元の表記' },
  inList: { en: 'Unchecked label:', id: 'Label tanpa verifikasi:', ja: '依頼元の表記（未確認）：' },
  hint: {
    en: 'Whom it is for or from, such as a visitor or a branch. It changes nobody’s rights, or who the requester is.',
    id: 'Untuk atau dari siapa, misalnya tamu atau kantor cabang. Ini tidak mengubah hak siapa pun atau siapa pemohonnya.',
    ja: '来客や支店など、依頼元を書き添えます。申請者や権限は変わりません。',
  },
  unchecked: {
    en: 'Typed into the form, and not checked.',
    id: 'Diketik di formulir dan tidak diverifikasi.',
    ja: 'フォームに入力された表記で、本人確認はされていません。',
  },
});

/** In quotes, and isolated so that its direction marks cannot reorder the real requester's name. */
export function QuotedLabel({ children }: { children: string }) {
  return (
    <q className="prose">
      <bdi>{children}</bdi>
    </q>
  );
}

/** For a row of a list, on a line of its own under the real requester. */
export function RequesterLabel({ item }: { item: Pick<Schemas['ItemSummary'], 'requesterLabel'> }) {
  const t = useRequesterLabelWords();
  if (!item.requesterLabel) return null;
  return (
    <p className="muted">
      {t('inList')} <QuotedLabel>{item.requesterLabel}</QuotedLabel>
    </p>
  );
}
