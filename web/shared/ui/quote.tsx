import styles from './surfaces.module.css';

/** A person's own words. */
export function Quote({ children }: { children?: string }) {
  return children ? <blockquote className={styles.quote}>{children}</blockquote> : null;
}
