import { Loaded } from '../../../shared/ui/states.tsx';
import { Card, Facts } from '../../../shared/ui/surfaces.tsx';
import { useRead } from '../../basics/api.ts';
import { addressOf, type PanelProps } from '../../items/item.ts';
import { WhoAndWhen } from '../work-facts.tsx';
import type { HandoffProps } from './handoff.ts';
import { HandoffActions } from './handoff-actions.tsx';
import { Attempts, HandoffBadge, HandoffStatus, Values } from './handoff-facts.tsx';
import { useHandoffWords } from './words.ts';

export function Handoffs({ item }: PanelProps) {
  return (
    <Loaded query={useRead('listHandoffs', addressOf(item))}>
      {({ entries }) =>
        entries.map((handoff) => <HandoffCard key={handoff.id} item={item} handoff={handoff} />)
      }
    </Loaded>
  );
}

function HandoffCard({ item, handoff }: HandoffProps) {
  const t = useHandoffWords();
  const { entry, closure } = handoff;
  return (
    <Card
      title={t('title', { name: `${handoff.product} · ${handoff.object}` })}
      actions={<HandoffBadge handoff={handoff} />}
    >
      <HandoffStatus handoff={handoff} />
      <HandoffActions item={item} handoff={handoff} differences={handoff.differences}>
        <Values item={item} handoff={handoff} />
        <Facts
          facts={[
            [t('openedBy'), <WhoAndWhen key="opened" by={handoff.openedBy} at={handoff.openedAt} />],
            [t('destinationId'), entry?.destinationId],
            [t('reportedBy'), entry && <WhoAndWhen by={entry.by} at={entry.at} />],
            [t('settlementRef'), closure?.settlementRef],
            [t('closedBy'), closure && <WhoAndWhen by={closure.by} at={closure.at} />],
          ]}
        />
        <Attempts handoff={handoff} />
      </HandoffActions>
    </Card>
  );
}
