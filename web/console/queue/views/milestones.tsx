import { Badge } from '../../../shared/ui/tones.tsx';
import { DueGroups } from './due-groups.tsx';
import type { Entry, ViewProps } from './view.ts';
import styles from './views.module.css';
import { useViewWords } from './words.ts';

export function Milestones({ entries, counts }: ViewProps) {
  return (
    <>
      {counts && <Progress counts={counts} />}
      <DueGroups
        entries={entries}
        period={{ year: 'numeric', month: 'long' }}
        moment={{ month: 'short', day: 'numeric' }}
        more={(entry) => <AssigneeAndDependencies entry={entry} />}
      />
    </>
  );
}

function Progress({ counts }: Required<Pick<ViewProps, 'counts'>>) {
  const t = useViewWords();
  const { approved = 0, done = 0, rejected: _rejected, cancelled: _cancelled, ...underWay } = counts;
  const reached = approved + done;
  const all = Object.values(underWay).reduce((sum, count) => sum + count, reached);
  if (all === 0) return null;
  return (
    <label className={styles.progress}>
      {t('reached', { reached, all })}
      <progress value={reached} max={all} />
    </label>
  );
}

function AssigneeAndDependencies({ entry: { assignee, dependsOn = [], phase } }: { entry: Entry }) {
  const t = useViewWords();
  const isUnderWay = phase !== 'completed' && phase !== 'canceled';
  const count = isUnderWay ? dependsOn.filter(({ state }) => state !== 'done').length : 0;
  if (!assignee && count === 0) return null;
  return (
    <p className="row tight muted">
      {assignee && `${t('assignee')}: ${assignee.name}`}
      {count > 0 && <Badge tone="warn">{t('waitsFor', { count })}</Badge>}
    </p>
  );
}
