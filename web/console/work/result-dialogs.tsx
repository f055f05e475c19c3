import { SelectField, TextArea } from '../../shared/ui/fields.tsx';
import { useProject } from '../basics/session/session.ts';
import { ReasonField } from '../basics/ui/reason-field.tsx';
import { useDialogDraft } from '../items/dialogs/action-dialog.tsx';
import { ItemDialog } from '../items/dialogs/item-dialog.tsx';
import { type ActionProps, addressOf, type Item } from '../items/item.ts';
import { FieldInputs, type FieldValues } from '../policy/forms/field-inputs.tsx';
import { addressOfClaim } from './claim-dialogs.tsx';
import { useWorkLabels } from './labels.ts';
import { stepOf, useTargetChoices, useTargetName } from './steps.ts';
import { useWorkWords } from './words.ts';

/** A step that is done again, after a loop, starts from its last result if the item still has it. */
function useOutput({ outputs, currentStage }: Item) {
  return useDialogDraft<FieldValues>(
    `work.output.${currentStage?.id}`,
    outputs.find(({ stepId }) => stepId === currentStage?.id)?.values ?? {},
  );
}

function StepInputs({
  item,
  values,
  onChange,
}: {
  item: Item;
  values: FieldValues;
  onChange(values: FieldValues): void;
}) {
  const { currency } = useProject();
  const nameOf = useTargetName(item);
  const step = stepOf(item, item.currentStage?.id);
  if (!step) return null;
  return (
    <>
      <div>
        <h3>{nameOf(step.id)}</h3>
        {step.instructions && <p className="prose">{step.instructions}</p>}
      </div>
      <FieldInputs
        fields={step.outputs ?? []}
        prefix="output."
        currency={currency}
        values={values}
        onChange={onChange}
      />
    </>
  );
}

export function GiveResult({ item, onClose }: ActionProps) {
  const [t, title] = [useWorkWords(), useWorkLabels()('give_result')];
  const [output, setOutput] = useOutput(item);
  const [to, setTo] = useDialogDraft('work.to', '');
  const [comment, setComment] = useDialogDraft('work.comment', '');
  const targets = useTargetChoices(item);
  const hasGuards = stepOf(item, item.currentStage?.id)?.edges?.some(({ when }) => when?.length);
  const body = { output, to: to || undefined, comment };
  return (
    <ItemDialog
      item={item}
      title={title}
      done={t('finished')}
      onClose={onClose}
      send={(api) => api.giveResult({ ...addressOfClaim(item), body })}
    >
      <StepInputs item={item} values={output} onChange={setOutput} />
      {targets.length > 1 ? (
        <SelectField
          label={t('next')}
          name="to"
          required={!hasGuards}
          options={hasGuards ? [{ value: '', label: t('byResult') }, ...targets] : targets}
          value={to}
          onChange={setTo}
        />
      ) : (
        <p className="muted">
          {t('next')}: {targets[0]?.label}
        </p>
      )}
      <TextArea
        label={t('comment')}
        name="comment"
        isOptional
        maxLength={2000}
        value={comment}
        onChange={setComment}
      />
    </ItemDialog>
  );
}

export function Move({ item, onClose }: ActionProps) {
  const [t, title] = [useWorkWords(), useWorkLabels()('move')];
  const targets = useTargetChoices(item);
  const [output, setOutput] = useOutput(item);
  const [to, setTo] = useDialogDraft('work.to', targets.length === 1 ? (targets[0]?.value ?? '') : '');
  const [reason, setReason] = useDialogDraft('work.reason', '');
  const body = { expectedRevision: item.revision, to, output, reason };
  return (
    <ItemDialog
      item={item}
      title={title}
      done={t('finished')}
      onClose={onClose}
      send={(api) => api.moveItem({ ...addressOf(item), body })}
    >
      <StepInputs item={item} values={output} onChange={setOutput} />
      <SelectField label={t('next')} name="to" required options={targets} value={to} onChange={setTo} />
      <ReasonField label={t('reason')} name="reason" value={reason} onChange={setReason} />
    </ItemDialog>
  );
}
