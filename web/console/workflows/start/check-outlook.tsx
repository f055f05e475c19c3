import { defineWords } from '../../../shared/language/words.ts';
import { Notice } from '../../../shared/ui/tones.tsx';
import type { PanelProps } from '../../item/item.ts';
import { useCheckWords } from '../../item/review/check-words.ts';
import { CheckResults, isBlocking } from '../../item/review/checks.tsx';

const useWords = defineWords('check-outlook', {
  allPass: {
    en: 'Every check passes.',
    id: 'Semua pemeriksaan lolos.',
    ja: 'すべての規程チェックに適合しています。',
  },
  blocking: {
    en: 'You can still submit it, but each approver will have to give a reason to approve past a failing check.',
    id: 'Anda tetap dapat mengajukannya, tetapi setiap penyetuju harus memberi alasan untuk mengecualikan pemeriksaan yang tidak lolos.',
    ja: 'このまま申請できますが、不適合の項目があるため、各承認者は例外承認の理由を記入する必要があります。',
  },
});

/** What the approvers will be shown of the item's checks. */
export function CheckOutlook({ item }: PanelProps) {
  const [t, checkWords] = [useWords(), useCheckWords()];
  const { checks } = item;
  const doubts = checks.filter(({ result }) => result !== 'pass');
  return (
    <>
      {checks.length > 0 && <h3>{checkWords('checks')}</h3>}
      {checks.length > 0 && doubts.length === 0 && <p>{t('allPass')}</p>}
      {doubts.length > 0 && <CheckResults item={item} checks={doubts} />}
      {doubts.some(isBlocking) && <Notice tone="warn">{t('blocking')}</Notice>}
    </>
  );
}
