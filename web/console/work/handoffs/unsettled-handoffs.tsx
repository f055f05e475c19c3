import { HandCoins } from 'lucide-react';
import { Link } from 'react-router';
import { useFormat } from '../../../shared/language/format.ts';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { Card, Page } from '../../../shared/ui/surfaces.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { usePages } from '../../basics/api.ts';
import { pathOfItem, useProject } from '../../basics/session/session.ts';
import { More } from '../../basics/ui/more.tsx';
import { ItemLink } from '../../items/lists/item-link.tsx';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import { WhoAndWhen } from '../work-facts.tsx';
import type { HandoffProps } from './handoff.ts';
import { HandoffActions } from './handoff-actions.tsx';
import { HandoffBadge, HandoffStatus } from './handoff-facts.tsx';
import { useHandoffWords } from './words.ts';

export function UnsettledHandoffs() {
  const t = useHandoffWords();
  const projectId = useProject().id;
  const handoffs = usePages('listProjectHandoffs', { projectId, query: { state: 'unsettled' } });
  return (
    <Page title={t('unsettled')} lead={t('unsettledLead')}>
      <Loaded query={handoffs}>
        {({ entries, first }) => (
          <>
            {first?.tampered.map(({ itemId, handoffId }) => (
              <Notice key={handoffId} tone="bad" title={t('tampered')}>
                <ItemLink projectId={projectId} itemId={itemId} />
              </Notice>
            ))}
            {entries.length === 0 && !handoffs.hasNextPage && !first?.tampered.length && (
              <Empty icon={HandCoins} title={t('noneUnsettled')} />
            )}
            {entries.map(
              ({ item, ...handoff }) => item && <Unsettled key={handoff.id} item={item} handoff={handoff} />,
            )}
          </>
        )}
      </Loaded>
      <More pages={handoffs} />
    </Page>
  );
}

function Unsettled({ item, handoff }: HandoffProps) {
  const [t, format, fieldName] = [useHandoffWords(), useFormat(), useQueueOf(item).labelOf];
  const { product, object, values, entry, closure, differences } = handoff;
  const about = [item.number, item.requestedBy.name, format.label(item.counterpartyLabel, item.counterparty)];
  const destination = [t('title', { name: product }), object, entry?.destinationId];
  return (
    <Card>
      <div className="row spread">
        <div>
          <div className="row tight">
            <h2>
              <Link to={pathOfItem(item)}>{item.title}</Link>
            </h2>
            <HandoffBadge handoff={handoff} />
          </div>
          <p className="muted">{about.filter(Boolean).join(' · ')}</p>
          <p className="muted">
            {destination.filter(Boolean).join(' · ')} ·{' '}
            <WhoAndWhen by={handoff.openedBy} at={handoff.openedAt} />
          </p>
        </div>
        <div>
          {values.map(
            ({ field, value, currency }) =>
              currency && (
                <p key={field}>
                  <span className="muted">{fieldName(field)}</span>{' '}
                  <span className="figure">{format.money(String(value), currency)}</span>
                </p>
              ),
          )}
        </div>
      </div>
      {!closure && <HandoffStatus handoff={handoff} />}
      <HandoffActions
        item={item}
        handoff={handoff}
        differences={differences.filter(({ resolution }) => !resolution)}
      />
    </Card>
  );
}
