import { useEffect, useId, useRef } from 'react';
import { useFaultText } from '../../../../shared/faults/fault-text.ts';
import { FieldFaults } from '../../../../shared/faults/places.ts';
import { SelectField, TextArea, TextField } from '../../../../shared/ui/fields.tsx';
import { Notice } from '../../../../shared/ui/tones.tsx';
import { useAll } from '../../../basics/api.ts';
import { useProject } from '../../../basics/session/session.ts';
import { OrderButtons } from '../steps/rows.tsx';
import { useStepWords } from '../steps/step-words.ts';
import { isSigning, kindIcons, marksDocument, type Step } from '../steps/workflow.ts';
import styles from '../steps/workflows.module.css';
import { AudiencesField } from './audiences-field.tsx';
import type { Fault } from './check.ts';
import { ErrorAtPath } from './conditions-field.tsx';
import { options, StepOptions, type StepProps } from './step-options.tsx';
import { TierField } from './tier-field.tsx';
import { useEditorWords } from './words.ts';

const alwaysShown = ['name', 'audiences', 'contactSlot', 'definitionId', 'instructions'];

interface StepCardProps {
  step: Step;
  steps: Step[];
  index: number;
  definitionId?: string;
  isNew: boolean;
  faults: Fault[];
  onChange(steps: Step[]): void;
}

export function StepCard({ step, steps, index, definitionId, isNew, faults, onChange }: StepCardProps) {
  const [t, nameOf, faultText] = [useEditorWords(), useStepWords(), useFaultText()];
  const headingId = useId();
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isNew) card.current?.querySelector('input')?.select();
  }, [isNew]);

  const Icon = kindIcons[step.kind];
  const change = (changes: Partial<Step>) => onChange(steps.with(index, { ...step, ...changes }));
  const errorAt = (place: string) => {
    const fault = faults.find(({ member, path }) => member === place || path === place);
    return fault && faultText(fault);
  };
  // These are about the whole step, or about an option that may be folded away.
  const otherFaults = faults
    .filter(({ member }) => !alwaysShown.includes(member))
    .map((fault) => {
      const option = options.find((name) => name === fault.member);
      return option ? `${t(option)}: ${faultText(fault)}` : faultText(fault);
    });
  // An option's input is named by its path in the step. A list's input also shows the faults of the list's
  // entries.
  const placed = faults.map((fault) => ({ fault, owner: fault.path.replace(/\[\d+\]$/, '') }));

  return (
    <li
      ref={card}
      className={`${styles.step} stack`}
      aria-labelledby={headingId}
      data-faulty={faults.length > 0}
    >
      <div className={styles.heading}>
        <span className={styles.emblem}>
          <Icon size={16} aria-hidden />
        </span>
        <h3 id={headingId}>
          {index + 1}. {nameOf(step.kind)}
        </h3>
        <OrderButtons name={step.name} entries={steps} index={index} onChange={onChange} />
      </div>
      <div className="columns">
        <TextField
          label={t('name')}
          required
          maxLength={100}
          value={step.name}
          error={errorAt('name')}
          onChange={(name) => change({ name })}
        />
        <Actor {...{ step, change, errorAt, definitionId }} />
        {isSigning(step) && <TierField tier={step.signKind} onChange={(signKind) => change({ signKind })} />}
      </div>
      {step.kind === 'work' && (
        <TextArea
          label={t('instructions')}
          isOptional
          rows={2}
          maxLength={2000}
          value={step.instructions ?? ''}
          error={errorAt('instructions')}
          onChange={(text) => change({ instructions: text || undefined })}
        />
      )}
      <ErrorAtPath value={errorAt}>
        <FieldFaults value={placed}>
          <StepOptions {...{ step, steps, change }} />
        </FieldFaults>
      </ErrorAtPath>
      {otherFaults.length > 0 && (
        <Notice tone="bad">
          {[...new Set(otherFaults)].map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Notice>
      )}
    </li>
  );
}

interface ActorProps extends StepProps {
  definitionId?: string;
  errorAt(member: string): string | undefined;
}

function Actor({ step, change, errorAt, definitionId }: ActorProps) {
  const t = useEditorWords();
  const { data: definitions = [] } = useAll('listDefinitions', { projectId: useProject().id });
  if (step.kind === 'sign_external') {
    return (
      <TextField
        label={t('contactSlot')}
        hint={t('slotHint')}
        maxLength={100}
        value={step.contactSlot ?? ''}
        error={errorAt('contactSlot') ?? errorAt('audiences')}
        onChange={(slot) => change({ contactSlot: slot || undefined })}
      />
    );
  }
  if (step.kind === 'subflow') {
    const choices = definitions
      .filter(({ id }) => id !== definitionId)
      .map(({ id, name }) => ({ value: id, label: name }));
    if (step.definitionId && !choices.some(({ value }) => value === step.definitionId))
      choices.push({ value: step.definitionId, label: t('unavailable') });
    return (
      <SelectField
        label={t('definitionId')}
        options={choices}
        value={step.definitionId ?? ''}
        error={errorAt('definitionId') ?? errorAt('audiences')}
        onChange={(id) => change({ definitionId: id })}
      />
    );
  }
  return (
    <AudiencesField
      label={t('audiences')}
      offers={marksDocument(step) ? 'positions' : 'all'}
      audiences={step.audiences}
      error={errorAt('audiences')}
      onChange={(audiences) => change({ audiences })}
    />
  );
}
