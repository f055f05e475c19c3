import { defineWords } from '../../../shared/language/words.ts';
import { Notice } from '../../../shared/ui/tones.tsx';
import type { PanelProps } from '../../items/item.ts';
import { CheckResults, isBlocking } from '../../policy/checks/checks.tsx';
import { useCheckWords } from '../../policy/checks/words.ts';

const useWords = defineWords('check-preview', {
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
export function CheckPreview({ item }: PanelProps) {
  const [t, checkWords] = [useWords(), useCheckWords()];
  const { checks } = item;
  const unpassed = checks.filter(({ result }) => result !== 'pass');
  return (
    <>
      {checks.length > 0 && <h3>{checkWords('checks')}</h3>}
      {checks.length > 0 && unpassed.length === 0 && <p>{t('allPass')}</p>}
      {unpassed.length > 0 && <CheckResults item={item} checks={unpassed} />}
      {unpassed.some(isBlocking) && <Notice tone="warn">{t('blocking')}</Notice>}
    </>
  );
}
