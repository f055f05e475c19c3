import { CheckCheck, Inbox as InboxIcon } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Button } from '../../shared/ui/button.tsx';
import { Checkbox } from '../../shared/ui/fields.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { usePages } from '../basics/api.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { More } from '../basics/ui/more.tsx';
import { ItemList } from '../items/lists/item-list.tsx';
import { useListWords } from '../items/lists/words.ts';
import { ApproveMany } from './approve-many.tsx';
import styles from './inbox.module.css';
import { useInboxWords } from './words.ts';

type Item = Schemas['ItemSummary'];

export function Inbox() {
  const [t, nameOf, listWords] = [useInboxWords(), useShellWords(), useListWords()];
  const inbox = usePages('listWholeInbox', {}, { refetchInterval: 30_000 });
  // Items are kept as they were when ticked, so that the approval names the revision that the person saw.
  const [ticked, setTicked] = useState<Item[]>([]);
  // Drop a ticked item that has left the inbox, since its checkbox is gone.
  const selected = ticked.filter(({ id }) => inbox.data?.entries.some((item) => item.id === id));
  const [approving, setApproving] = useState<Item[]>();
  const others = (item: Item) => ticked.filter(({ id }) => id !== item.id);

  const tick = (item: Item) => (
    <Checkbox
      label={listWords('select', { title: item.title })}
      isLabelHidden
      disabled={item.awaiting?.kind !== 'approve'}
      checked={others(item).length < ticked.length}
      onChange={(isOn) => setTicked(isOn ? [...others(item), item] : others(item))}
    />
  );
  const approve = selected.length > 0 && (
    <div className={styles.selection}>
      <Button look="primary" icon={CheckCheck} onPress={() => setApproving(selected)}>
        {t('approveSelected', { count: selected.length })}
      </Button>
    </div>
  );

  return (
    <Page title={nameOf('inbox')} lead={t('inboxLead')}>
      <Loaded query={inbox}>
        {({ entries }) =>
          entries.length > 0 || inbox.hasNextPage ? (
            <ItemList items={entries} showsProject lead={tick} />
          ) : (
            <Empty icon={InboxIcon} title={t('inboxEmpty')}>
              {t('inboxEmptyHint')}
            </Empty>
          )
        }
      </Loaded>
      <More pages={inbox} />
      {approve}
      {approving && (
        <ApproveMany
          items={approving}
          onClose={() => {
            setApproving(undefined);
            setTicked([]);
          }}
        />
      )}
    </Page>
  );
}
