import type { ReactNode } from 'react';
import styles from './changes.module.css';

export interface Changed {
  label: string;
  was?: ReactNode;
  is?: ReactNode;
}

/** Each value, from what to what. */
export function Changes({ changes }: { changes: Changed[] }) {
  return changes.map(({ label, was, is }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two fields may share a label, and the list never changes.
    <p key={index} className={`prose ${styles.change}`}>
      <span className="muted">{label}: </span>
      {was ? <del>{was}</del> : '—'} → <ins>{is || '—'}</ins>
    </p>
  ));
}
