import { ParafRefusal } from 'paraf/client';
import { Link } from 'react-router';
import { defineWords } from '../../../shared/language/words.ts';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { useRead } from '../../basics/api.ts';
import { pathOfItem } from '../../basics/session/session.ts';

const useWords = defineWords('item-link', {
  hidden: {
    en: 'A request that you may not read',
    id: 'Permohonan yang tidak dapat Anda baca',
    ja: '閲覧権限のない申請',
  },
  unnamed: { en: 'Open the request', id: 'Buka permohonan', ja: '申請を開く' },
});

/** For an item of which only the id is at hand. */
export function ItemLink({ projectId, itemId }: { projectId: string; itemId: string }) {
  const [t, common] = [useWords(), useCommonWords()];
  const { data, error, isPending } = useRead('getItem', { projectId, itemId });
  if (isPending) return <span data-loading>{common('loading')}</span>;
  const isHidden = error instanceof ParafRefusal && error.problem.code === 'not_authorised';
  if (isHidden) return <span>{t('hidden')}</span>;
  return <Link to={pathOfItem({ projectId, id: itemId })}>{data?.title ?? t('unnamed')}</Link>;
}
