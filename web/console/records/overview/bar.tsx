import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import styles from './overview.module.css';

type Shade = 'main' | 'late' | 'tail';

interface BarProps {
  label: ReactNode;
  /** All that the bar shows, in words. */
  figures: string;
  /** Each segment starts at the left, fills its share of the track, and is drawn over the earlier ones. */
  shares: [Shade, number][];
  onPress(): void;
}

export function Bar({ label, figures, shares, onPress }: BarProps) {
  return (
    <Button className={styles.bar} onPress={onPress}>
      <span className="row tight spread">
        <span>{label}</span> <span className="muted">{figures}</span>
      </span>
      <span className={styles.track} aria-hidden>
        {shares
          .filter(([, share]) => share > 0)
          .map(([shade, share]) => (
            <span key={shade} data-shade={shade} style={{ width: `${share * 100}%` }} />
          ))}
      </span>
    </Button>
  );
}

export function Legend({ entries }: { entries: [Shade, string][] }) {
  return (
    <ul className={`${styles.legend} muted`} aria-hidden>
      {entries.map(([shade, name]) => (
        <li key={shade}>
          <span data-shade={shade} />
          {name}
        </li>
      ))}
    </ul>
  );
}
