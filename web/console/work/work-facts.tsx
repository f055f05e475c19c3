import type { Schemas } from 'paraf/client';
import { Link } from 'react-router';
import { useWorkflowName } from '../../shared/language/step-names.ts';
import { Card, Facts } from '../../shared/ui/surfaces.tsx';
import { Ago } from '../../shared/ui/time.tsx';
import { useAll } from '../basics/api.ts';
import type { Item, PanelProps } from '../items/item.ts';
import { Dependencies } from './dependencies.tsx';
import { Readiness } from './readiness.tsx';
import { useWorkWords } from './words.ts';

export function hasWorkFacts({ status, cycleId, claim, agentRun, dependsOn }: Item): boolean {
  return status === 'todo' || Boolean(cycleId ?? claim ?? agentRun ?? dependsOn);
}

export function WhoAndWhen({ by, at }: { by: Schemas['Actor']; at: string }) {
  return (
    <>
      {by.name}{' '}
      <span className="muted">
        · <Ago instant={at} />
      </span>
    </>
  );
}

export function WorkFacts({ item }: PanelProps) {
  const [t, workflowName] = [useWorkWords(), useWorkflowName()];
  const { projectId, cycleId, workflow, claim, agentRun, dependsOn } = item;
  const cycles = useAll('listCycles', { projectId }, { enabled: Boolean(cycleId) });
  const cycle = cycles.data?.find(({ id }) => id === cycleId);
  return (
    <Card title={t('work')}>
      {item.status === 'todo' && <Readiness item={item} />}
      <Facts
        facts={[
          [
            t('cycle'),
            cycle && <Link to={`/projects/${projectId}/board?cycle=${cycle.id}`}>{cycle.name}</Link>,
          ],
          [t('workflow'), workflow && workflowName(workflow.definition)],
          [t('releasedBy'), workflow?.released && <WhoAndWhen {...workflow.released} />],
          [t('askedBy'), agentRun && <WhoAndWhen by={agentRun.assignedBy} at={agentRun.assignedAt} />],
          [t('instructions'), agentRun?.instructions],
          [t('worker'), claim && <WhoAndWhen by={claim.worker} at={claim.since} />],
          [t('dependencies'), dependsOn && <Dependencies item={item} />],
        ]}
      />
    </Card>
  );
}
