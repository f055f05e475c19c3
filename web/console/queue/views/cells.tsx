import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import { Link } from 'react-router';
import { useFormat } from '../../../shared/language/format.ts';
import { Badge } from '../../../shared/ui/tones.tsx';
import { AttentionBadges, StatusBadge } from '../../items/lists/badges.tsx';
import { RequesterLabel } from '../../items/lists/requester-label.tsx';
import { StageLine } from '../../items/lists/stage-line.tsx';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import { searchOf, usePlace } from './place.ts';
import { type Entry, pendingDueOf } from './view.ts';
import styles from './views.module.css';
import { useViewWords } from './words.ts';

interface CellProps {
  entry: Entry;
}

export function Title({ entry }: CellProps) {
  const place = usePlace();
  return (
    <div>
      <div className="row tight">
        <Link to={searchOf({ ...place, item: entry.id })} className={styles.title}>
          {entry.title}
        </Link>
        <AttentionBadges item={entry} />
      </div>
      <p className="muted">{[entry.number, entry.requestedBy.name].filter(Boolean).join(' · ')}</p>
      <RequesterLabel item={entry} />
    </div>
  );
}

export function Status({ entry }: CellProps) {
  return (
    <div className={styles.status}>
      <StatusBadge status={entry.status} />
      <StageLine item={entry} />
    </div>
  );
}

/** The API says whether the entry is overdue. The browser's clock is not used. */
export function Due({ entry }: CellProps) {
  const [t, format] = [useViewWords(), useFormat()];
  const dueAt = pendingDueOf(entry);
  if (!dueAt) return null;
  return (
    <div className="row tight">
      <time dateTime={dueAt}>{format.dateTime(dueAt)}</time>
      {entry.details?.overdue && <Badge tone="bad">{t('pastDue')}</Badge>}
    </div>
  );
}

export function FieldValues({ entry }: CellProps) {
  const { fields: declared, labelOf, spell } = useQueueOf(entry);
  const typed = Object.entries(entry.details?.fields ?? {});
  const readings = new Map(Object.entries(entry.details?.readings ?? {}));
  function shown(id: string, text: string): string {
    const isDepartment = declared.some((field) => field.id === id && field.type === 'department');
    const reading = readings.get(id) ?? (isDepartment ? text : undefined);
    return reading === undefined ? text : spell(id, reading);
  }
  if (typed.length === 0) return null;
  return (
    <dl className={styles.values}>
      {typed.map(([id, text]) => (
        <div key={id}>
          <dt>{labelOf(id)}</dt>
          <dd>{shown(id, text)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CheckResults({ entry: { details } }: CellProps) {
  const [t, format] = [useViewWords(), useFormat()];
  if (!details) return null;
  const { checks, findings } = details;
  const all = checks.pass + checks.warn + checks.fail;
  const more = checks.warn + checks.fail - findings.length;
  if (all === 0) return <span className="muted">{t('noChecks')}</span>;
  return (
    <ul className={styles.findings}>
      {findings.map(({ policyId, label, result }) => {
        const [Icon, name] = result === 'fail' ? [CircleX, t('fail')] : [TriangleAlert, t('warn')];
        return (
          <li key={policyId} data-result={result}>
            <Icon size={16} role="img" aria-label={name} />
            {format.label(label, policyId)}
          </li>
        );
      })}
      {more > 0 && <li className="muted">{t('moreFindings', { count: more })}</li>}
      <li className="muted" data-result="pass">
        {checks.pass === all && <CircleCheck size={16} aria-hidden />}
        {t('passed', { pass: checks.pass, all })}
      </li>
    </ul>
  );
}
