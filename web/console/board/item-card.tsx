import { CalendarRange } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { Link } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { Badge } from '../../shared/ui/tones.tsx';
import { pathOfItem, useProject } from '../basics/session/session.ts';
import type { OpenAction } from '../items/dialogs/action-dialog.tsx';
import { AttentionBadges, StatusBadge } from '../items/lists/badges.tsx';
import { StageLine } from '../items/lists/stage-line.tsx';
import { Dependencies } from '../work/dependencies.tsx';
import { Readiness } from '../work/readiness.tsx';
import styles from './board.module.css';
import { CardMenu } from './card-menu.tsx';
import { useBoardWords } from './words.ts';

interface ItemCardProps {
  item: Schemas['ItemSummary'];
  cycle?: Schemas['Cycle'];
  onOpen(action: OpenAction): void;
}

export function ItemCard({ item, cycle, onOpen }: ItemCardProps) {
  const [t, format] = [useBoardWords(), useFormat()];
  const { currency } = useProject();
  const { amount, claim, lastError } = item;
  const about = [item.number, item.requestedBy.name, amount && format.money(amount, currency)];
  const isStarted = item.phase === 'in_progress';
  return (
    <li className={styles.card}>
      <div className={styles.top}>
        <div>
          <Link to={pathOfItem(item)} className={styles.title}>
            {item.title}
          </Link>
          <p className="muted">{about.filter(Boolean).join(' · ')}</p>
        </div>
        <CardMenu item={item} onOpen={onOpen} />
      </div>
      <div className={`row tight ${styles.badges}`}>
        {isStarted && <StatusBadge status={item.status} />}
        <AttentionBadges item={item} />
        {lastError && (
          <Badge tone="warn">{t(lastError.code === 'released' ? 'givenBack' : 'noResult')}</Badge>
        )}
        {cycle && <Badge icon={CalendarRange}>{cycle.name}</Badge>}
        {item.labels?.map((label) => (
          <Badge key={label}>{label}</Badge>
        ))}
      </div>
      <StageLine item={item} />
      {claim && <p className="muted">{t('takenBy', { name: claim.worker.name })}</p>}
      {item.status === 'todo' && <Readiness item={item} />}
      {item.status === 'todo' && item.dependsOn && (
        <div className="muted">
          <Dependencies item={item} />
        </div>
      )}
    </li>
  );
}
