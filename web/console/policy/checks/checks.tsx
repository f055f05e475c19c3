import { CircleCheck, CircleX, TriangleAlert } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { Link } from 'react-router';
import { useFormat } from '../../../shared/language/format.ts';
import { Card } from '../../../shared/ui/surfaces.tsx';
import { Badge } from '../../../shared/ui/tones.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';
import { pathOfItem } from '../../basics/session/session.ts';
import type { PanelProps } from '../../items/item.ts';
import styles from '../review.module.css';
import { useFindings } from './findings.ts';
import { useCheckWords } from './words.ts';

type Check = Schemas['Check'];
/** A dry run's sample has only a project and a queue. */
type Checked = { item: Pick<PanelProps['item'], 'projectId'> & Partial<PanelProps['item']> };

const icons = { fail: CircleX, warn: TriangleAlert, pass: CircleCheck };
const worstFirst = Object.keys(icons);

export function isBlocking({ result, blocking }: Check): boolean {
  return result === 'fail' && blocking;
}

export function Checks({ item }: PanelProps) {
  const t = useCheckWords();
  const passed = item.checks.filter(({ result }) => result === 'pass').length;
  return (
    <Card
      title={t('checks')}
      actions={<span className="muted">{t('tally', { passed, all: item.checks.length })}</span>}
    >
      <CheckResults item={item} checks={item.checks} />
    </Card>
  );
}

export function CheckResults({ item, checks }: Checked & { checks: Check[] }) {
  const sorted = checks.toSorted(
    (one, other) => worstFirst.indexOf(one.result) - worstFirst.indexOf(other.result),
  );
  return (
    <ul className={styles.checks}>
      {sorted.map((check) => (
        <CheckRow key={check.policyId} item={item} check={check} />
      ))}
    </ul>
  );
}

function CheckRow({ item, check }: Checked & { check: Check }) {
  const [t, common, format] = [useCheckWords(), useCommonWords(), useFormat()];
  const { text, needsMessage } = useFindings(item.queue)(check);
  const Icon = icons[check.result];
  const { duplicate, evidence } = check;
  // Each approver gives their own override, and a new round starts without any.
  const isOverridden =
    !item.overrideRequired && item.status !== 'sent_back' && item.override?.checkIds.includes(check.policyId);
  const way = check.overrideOutcome === 'refused' ? 'noOverride' : 'needsOverride';
  return (
    <li data-state={check.result}>
      <Icon size={18} role="img" aria-label={t(check.result)} />
      <div>
        <div className="row tight">
          <span className={check.result === 'pass' ? undefined : styles.name}>
            {format.label(check.label)}
          </span>
          {isBlocking(check) && item.phase !== 'canceled' && (
            <Badge tone={isOverridden ? 'warn' : 'bad'}>{t(isOverridden ? 'overridden' : way)}</Badge>
          )}
          {check.needsSecondApprover && <Badge tone="warn">{t('secondApprover')}</Badge>}
        </div>
        {text && <p className="muted prose">{text}</p>}
        {duplicate && (
          <Link
            className="prose"
            to={pathOfItem({ projectId: item.projectId, id: String(evidence.duplicateOf) })}
          >
            {[duplicate.number, duplicate.title].filter(Boolean).join(' · ')}
          </Link>
        )}
        {needsMessage && (
          <details className="muted" open={!text}>
            <summary>{common('details')}</summary>
            <p lang="en" className="prose">
              {check.message}
            </p>
          </details>
        )}
      </div>
    </li>
  );
}
