import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Link as Anchor } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { useStatusWords } from '../../shared/language/status-words.ts';
import { useStepName, useWorkflowName } from '../../shared/language/step-names.ts';
import { Fold } from '../../shared/ui/fold.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { useRead } from '../basics/api.ts';
import { pathOfItem } from '../basics/session/session.ts';
import { useAudienceNames, useCapacity } from '../directory/audience-names.ts';
import { addressOf, type Item, type PanelProps } from '../items/item.ts';
import { Stages } from '../policy/stages.tsx';
import { Drawing, type Node } from '../policy/workflows/graph/drawing.tsx';
import { useGraphWords } from '../policy/workflows/graph/words.ts';
import { useConditionText } from '../policy/workflows/steps/describing.ts';

type Graph = Schemas['Graph'];
type GraphNode = Graph['nodes'][number];

export function RunGraphPanel({ item }: PanelProps) {
  const t = useGraphWords();
  const [nameOf, routeName] = [useWorkflowName(), useStepName()];
  if (!item.run) return null;
  const { round, route, definition, skipped } = item.run;
  const version =
    definition &&
    definition.version > 1 &&
    t('version', { name: nameOf(definition), version: definition.version });
  const about = [
    route && routeName(route),
    version || (definition && nameOf(definition)),
    t('round', { round }),
  ];
  return (
    <Card>
      <p className="muted">{about.filter(Boolean).join(' · ')}</p>
      <RunGraph item={item} />
      {skipped.length > 0 && <Stages queue={item.queue} skipped={skipped} />}
    </Card>
  );
}

function RunGraph({ item }: PanelProps) {
  const graph = useRead('getGraph', addressOf(item));
  return <Loaded query={graph}>{(loaded) => <RunDrawing item={item} graph={loaded} />}</Loaded>;
}

function RunDrawing({ item, graph }: PanelProps & { graph: Graph }) {
  const [statusName, conditionText] = [useStatusWords(), useConditionText()];
  const nameOf = useStepName();
  const stepOf = (stepId: string) => item.run?.steps.find(({ id }) => id === stepId);
  const hasStopped =
    ['rejected', 'cancelled'].includes(item.status) &&
    !graph.nodes.some(({ id, status }) => id === '$canceled' && status === 'done');
  const stoppedAt = hasStopped ? graph.nodes.find(({ status }) => status === 'pending') : undefined;

  const nodes = graph.nodes.map((node): Node => {
    const { id, kind, name, status } = node;
    if (kind === 'end')
      return {
        id,
        kind: id === '$canceled' ? 'canceled' : kind,
        name: statusName(name as Item['status']),
        state: status,
      };
    return {
      id,
      kind,
      name: kind === 'start' ? name : nameOf(stepOf(id) ?? node),
      state: node === stoppedAt ? 'stopped' : status,
      about: <About item={item} node={node} />,
    };
  });
  // Nearly every step can send back to the requester, so a line for each would hide the real loops.
  const links = graph.edges
    .filter(({ kind, to }) => kind !== 'send_back' || to !== '$start')
    .map(({ from, to, kind, name, when }) => ({
      from,
      to,
      kind,
      note: [name, conditionText(when, stepOf(from)?.outputs)].filter(Boolean).join(' · '),
    }));
  return <Drawing label={item.title} nodes={nodes} links={links} />;
}

function About({ item, node }: PanelProps & { node: GraphNode }) {
  const t = useGraphWords();
  const format = useFormat();
  const audienceNames = useAudienceNames();
  const capacityOf = useCapacity();
  const step = item.run?.steps.find(({ id }) => id === node.id);
  if (!step) return <p className="muted">{t('requester')}</p>;
  const contact = item.run?.contacts.find(({ slot }) => slot === step.contactSlot);
  return (
    <>
      <p className="muted">{contact?.name ?? step.subflow?.name ?? audienceNames(node.audiences)}</p>
      {node.acts.map((act) => (
        <p key={act.by.id} className="muted">
          {[act.by.name, capacityOf(act), format.dateTime(act.at)].filter(Boolean).join(' · ')}
        </p>
      ))}
      {node.childId && <Subflow child={{ projectId: item.projectId, id: node.childId }} />}
    </>
  );
}

/** The child is read only when it is opened, since not every reader of its parent may see it. */
function Subflow({ child }: { child: Pick<Item, 'id' | 'projectId'> }) {
  const t = useGraphWords();
  const [isOpen, setOpen] = useState(false);
  const item = useRead('getItem', addressOf(child), { enabled: isOpen });
  return (
    <Fold title={t('showSubflow')} onToggle={setOpen}>
      {isOpen && (
        <div className="stack tight">
          <Loaded query={item}>
            {(loaded) => (
              <>
                <RunGraph item={loaded} />
                <Anchor to={pathOfItem(child)}>{t('openSubflow')}</Anchor>
              </>
            )}
          </Loaded>
        </div>
      )}
    </Fold>
  );
}
