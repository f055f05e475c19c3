import { Inbox } from 'lucide-react';
import { Dialog } from '../../../shared/ui/dialog.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { usePages } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { More } from '../../basics/ui/more.tsx';
import { ItemList } from '../../items/lists/item-list.tsx';
import type { Selection } from './figures.ts';
import { useOverviewWords } from './words.ts';

export function SelectedItems({ title, note, filters, onClose }: Selection & { onClose(): void }) {
  const t = useOverviewWords();
  const items = usePages('listItems', { projectId: useProject().id, query: { ...filters, totals: 'false' } });
  return (
    <Dialog title={title} size="wide" onClose={onClose}>
      {note && <p className="muted">{note}</p>}
      <Loaded query={items}>
        {({ entries }) =>
          entries.length > 0 || items.hasNextPage ? (
            <ItemList items={entries} />
          ) : (
            <Empty icon={Inbox} title={t('noItems')} />
          )
        }
      </Loaded>
      <More pages={items} />
    </Dialog>
  );
}
