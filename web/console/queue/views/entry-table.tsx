import type { ReactNode } from 'react';
import { Status, Title } from './cells.tsx';
import type { Entry, ViewProps } from './view.ts';
import styles from './views.module.css';
import { useViewWords } from './words.ts';

interface EntryTableProps extends ViewProps {
  /** The columns between the request's title and its status. */
  columns: { heading: string; Cell(props: { entry: Entry }): ReactNode; isFigure?: boolean }[];
  footer?: ReactNode;
}

/** Where there is no room for columns, each row becomes a block, so that nothing scrolls sideways. */
export function EntryTable({ label, entries, columns, footer }: EntryTableProps) {
  const t = useViewWords();
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{t('request')}</th>
            {columns.map(({ heading, isFigure }) => (
              <th key={heading} scope="col" data-figure={isFigure}>
                {heading}
              </th>
            ))}
            <th scope="col">{t('status')}</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.id}>
              <th scope="row">
                <Title entry={entry} />
              </th>
              {columns.map(({ heading, Cell, isFigure }) => (
                <td key={heading} data-heading={heading} data-figure={isFigure}>
                  <Cell entry={entry} />
                </td>
              ))}
              <td data-heading={t('status')}>
                <Status entry={entry} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {footer && <p className={`${styles.footer} row spread`}>{footer}</p>}
    </div>
  );
}
