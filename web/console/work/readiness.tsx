import { CircleCheck, Hourglass } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useFormat } from '../../shared/language/format.ts';
import { defineWords } from '../../shared/language/words.ts';
import { Problem } from '../../shared/ui/problem.tsx';
import { useRead } from '../basics/api.ts';
import { addressOf } from '../items/item.ts';
import styles from './work.module.css';

const useWords = defineWords('readiness', {
  promotion: {
    en: 'Waits to be moved to To do',
    id: 'Menunggu dijadikan siap dikerjakan',
    ja: 'まだ着手待ちになっていません',
  },
  workflow: { en: 'Waits for a workflow', id: 'Menunggu alur kerja', ja: 'ワークフローの選択待ち' },
  dependencies: {
    en: 'Waits for other requests',
    id: 'Menunggu permohonan lain',
    ja: '先行する申請の完了待ち',
  },
  repair: {
    en: 'Its workflow cannot start',
    id: 'Alur kerjanya tidak dapat dimulai',
    ja: 'ワークフローを開始できません',
  },
  worker: {
    en: 'Nobody can do its first step',
    id: 'Tidak ada pelaksana langkah pertamanya',
    ja: '最初のステップの担当者がいません',
  },
  release: {
    en: 'Waits for an operator’s release',
    id: 'Menunggu dilepas operator',
    ja: '運用担当者の着手許可待ち',
  },
  capacity: {
    en: 'Waits for other work to finish',
    id: 'Menunggu pekerjaan lain selesai',
    ja: '同時作業数の空き待ち',
  },
  offered: { en: 'Offered to {{names}}', id: 'Ditawarkan kepada {{names}}', ja: '{{names}} の引き受け待ち' },
  others: { en: '{{count}} more', id: '{{count}} lainnya', ja: 'ほか{{count}}名' },
});

const namesShown = 3;

/** For an item in todo. */
export function Readiness({ item }: { item: Schemas['ItemSummary'] }) {
  const [t, format] = [useWords(), useFormat()];
  const { data, error, isFetching } = useRead('getReadiness', addressOf(item));
  // While the page refreshes, an item that has just left todo is refused here.
  if (!data) return isFetching ? <span data-loading hidden /> : <Problem error={error} />;

  const names = data.workers.map(({ name }) => name);
  const count = names.length - namesShown;
  const named = count > 0 ? [...names.slice(0, namesShown), t('others', { count })] : names;
  return (
    <ul className={styles.readiness} data-offered={data.isOffered}>
      {data.isOffered && (
        <li>
          <CircleCheck size={14} aria-hidden />
          {t('offered', { names: format.list(named) })}
        </li>
      )}
      {data.waitingFor.map((need) => (
        <li key={need}>
          <Hourglass size={14} aria-hidden />
          {t(need)}
        </li>
      ))}
    </ul>
  );
}
