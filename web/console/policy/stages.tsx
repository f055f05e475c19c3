import { Circle, CircleCheck, CircleDot, CircleSlash } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import type { ReactNode } from 'react';
import { useFormat } from '../../shared/language/format.ts';
import { useStepName } from '../../shared/language/step-names.ts';
import { useQueueOf } from './forms/queue-of.ts';
import styles from './review.module.css';
import { useRouteWords } from './route-words.ts';

const icons = { pending: Circle, active: CircleDot, done: CircleCheck, skipped: CircleSlash };

export function approvalsNeededBy(step: {
  requireEach?: boolean;
  audiences: unknown[];
  minApprovals?: number;
}): number {
  return step.requireEach ? step.audiences.length : (step.minApprovals ?? 1);
}

interface StageProps {
  step: Pick<Schemas['SkippedStep'], 'name' | 'names'> & { id?: string };
  state: keyof typeof icons;
  children?: ReactNode;
}

export function Stage({ step, state, children }: StageProps) {
  const [t, nameOf] = [useRouteWords(), useStepName()];
  const Icon = icons[state];
  return (
    <li data-state={state} aria-current={state === 'active' ? 'step' : undefined}>
      <Icon size={18} role="img" aria-label={t(state)} />
      <div>
        <p className={styles.name}>{nameOf(step)}</p>
        {children}
      </div>
    </li>
  );
}

interface StagesProps {
  queue?: string;
  skipped: Schemas['SkippedStep'][];
  children?: ReactNode;
}

/** The stages that are taken, and after them those that are not, with the reason. */
export function Stages({ queue, skipped, children }: StagesProps) {
  const [t, format] = [useRouteWords(), useFormat()];
  const { labelOf, spell } = useQueueOf({ queue });
  const conditionOf = ({ field, test, operand }: Schemas['UnmetCondition']) =>
    t(test === 'present' && operand === 'false' ? 'absent' : test, {
      field: labelOf(field),
      operand:
        test === 'in'
          ? format.list(operand.split(',').map((one) => spell(field, one)))
          : spell(field, operand),
    });
  return (
    <ol className={styles.stages}>
      {children}
      {skipped.map((step) => (
        <Stage key={step.stepId} step={step} state="skipped">
          <p className="muted">
            {t('skipped')} · {step.unmet ? conditionOf(step.unmet) : step.reason}
          </p>
        </Stage>
      ))}
    </ol>
  );
}
