import { Link, useNavigate } from 'react-router';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Fold } from '../../shared/ui/fold.tsx';
import type { Group, TreeEntry } from './groups.ts';
import styles from './queue.module.css';
import { type Place, searchOfQueue, usePlace } from './views/place.ts';
import { useQueueWords } from './words.ts';

function isAt(place: Place, { queue, department }: TreeEntry['to']): boolean {
  return place.queue ? place.queue === queue : !queue && place.department === department;
}

/** A department's only queue is not listed under it if both have the same name. */
function queuesUnder({ name, to, queues }: Group): TreeEntry[] {
  return to && queues.length === 1 && queues[0]?.name === name ? [] : queues;
}

interface TreeProps {
  groups: Group[];
  /** The departments that have no queue. */
  vacant: TreeEntry[];
}

export function QueueTree({ groups, vacant }: TreeProps) {
  const t = useQueueWords();
  return (
    <nav aria-label={t('queues')} className="stack tight">
      <Entry name={t('allQueues')} to={{}} isHeading />
      {groups.map(({ queues, to, ...group }) => (
        <div key={group.name}>
          {to ? <Entry {...group} to={to} isHeading /> : <p className={styles.desk}>{group.name}</p>}
          {queuesUnder({ ...group, queues, to }).map((queue) => (
            <Entry key={queue.to.queue} {...queue} />
          ))}
        </div>
      ))}
      {vacant.length > 0 && (
        <div className={styles.vacant}>
          <Fold title={t('withoutQueues')}>
            <div>
              {vacant.map((department) => (
                <Entry key={department.name} {...department} />
              ))}
            </div>
          </Fold>
        </div>
      )}
    </nav>
  );
}

function Entry({ name, count, to, isHeading }: TreeEntry & { isHeading?: boolean }) {
  const t = useQueueWords();
  const place = usePlace();
  return (
    <Link
      to={searchOfQueue(place, to)}
      className={styles.stop}
      data-heading={isHeading}
      aria-current={isAt(place, to) || undefined}
    >
      {name}
      {Boolean(count) && (
        <span className="muted figure">
          {count} <span className="unseen">{t('unfinished')}</span>
        </span>
      )}
    </Link>
  );
}

/** The tree as a select field, for screens that have no room for it. */
export function QueueSelect({ groups, vacant }: TreeProps) {
  const [t, place, navigate] = [useQueueWords(), usePlace(), useNavigate()];
  const stops: TreeEntry[] = [
    { name: t('allQueues'), to: {} },
    ...groups.flatMap(({ queues, to, name, count }) => [
      ...(to ? [{ name, count, to }] : []),
      ...queuesUnder({ queues, to, name }).map((queue) => ({ ...queue, name: `${name} › ${queue.name}` })),
    ]),
    ...vacant.map(({ name, to }) => ({ name: t('withoutQueue', { name }), to })),
  ];
  const current = stops.find(({ to }) => isAt(place, to));
  return (
    <SelectField
      label={t('queues')}
      isLabelHidden
      options={stops.map(({ name, count, to }) => ({
        value: searchOfQueue(place, to),
        label: count ? `${name} (${count})` : name,
      }))}
      value={current ? searchOfQueue(place, current.to) : ''}
      onChange={(search) => navigate(search)}
    />
  );
}
