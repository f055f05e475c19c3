import { useFormat } from '../../../shared/language/format.ts';
import { Due, FieldValues } from './cells.tsx';
import { EntryTable } from './entry-table.tsx';
import type { Entry, ViewProps } from './view.ts';
import { useViewWords } from './words.ts';

export function ServiceRequests(props: ViewProps) {
  const t = useViewWords();
  const columns = [
    { heading: t('particulars'), Cell: FieldValues },
    { heading: t('assignee'), Cell: Assignee },
    { heading: t('due'), Cell: Due },
  ];
  return <EntryTable {...props} columns={columns} />;
}

function Assignee({ entry: { assignee, claim, createdAt } }: { entry: Entry }) {
  const [t, format] = [useViewWords(), useFormat()];
  return (
    <div>
      {(assignee ?? claim?.worker)?.name ?? <em>{t('nobody')}</em>}
      <p className="muted">{t('filed', { when: format.relative(createdAt) })}</p>
    </div>
  );
}
