import { CheckCheck, Inbox as InboxIcon } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Button } from '../../shared/ui/button.tsx';
import { Checkbox } from '../../shared/ui/fields.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { usePages } from '../api.ts';
import { ItemList } from '../lists/item-list.tsx';
import { More } from '../lists/more.tsx';
import { useListWords } from '../lists/words.ts';
import { useShellWords } from '../shell/words.ts';
import { ApproveMany } from './approve-many.tsx';
import styles from './inbox.module.css';
import { useHomeWords } from './words.ts';

type Item = Schemas['ItemSummary'];

export function Inbox() {
  const [t, nameOf, listWords] = [useHomeWords(), useShellWords(), useListWords()];
  const inbox = usePages('listWholeInbox', {}, { refetchInterval: 30_000 });
  // Each as it was when it was ticked, since that is the revision which the person saw.
  const [ticked, setTicked] = useState<Item[]>([]);
  // One that has left the inbox can no longer be unticked.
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
