import type { Schemas } from 'paraf/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormat } from '../../../shared/language/format.ts';
import { pathOfItem, useSession } from '../../basics/session/session.ts';
import { ActionRequired } from './action-required.tsx';
import { AttentionBadges, StatusBadge } from './badges.tsx';
import { useHowItCame } from './how-it-came.ts';
import styles from './item-list.module.css';
import { RequesterLabel } from './requester-label.tsx';
import { StageLine } from './stage-line.tsx';
import { useListWords } from './words.ts';

type Item = Schemas['ItemSummary'] & Partial<Pick<Schemas['InboxEntry'], 'actionRequired' | 'onBehalfOf'>>;

interface ItemListProps {
  items: Item[];
  showsProject?: boolean;
  /** A control at the start of each row, such as a checkbox. */
  lead?(item: Item): ReactNode;
  /** For a list that opens its items beside itself. */
  pathOf?(item: Item): string;
  currentId?: string;
}

export function ItemList({ items, showsProject, lead, pathOf = pathOfItem, currentId }: ItemListProps) {
  return (
    <ul className={styles.list}>
      {items.map((item) => (
        <li key={item.id} className={styles.row} aria-current={item.id === currentId || undefined}>
          {lead && <span className={styles.above}>{lead(item)}</span>}
          <ItemRow item={item} path={pathOf(item)} showsProject={showsProject} />
        </li>
      ))}
    </ul>
  );
}

function ItemRow({ item, path, showsProject }: { item: Item; path: string; showsProject?: boolean }) {
  const t = useListWords();
  const format = useFormat();
  const project = useSession().projects.find(({ id }) => id === item.projectId);
  const { amount, onBehalfOf, awaiting } = item;
  const came = useHowItCame()({ onBehalfOf, handedOn: awaiting?.handedOn });
  const counterparty = format.label(item.counterpartyLabel, item.counterparty);
  const about = [showsProject && project?.name, item.number, item.requestedBy.name, counterparty].filter(
    Boolean,
  );
  return (
    <>
      <div className={styles.about}>
        <div className="row tight">
          <Link to={path} className={styles.title}>
            {item.title}
          </Link>
          {item.actionRequired && <ActionRequired action={item.actionRequired} />}
          <AttentionBadges item={item} />
        </div>
        <p className="muted">
          {about.join(' · ')} · {t('changed', { when: format.relative(item.updatedAt) })}
        </p>
        <RequesterLabel item={item} />
        {came.length > 0 && <p className={styles.came}>{came.join(' · ')}</p>}
      </div>
      {amount && project && <span className="figure">{format.money(amount, project.currency)}</span>}
      <div className={styles.status}>
        <StatusBadge status={item.status} />
        <StageLine item={item} />
      </div>
    </>
  );
}
