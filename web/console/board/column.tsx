import type { Schemas } from 'paraf/client';
import { useId } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { useStatusWords } from '../../shared/language/status-words.ts';
import { Loaded } from '../../shared/ui/states.tsx';
import { usePages, useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { More } from '../basics/ui/more.tsx';
import type { OpenAction } from '../items/dialogs/action-dialog.tsx';
import styles from './board.module.css';

import { ItemCard } from './item-card.tsx';
import { useBoardWords } from './words.ts';

const statusesOf = {
  backlog: 'backlog',
  todo: 'todo',
  in_progress: 'drafting,in_progress,awaiting_review,sent_back,approved',
};

interface ColumnProps {
  phase: keyof typeof statusesOf;
  /** A cycle's id, or `none`. */
  cycle?: string;
  /** The cycles whose names the cards show. */
  cycles: Schemas['Cycle'][];
  onOpen(action: OpenAction): void;
}

export function Column({ phase, cycle, cycles, onOpen }: ColumnProps) {
  const [t, statusName, format] = [useBoardWords(), useStatusWords(), useFormat()];
  const headingId = useId();
  const projectId = useProject().id;
  const items = usePages('listItems', { projectId, query: { status: statusesOf[phase], cycle, limit: 20 } });
  const { total, isExact } = items.data?.first ?? {};
  // The server's counters lag a moment behind a change, so count the list itself when all of it is loaded.
  const count = items.hasNextPage ? total : items.data?.entries.length;
  const hints = { backlog: usePromotionHint(), todo: t('todoHint'), in_progress: t('progressHint') };

  return (
    <section className={styles.column} aria-labelledby={headingId}>
      <div>
        <div className="row">
          <h2 id={headingId}>{statusName(phase)}</h2>
          {count !== undefined && (
            <span className={styles.count}>
              {format.number(count)}
              {items.hasNextPage && !isExact && '+'}
            </span>
          )}
        </div>
        <p className="muted">{hints[phase]}</p>
      </div>
      <Loaded query={items}>
        {({ entries }) =>
          entries.length === 0 && !items.hasNextPage ? (
            <p className={styles.empty}>{t('empty')}</p>
          ) : (
            <ul className={styles.cards}>
              {entries.map((item) => (
                <ItemCard
                  key={item.id}
                  item={item}
                  cycle={cycles.find(({ id }) => id === item.cycleId)}
                  onOpen={onOpen}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      <More pages={items} />
    </section>
  );
}

function usePromotionHint(): string | undefined {
  const t = useBoardWords();
  const rule = useRead('getIntake', { projectId: useProject().id }).data?.promotion;
  if (rule?.on === 'label') return t('ruleLabel', { label: rule.label });
  return rule && t(({ cycle: 'ruleCycle', form: 'ruleForm', manual: 'ruleManual' } as const)[rule.on]);
}
