import { CheckResults, Due, FieldValues } from './cells.tsx';
import { EntryTable } from './entry-table.tsx';
import type { ViewProps } from './view.ts';
import { useViewWords } from './words.ts';

/** Whom or what each request is about, such as an employee or a lot, beside what its checks found. */
export function CheckReview(props: ViewProps) {
  const t = useViewWords();
  const columns = [
    { heading: t('particulars'), Cell: FieldValues },
    { heading: t('checks'), Cell: CheckResults },
    { heading: t('due'), Cell: Due },
  ];
  return <EntryTable {...props} columns={columns} />;
}
