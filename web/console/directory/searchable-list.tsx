import { SearchX } from 'lucide-react';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { Entries } from '../../shared/ui/entries.tsx';
import { TextField } from '../../shared/ui/fields.tsx';
import { useMatcher } from '../../shared/ui/search-field.tsx';
import { Empty } from '../../shared/ui/states.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { More } from '../basics/ui/more.tsx';
import { byName } from './names.ts';
import { usePeopleWords } from './people-words.ts';

const pageSize = 50;

interface SearchableListProps<Row> {
  label: string;
  prompt: string;
  rows: Row[];
  textOf(row: Row): string;
  /** Words for the number of rows found. By default it counts people. */
  countOf?(count: number): string;
  /** Further fields, beside the search box. */
  filters?: ReactNode;
  children(row: Row): ReactNode;
}

/** A list that is filtered by name as one types. */
export function SearchableList<Row extends { name: string }>({
  label,
  prompt,
  rows,
  textOf,
  countOf,
  filters,
  children,
}: SearchableListProps<Row>) {
  const [t, common, matches] = [usePeopleWords(), useCommonWords(), useMatcher()];
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState(pageSize);
  const words = useDeferredValue(typed);
  const found = byName(rows.filter((row) => matches(textOf(row), words)));
  const pages = {
    hasNextPage: found.length > shown,
    isFetchingNextPage: false,
    fetchNextPage: () => setShown(shown + pageSize),
  };
  return (
    <>
      <div className="columns">
        <TextField type="search" label={prompt} value={typed} onChange={setTyped} />
        {filters}
      </div>
      <p role="status" className="muted">
        {countOf?.(found.length) ?? t('found', { count: found.length })}
      </p>
      {found.length === 0 && <Empty icon={SearchX} title={common('noMatch')} />}
      <Entries label={label}>{found.slice(0, shown).map(children)}</Entries>
      <More pages={pages} />
    </>
  );
}
