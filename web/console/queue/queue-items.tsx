import { Inbox } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { useStatusWords } from '../../shared/language/status-words.ts';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { usePages } from '../api.ts';
import { useHomeWords } from '../home/words.ts';
import { ItemList } from '../lists/item-list.tsx';
import { More } from '../lists/more.tsx';
import { statuses } from '../lists/statuses.ts';
import { useProject } from '../session/session.ts';
import { filtersOf, searchOf, usePlace, views } from './place.ts';
import { useQueueWords } from './words.ts';

export function QueueItems() {
  const [t, found, statusName, navigate] = [useQueueWords(), useHomeWords(), useStatusWords(), useNavigate()];
  const place = usePlace();
  const items = usePages('listItems', { projectId: useProject().id, query: filtersOf(place) });
  const options = [
    ...(Object.keys(views) as (keyof typeof views)[]).map((value) => ({ value, label: t(value) })),
    ...statuses.map((value) => ({ value, label: statusName(value) })),
  ];
  return (
    <>
      <div className="columns tight">
        <QueueSearch key={`${place.department} ${place.queue}`} />
        <SelectField
          label={t('show')}
          isLabelHidden
          options={options}
          value={place.show ?? 'open'}
          onChange={(show) => navigate(searchOf({ ...place, show }))}
        />
      </div>
      <Loaded query={items}>
        {({ entries, first }) => (
          <>
            {entries.length === 0 ? (
              <Empty icon={Inbox} title={t('empty')}>
                {items.hasNextPage ? found('noMatchYet') : t('emptyHint')}
              </Empty>
            ) : (
              <p role="status" className="muted">
                {found(first?.isExact ? 'found' : 'foundAtLeast', { count: first?.total ?? entries.length })}
              </p>
            )}
            <ItemList
              items={entries}
              currentId={place.item}
              pathOf={({ id }) => searchOf({ ...place, item: id })}
            />
            <More pages={items} />
          </>
        )}
      </Loaded>
    </>
  );
}

/** It searches on Enter, so that half-converted Japanese is never sent. */
function QueueSearch() {
  const [t, place, navigate] = [useQueueWords(), usePlace(), useNavigate()];
  const [text, setText] = useState(place.q ?? '');
  useEffect(() => setText(place.q ?? ''), [place.q]);
  const search = (q: string) => navigate(searchOf({ ...place, q: q.trim() }), { replace: true });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        search(text);
      }}
    >
      <TextField
        label={t('search')}
        isLabelHidden
        type="search"
        placeholder={t('search')}
        maxLength={200}
        value={text}
        onChange={(value) => {
          setText(value);
          if (!value) search('');
        }}
      />
    </form>
  );
}
