import { ArrowRight } from 'lucide-react';
import { useNavigate } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { type InputOf, useRead } from '../basics/api.ts';
import type { Item } from '../items/item.ts';
import { useItemWords } from '../items/words.ts';

interface NextItemProps {
  item: Pick<Item, 'id' | 'projectId'>;
  filters?: InputOf<'listItems'>['query'];
  pathOf(item: { id: string; projectId: string }): string;
}

/** Links to the next item in the list that awaits the reader. Ids sort in the list's order. */
export function NextItem({ item: { id, projectId }, filters, pathOf }: NextItemProps) {
  const t = useItemWords();
  const navigate = useNavigate();
  const query = { ...filters, awaitingMe: 'true', totals: 'false' } as const;
  const { data } = useRead('listItems', { projectId, query }, { gcTime: 0 });
  const others = data?.entries.filter((other) => other.id !== id) ?? [];
  const next = others.find((other) => other.id < id) ?? others[0];
  return (
    <Notice tone="good" title={t('recorded')}>
      {next && (
        <Button look="primary" icon={ArrowRight} autoFocus onPress={() => navigate(pathOf(next))}>
          {t('next', { title: next.title })}
        </Button>
      )}
      {data && !next && !data.nextCursor && <p>{t('noNext')}</p>}
    </Notice>
  );
}
