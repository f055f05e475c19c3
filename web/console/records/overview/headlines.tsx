import { Button } from 'react-aria-components';
import { unfinished } from '../../items/lists/statuses.ts';
import { type ChartProps, type Selection, sumOf, useCount } from './figures.ts';
import styles from './overview.module.css';
import { useOverviewWords } from './words.ts';

const atAStep = ['in_progress', 'awaiting_review'];

export function Headlines({ stats, onSelect }: ChartProps) {
  const [t, count] = [useOverviewWords(), useCount(stats)];
  const inStatus = (statuses: string[]) => ({
    figure: sumOf(statuses.map((status) => stats.byStatus[status])),
    filters: { status: statuses.join(',') },
  });
  const headlines: (Selection & { figure: number; isLate?: boolean })[] = [
    { title: t('unfinished'), ...inStatus(unfinished) },
    { title: t('atAStep'), ...inStatus(atAStep) },
    { title: t('sentBack'), ...inStatus(['sent_back']) },
    { title: t('blocked'), figure: stats.blocked, filters: { blocked: 'true' }, isLate: true },
    { title: t('stepOverdue'), figure: stats.stageOverdue, filters: { stageOverdue: 'true' }, isLate: true },
    { title: t('pastDue'), figure: stats.overdue, filters: { overdue: 'true' }, isLate: true },
  ];
  return (
    <div className={styles.headlines}>
      {headlines.map(({ title, figure, filters, isLate }) => (
        <Button
          key={title}
          className={styles.headline}
          data-late={isLate && figure > 0}
          onPress={() => onSelect({ title, filters })}
        >
          <span className="muted">{title}</span> <strong className="figure">{count(figure)}</strong>
        </Button>
      ))}
    </div>
  );
}
