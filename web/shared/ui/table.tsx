import type { ReactNode } from 'react';
import styles from './surfaces.module.css';

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
  /** Right-aligned, in digits of one width. */
  isFigure?: boolean;
  isHeadingHidden?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf(row: Row): string | number;
  /** On a narrow screen, each row becomes a block with its headings beside its cells. */
  stacksOnPhone?: boolean;
}

export function Table<Row>({ label, columns, rows, keyOf, stacksOnPhone }: TableProps<Row>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it on a narrow screen.
    <section className={styles.scroller} aria-label={label} tabIndex={0}>
      <table className={styles.table} data-stacks={stacksOnPhone}>
        <thead>
          <tr>
            {columns.map(({ heading, isFigure, isHeadingHidden }) => (
              <th key={heading} scope="col" data-figure={isFigure}>
                <span className={isHeadingHidden ? 'unseen' : undefined}>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ heading, cell, isFigure }) => (
                <td key={heading} data-figure={isFigure} data-heading={heading}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
