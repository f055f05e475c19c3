import type { ReactNode } from 'react';
import { useFormat } from '../../../shared/language/format.ts';
import { FieldValues, Status, Title } from './cells.tsx';
import { type Entry, pendingDueOf } from './view.ts';
import styles from './views.module.css';
import { useViewWords } from './words.ts';

interface DueGroupsProps {
  /** In due order. */
  entries: Entry[];
  /** The format of a group's heading. Entries with the same heading share a group. */
  period: Intl.DateTimeFormatOptions;
  /** The format of an entry's due time within its group. */
  moment: Intl.DateTimeFormatOptions;
  more?(entry: Entry): ReactNode;
}

/** What is past due, then each period in the reader's zone, then what has no due time. */
export function DueGroups({ entries, period, moment, more }: DueGroupsProps) {
  const [t, format] = [useViewWords(), useFormat()];
  const written = (dueAt: string, as: Intl.DateTimeFormatOptions) =>
    new Date(dueAt).toLocaleString(format.locale, as);
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const dueAt = pendingDueOf(entry);
    const name = entry.details?.overdue ? t('pastDue') : dueAt ? written(dueAt, period) : t('nothingDue');
    groups.set(name, [...(groups.get(name) ?? []), entry]);
  }

  return [...groups].map(([name, members]) => (
    <div key={name} className="stack tight" data-late={name === t('pastDue')}>
      <h3 className={styles.period}>{name}</h3>
      <ol className={styles.frame}>
        {members.map((entry) => {
          const dueAt = pendingDueOf(entry);
          return (
            <li key={entry.id} className={styles.dated}>
              {dueAt && (
                <time dateTime={dueAt} title={format.dateTime(dueAt)}>
                  {written(dueAt, entry.details?.overdue ? { dateStyle: 'medium' } : moment)}
                </time>
              )}
              <div className={styles.about}>
                <Title entry={entry} />
                <FieldValues entry={entry} />
                {more?.(entry)}
              </div>
              <Status entry={entry} />
            </li>
          );
        })}
      </ol>
    </div>
  ));
}
