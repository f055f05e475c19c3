import { useState } from 'react';
import { Button } from '../../../../shared/ui/button.tsx';
import { Checkbox, FieldGroup } from '../../../../shared/ui/fields.tsx';
import { Problem } from '../../../../shared/ui/problem.tsx';
import { Badge } from '../../../../shared/ui/tones.tsx';
import { useProject } from '../../../basics/session/session.ts';
import { useStepWords } from '../steps/step-words.ts';
import { useAdder } from '../steps/use-adder.ts';
import { type Draft, kindIcons, type Step, type StepKind, usePalette } from '../steps/workflow.ts';
import type { Check } from './check.ts';
import { StepCard } from './step-card.tsx';
import { useEditorWords } from './words.ts';

const kindsInOrder = Object.keys(kindIcons) as StepKind[];

interface StepsEditorProps {
  draft: Draft;
  check: Check;
  /** The definition that is being revised. */
  definitionId?: string;
  onChange(draft: Draft): void;
}

/** The one editor of templates, saved workflows and those that run once. */
export function StepsEditor({ draft, check, definitionId, onChange }: StepsEditorProps) {
  const [t, nameOf] = [useEditorWords(), useStepWords()];
  const available = usePalette(useProject().id).data?.stepKinds ?? [];
  const [addedId, setAddedId] = useState<string>();
  const adder = useAdder();
  const { steps } = draft;
  const faultsOf = ({ id }: Step) => check.faults.filter(({ stepId }) => stepId === id);
  const faulty = steps.filter((step) => faultsOf(step).length > 0);

  const change = (changed: Step[]) => {
    if (changed.length < steps.length) adder.focus();
    onChange({ ...draft, steps: changed });
  };
  const add = (kind: StepKind) => {
    // Never a removed step's id, which a branch may still lead to.
    const id = `step-${crypto.randomUUID().slice(0, 8)}`;
    const isFirstOutsider = kind === 'sign_external' && !steps.some((step) => step.kind === kind);
    const step = {
      id,
      kind,
      name: nameOf(kind),
      audiences: [],
      contactSlot: isFirstOutsider ? t('client') : undefined,
    };
    onChange({ ...draft, steps: [...steps, step] });
    setAddedId(id);
  };

  return (
    <div className="stack">
      {steps.length === 0 ? (
        <p className="muted">{t('firstStep')}</p>
      ) : (
        <ol className="stack" aria-label={t('steps')}>
          {steps.map((step, index) => (
            <StepCard
              key={step.id}
              {...{ step, steps, index, definitionId }}
              isNew={step.id === addedId}
              faults={faultsOf(step)}
              onChange={change}
            />
          ))}
        </ol>
      )}
      <FieldGroup label={t('addStep')}>
        <div ref={adder.ref} className="row">
          {kindsInOrder
            .filter((kind) => available.includes(kind))
            .map((kind) => (
              <Button key={kind} icon={kindIcons[kind]} onPress={() => add(kind)}>
                {nameOf(kind)}
              </Button>
            ))}
        </div>
      </FieldGroup>
      <Problem error={check.error} />
      <p role="status">
        {faulty.length > 0 && <Badge tone="bad">{t('faults', { count: faulty.length })}</Badge>}
        {check.isSound && <Badge tone="good">{t('sound')}</Badge>}
        &nbsp;
      </p>
      <Checkbox
        label={t('needsMarking')}
        checked={draft.onFinish === 'approved'}
        onChange={(waits) => onChange({ ...draft, onFinish: waits ? 'approved' : 'done' })}
      />
    </div>
  );
}
