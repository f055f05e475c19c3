import type { ReactNode } from 'react';
import styles from './surfaces.module.css';

interface FoldProps {
  title: string;
  /** A summary of the values inside, shown while it is folded. */
  note?: string;
  onToggle?(isOpen: boolean): void;
  children: ReactNode;
}

export function Fold({ title, note, onToggle, children }: FoldProps) {
  return (
    <details className={styles.fold} onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary>
        {title}
        {note && <span className="muted">{note}</span>}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
