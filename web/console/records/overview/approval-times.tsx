import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../../../shared/ui/states.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { Bar, Legend } from './bar.tsx';
import { type ChartProps, filterOfQueue, useCount, useDuration, useQueueName } from './figures.ts';
import styles from './overview.module.css';
import { useOverviewWords } from './words.ts';

export function ApprovalTimes({
  stats,
  config,
  onSelect,
  windowPicker,
}: ChartProps & { windowPicker: ReactNode }) {
  const t = useOverviewWords();
  const count = useCount(stats);
  const duration = useDuration();
  const queueName = useQueueName(config);
  const whole = stats.timeToApprove;
  const queues = stats.queues
    .map(({ queue, timeToApprove }) => ({ queue, medianHours: 0, p90Hours: 0, ...timeToApprove }))
    .filter((one) => one.count > 0)
    .sort((one, other) => other.medianHours - one.medianHours);
  const scale = Math.max(...queues.map(({ p90Hours }) => p90Hours));
  const totals = [
    [t('median'), duration(whole.medianHours ?? 0)],
    [t('p90'), duration(whole.p90Hours ?? 0)],
  ];

  return (
    <Card title={t('timeToApprove')} actions={windowPicker}>
      {queues.length === 0 ? (
        <Empty icon={Timer} title={t('nothingApproved')} />
      ) : (
        <>
          <dl className={styles.totals}>
            {totals.map(([name, figure]) => (
              <div key={name}>
                <dt className="muted">{name}</dt>
                <dd className="figure">{figure}</dd>
              </div>
            ))}
          </dl>
          <Legend
            entries={[
              ['main', t('median')],
              ['tail', t('p90')],
            ]}
          />
          <div className={styles.group}>
            {queues.map(({ queue, medianHours, p90Hours, ...one }) => (
              <Bar
                key={queue ?? ''}
                label={
                  <>
                    {queueName(queue)}{' '}
                    <span className="muted">· {t('approved', { figure: count(one.count) })}</span>
                  </>
                }
                figures={`${t('median')}: ${duration(medianHours)} · ${t('p90')}: ${duration(p90Hours)}`}
                shares={[
                  ['tail', p90Hours / scale],
                  ['main', medianHours / scale],
                ]}
                onPress={() =>
                  onSelect({
                    title: queueName(queue),
                    note: t('anyPeriod'),
                    filters: { ...filterOfQueue(queue), status: 'approved,done' },
                  })
                }
              />
            ))}
          </div>
          <p className="muted">{t('timeHint')}</p>
        </>
      )}
    </Card>
  );
}
