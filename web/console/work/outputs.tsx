import { useFormat } from '../../shared/language/format.ts';
import { Card, Facts } from '../../shared/ui/surfaces.tsx';
import { Ago } from '../../shared/ui/time.tsx';
import { useShownValue } from '../basics/values/values.ts';
import type { PanelProps } from '../items/item.ts';
import { stepOf, useTargetName } from './steps.ts';
import { useWorkWords } from './words.ts';

export function Outputs({ item }: PanelProps) {
  const [t, format, shown, nameOf] = [useWorkWords(), useFormat(), useShownValue(), useTargetName(item)];
  return (
    <Card title={t('results')}>
      {item.outputs.map(({ stepId, by, at, values, to, comment }) => (
        <div key={stepId} className="stack tight">
          <div>
            <h3>{nameOf(stepId)}</h3>
            <p className="muted">
              {by.name} · <Ago instant={at} />
            </p>
          </div>
          <Facts
            facts={[
              ...(stepOf(item, stepId)?.outputs ?? []).map(
                ({ id, label, options, type }): [string, string] => [
                  format.label(label, id),
                  shown(values[id], options, type),
                ],
              ),
              [t('comment'), comment],
              [t('ledTo'), nameOf(to)],
            ]}
          />
        </div>
      ))}
    </Card>
  );
}
