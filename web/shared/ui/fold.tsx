import type { ReactNode } from 'react';
import styles from './surfaces.module.css';

interface FoldProps {
  title: string;
  /** What is set inside, for while it is shut. */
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
