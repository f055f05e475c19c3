import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { useFormat } from '../../../shared/language/format.ts';
import { useStepName } from '../../../shared/language/step-names.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Empty } from '../../../shared/ui/states.tsx';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { useAll, useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useListWords } from '../../items/lists/words.ts';
import { Bar, Legend } from './bar.tsx';
import { type ChartProps, filterOfQueue, type Stage, sumOf, useCount, useQueueName } from './figures.ts';
import styles from './overview.module.css';
import { useOverviewWords } from './words.ts';

const stagesShown = 6;

type QueueProps = ChartProps & {
  queue?: string;
  /** The count at which a bar is full. */
  scale: number;
};

export function WaitingWork(chart: ChartProps) {
  const [t, listWord] = [useOverviewWords(), useListWords()];
  const queues = chart.stats.queues
    .map(({ queue, stages }) => ({ queue, stages, waiting: sumOf(stages.map(({ waiting }) => waiting)) }))
    .filter(({ waiting }) => waiting > 0)
    .sort((one, other) => other.waiting - one.waiting);
  const scale = Math.max(...queues.flatMap(({ stages }) => stages.map(({ waiting }) => waiting)));
  return (
    <Card title={t('waitingWork')}>
      {queues.length === 0 ? (
        <Empty icon={CircleCheck} title={t('nothingWaits')} />
      ) : (
        <Legend
          entries={[
            ['main', t('onTime')],
            ['late', listWord('overdue')],
          ]}
        />
      )}
      {queues.map((one) => (
        <QueueBars key={one.queue ?? ''} {...chart} {...one} scale={scale} />
      ))}
    </Card>
  );
}

function QueueBars({ stages, waiting, ...props }: QueueProps & { stages: Stage[]; waiting: number }) {
  const [t, count, queueName] = [useOverviewWords(), useCount(props.stats), useQueueName(props.config)];
  const [isWhole, setIsWhole] = useState(false);
  const fullestFirst = stages.toSorted((one, other) => other.waiting - one.waiting);
  const shown = isWhole ? fullestFirst : fullestFirst.slice(0, stagesShown);
  return (
    <div className={styles.group}>
      <div className="row spread">
        <h3>{queueName(props.queue)}</h3>
        <span className="muted">{t('waiting', { figure: count(waiting) })}</span>
      </div>
      {shown.map((stage) => (
        <StageBar key={`${stage.routeId} ${stage.stageId}`} {...props} stage={stage} />
      ))}
      {shown.length < stages.length && (
        <Button look="quiet" onPress={() => setIsWhole(true)}>
          {t('allSteps', { count: stages.length })}
        </Button>
      )}
    </div>
  );
}

function StageBar({ stage, queue, scale, stats, config, onSelect }: QueueProps & { stage: Stage }) {
  const t = useOverviewWords();
  const format = useFormat();
  const count = useCount(stats);
  const queueName = useQueueName(config);
  const stepName = useStepName();
  const projectId = useProject().id;
  const filters = { ...filterOfQueue(queue), route: stage.routeId, stage: stage.stageId };
  const route = config.routes.find(
    ({ id, stages }) => id === stage.routeId && stages.some((one) => one.id === stage.stageId),
  );
  const inPolicy = route?.stages.find(({ id }) => id === stage.stageId)?.name;
  // A workflow may be private or may have changed, so the step's name is taken from an item that waits at it.
  const sample = useRead(
    'listItems',
    { projectId, query: { ...filters, limit: 1, totals: 'false' } },
    { enabled: !inPolicy },
  );
  const definitions = useAll('listDefinitions', { projectId }, { enabled: !route });
  const current = sample.data?.entries[0]?.currentStage;
  const name = format.label(inPolicy, current ? stepName(current) : t('step'));
  const origin = format.label(route?.name ?? definitions.data?.find(({ id }) => id === stage.routeId)?.name);

  const figures = (['waiting', 'overdue', 'escalated'] as const)
    .filter((kind) => stage[kind] > 0)
    .map((kind) => t(kind, { figure: count(stage[kind]) }));
  return (
    <Bar
      label={
        <span data-loading={sample.isLoading || undefined}>
          {name} {origin && <span className="muted">· {origin}</span>}
        </span>
      }
      figures={figures.join(' · ')}
      shares={[
        ['main', stage.waiting / scale],
        ['late', stage.overdue / scale],
      ]}
      onPress={() => onSelect({ title: `${queueName(queue)} · ${name}`, filters })}
    />
  );
}
