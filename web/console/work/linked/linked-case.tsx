import { Link2 } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Link } from 'react-router';
import { useFormat } from '../../../shared/language/format.ts';
import { useStatusWords } from '../../../shared/language/status-words.ts';
import { Button } from '../../../shared/ui/button.tsx';
import { Problem } from '../../../shared/ui/problem.tsx';
import { Card, Facts } from '../../../shared/ui/surfaces.tsx';
import { Badge, type Tone } from '../../../shared/ui/tones.tsx';
import { useRead } from '../../basics/api.ts';
import { pathOfItem } from '../../basics/session/session.ts';
import { useDepartmentName } from '../../basics/values/departments.ts';
import { addressOf, type PanelProps } from '../../items/item.ts';
import { ItemLink } from '../../items/lists/item-link.tsx';
import { useWorkLabels } from '../labels.ts';
import { AttachLinkedItem } from './attach-linked-item.tsx';
import { useLinkedWords } from './words.ts';

type Plan = NonNullable<Schemas['LinkedPlan']>;

const tones: Record<Schemas['LinkedStepState'] | Plan['state'], Tone> = {
  active: 'info',
  complete: 'good',
  waiting: 'neutral',
  ready: 'warn',
  in_progress: 'info',
  done: 'good',
  stopped: 'bad',
  blocked: 'bad',
};

export function LinkedCase({ item }: PanelProps) {
  const t = useLinkedWords();
  const [attaching, setAttaching] = useState<{ stepKey: string; replace?: boolean }>();
  const { data, error } = useRead('getLinkedCase', addressOf(item));
  const { plan, partOf } = data ?? {};
  if (!plan && !partOf) return <Problem error={error} />;
  return (
    <Card title={t('title')} actions={plan && <Badge tone={tones[plan.state]}>{t(plan.state)}</Badge>}>
      {partOf && (
        <Facts
          facts={[[t('partOf'), <ItemLink key="case" projectId={item.projectId} itemId={partOf.itemId} />]]}
        />
      )}
      {plan && (
        <ol className="stack">
          {plan.steps.map((step) => (
            <Step
              key={step.key}
              plan={plan}
              step={step}
              onAttach={() => setAttaching({ stepKey: step.key, replace: step.mayReplace })}
            />
          ))}
        </ol>
      )}
      {attaching && <AttachLinkedItem item={item} {...attaching} onClose={() => setAttaching(undefined)} />}
    </Card>
  );
}

function Step({ plan, step, onAttach }: { plan: Plan; step: Plan['steps'][number]; onAttach(): void }) {
  const [t, labelOf, format] = [useLinkedWords(), useWorkLabels(), useFormat()];
  const [departmentName, statusName] = [useDepartmentName(), useStatusWords()];
  const { state, child } = step;
  const before = plan.steps.filter(({ key }) => step.dependsOn.includes(key)).map(({ title }) => title);
  return (
    <li className="row spread">
      <div>
        <div className="row tight">
          <h3>{step.title}</h3>
          <Badge tone={tones[state]}>{t(state)}</Badge>
        </div>
        <p className="muted">
          {departmentName(step.department)}
          {before.length > 0 && ` · ${t('after', { names: format.list(before) })}`}
        </p>
        {child && (
          <p>
            <Link to={pathOfItem(child)}>{child.title}</Link>{' '}
            <span className="muted">· {statusName(child.status)}</span>
          </p>
        )}
        {!child && ['in_progress', 'done', 'stopped'].includes(state) && (
          <p className="muted">{t('hiddenChild')}</p>
        )}
      </div>
      {(step.mayAttach || step.mayReplace) && (
        <Button icon={Link2} onPress={onAttach}>
          {step.mayReplace ? t('replace') : labelOf('attach_linked_item')}
        </Button>
      )}
    </li>
  );
}
