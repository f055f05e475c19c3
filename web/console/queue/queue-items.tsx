import { useMutation } from '@tanstack/react-query';
import { Inbox, RefreshCw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { useStatusWords } from '../../shared/language/status-words.ts';
import { Button } from '../../shared/ui/button.tsx';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { refresh, usePages } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { More } from '../basics/ui/more.tsx';
import type { Department } from '../basics/values/departments.ts';
import { ItemList } from '../items/lists/item-list.tsx';
import { statuses } from '../items/lists/statuses.ts';
import { useSearchWords } from '../records/search/words.ts';
import styles from './queue.module.css';
import { StatusCounts } from './status-counts.tsx';
import { workingViewOf } from './views/kinds.ts';
import { type Filters, filtersOf, searchOf, usePlace, views } from './views/place.ts';
import { useViewWords } from './views/words.ts';
import { useQueueWords } from './words.ts';

/** With a department, its working view. Beside an open item there is room only for a plain list, in the same order. */
export function QueueItems({ department }: { department?: Department }) {
  const [t, found, viewName] = [useQueueWords(), useSearchWords(), useViewWords()];
  const place = usePlace();
  const view = department && workingViewOf(department);
  const filters = filtersOf(place);
  const query: Filters = view ? { ...filters, order: view.order, details: 'true' } : filters;
  const items = usePages('listItems', { projectId: useProject().id, query });
  return (
    <>
      <Toolbar />
      <Loaded query={items}>
        {({ entries: loaded, first }) => {
          // Remove duplicates: an item whose due time was postponed between loading two pages is in both.
          const entries = [...new Map(loaded.map((entry) => [entry.id, entry])).values()];
          const shown = place.item ? undefined : view;
          if (entries.length === 0) {
            return (
              <Empty icon={Inbox} title={t('empty')}>
                {items.hasNextPage ? found('noMatchYet') : t('emptyHint')}
              </Empty>
            );
          }
          return (
            <>
              <div className="row">
                {shown && <h2>{viewName(shown.kind)}</h2>}
                <p role="status" className="muted">
                  {found(first?.isExact ? 'found' : 'foundAtLeast', {
                    count: first?.total ?? entries.length,
                  })}
                </p>
                {shown && first && <StatusCounts page={first} status={filters.status} />}
              </div>
              {shown ? (
                <shown.View
                  label={viewName(shown.kind)}
                  entries={entries}
                  counts={first?.isExact ? first.counts : undefined}
                />
              ) : (
                <ItemList
                  items={entries}
                  currentId={place.item}
                  pathOf={({ id }) => searchOf({ ...place, item: id })}
                />
              )}
            </>
          );
        }}
      </Loaded>
      <More pages={items} />
    </>
  );
}

function Toolbar() {
  const [t, statusName, navigate, place] = [useQueueWords(), useStatusWords(), useNavigate(), usePlace()];
  const refreshing = useMutation({ mutationFn: refresh });
  const options = [
    ...(Object.keys(views) as (keyof typeof views)[]).map((value) => ({ value, label: t(value) })),
    ...statuses.map((value) => ({ value, label: statusName(value) })),
  ];
  return (
    <div className={styles.filters}>
      <QueueSearch key={`${place.department} ${place.queue}`} />
      <SelectField
        label={t('show')}
        isLabelHidden
        options={options}
        value={place.show ?? 'open'}
        onChange={(show) => navigate(searchOf({ ...place, show }))}
      />
      <Button icon={RefreshCw} isPending={refreshing.isPending} onPress={() => refreshing.mutate()}>
        {t('refresh')}
      </Button>
    </div>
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
