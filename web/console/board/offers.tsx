import { Hand } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { Link, useNavigate } from 'react-router';
import { useCommand } from '../../shared/commands/use-command.ts';
import { useFormat } from '../../shared/language/format.ts';
import { useWorkflowName } from '../../shared/language/step-names.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { command, usePages } from '../basics/api.ts';
import { pathOfItem, useProject } from '../basics/session/session.ts';
import { More } from '../basics/ui/more.tsx';
import { addressOf } from '../items/item.ts';
import { AttentionBadges } from '../items/lists/badges.tsx';
import { useWorkLabels } from '../work/labels.ts';
import styles from './board.module.css';
import { useBoardWords } from './words.ts';

/**
 * Claiming an offer opens its item. If someone else claimed it first, the refusal stays on screen after the
 * offer has gone.
 */
export function Offers() {
  const [t, labelOf, format, navigate] = [useBoardWords(), useWorkLabels(), useFormat(), useNavigate()];
  const workflowName = useWorkflowName();
  const offers = usePages('listOffers', { projectId: useProject().id, query: { limit: 5 } });
  const claim = useCommand((api, item: Schemas['ItemSummary']) =>
    command(api.claimItem({ ...addressOf(item), body: {} })),
  );
  const entries = offers.data?.entries ?? [];
  return (
    <>
      <Problem error={claim.error ?? offers.error} />
      {offers.data?.first?.isFull && <Notice tone="warn">{t('full')}</Notice>}
      {(entries.length > 0 || offers.hasNextPage) && (
        <Card title={t('offers')}>
          <ul className={styles.cards}>
            {entries.map(({ item }) => (
              <li key={item.id} className="row spread">
                <div>
                  <div className="row tight">
                    <Link to={pathOfItem(item)} className={styles.title}>
                      {item.title}
                    </Link>
                    <AttentionBadges item={item} />
                  </div>
                  <p className="muted">
                    {format.label(
                      item.currentStage?.names,
                      item.currentStage?.name ?? (item.workflow && workflowName(item.workflow.definition)),
                    )}
                    {' · '}
                    {item.requestedBy.name}
                  </p>
                </div>
                <Button
                  icon={Hand}
                  isDisabled={claim.isPending && claim.input?.id !== item.id}
                  isPending={claim.isPending && claim.input?.id === item.id}
                  onPress={() => claim.press(item, () => navigate(pathOfItem(item)))}
                >
                  {labelOf('claim')}
                </Button>
              </li>
            ))}
          </ul>
          <More pages={offers} />
        </Card>
      )}
    </>
  );
}
