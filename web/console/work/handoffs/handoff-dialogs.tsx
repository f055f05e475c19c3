import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { FormDialog } from '../../../shared/ui/dialog.tsx';
import { Checkbox, FieldGroup, TextField } from '../../../shared/ui/fields.tsx';
import { ReasonField } from '../../basics/ui/reason-field.tsx';
import { FieldInputs, type FieldValues } from '../../policy/forms/field-inputs.tsx';
import { useQueueOf } from '../../policy/forms/queue-of.ts';
import { type HandoffProps, recordEvent } from './handoff.ts';
import { Difference, Values } from './handoff-facts.tsx';
import { useHandoffWords } from './words.ts';

type DialogProps = HandoffProps & { onClose(): void };

/** The dialog for the hand-off events whose main input is a reason. */
export function Decide({
  item,
  handoff,
  event,
  onClose,
}: DialogProps & { event: 'retry' | 'withdraw' | 'reapprove' | 'mark_unknown' }) {
  const t = useHandoffWords();
  const [reason, setReason] = useState('');
  const [destinationChecked, setDestinationChecked] = useState(false);
  const { attempt, revision: expectedRevision } = handoff;
  const bodyOf = (): Schemas['HandoffEvent'] => {
    if (event === 'mark_unknown') return { event, attempt, reason };
    if (event === 'reapprove') return { event, expectedRevision, reason };
    return { event, expectedRevision, reason, destinationChecked };
  };
  return (
    <FormDialog
      title={t(event)}
      submitLabel={t(event)}
      onClose={onClose}
      onSubmit={(api) => recordEvent(api, handoff, bodyOf())}
    >
      <p>{t(`${event}Hint`)}</p>
      {event === 'reapprove' && <p className="muted">{t('agreementHint')}</p>}
      {event === 'reapprove' && <Values item={item} handoff={handoff} />}
      {handoff.state === 'outcome_unknown' && (
        <Checkbox
          label={t('checked')}
          required
          checked={destinationChecked}
          onChange={setDestinationChecked}
        />
      )}
      <ReasonField label={t('reason')} name="reason" value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function Resolve({
  item,
  handoff,
  difference,
  onClose,
}: DialogProps & { difference: Schemas['HandoffDifference'] }) {
  const t = useHandoffWords();
  const [outcome, setOutcome] = useState<'corrected' | 'accepted'>();
  const [reason, setReason] = useState('');
  const mayAccept = handoff.acceptable?.includes(difference.number);
  const named = { expectedRevision: handoff.revision, difference: difference.number, reason };
  return (
    <FormDialog
      title={t('resolve')}
      submitLabel={t('resolve')}
      isDisabled={!outcome}
      onClose={onClose}
      onSubmit={async (api) => outcome && recordEvent(api, handoff, { event: 'resolve', outcome, ...named })}
    >
      <Difference item={item} difference={difference} />
      <FieldGroup label={t('outcome')}>
        {(['corrected', 'accepted'] as const).map((one) => (
          <Checkbox
            key={one}
            type="radio"
            name="outcome"
            label={t(one)}
            hint={one === 'accepted' ? t(mayAccept ? 'agreementHint' : 'mayNotAccept') : undefined}
            disabled={one === 'accepted' && !mayAccept}
            checked={outcome === one}
            onChange={() => setOutcome(one)}
          />
        ))}
      </FieldGroup>
      <ReasonField label={t('reason')} name="reason" value={reason} onChange={setReason} />
    </FormDialog>
  );
}

/** The inputs start empty: values copied from the approved ones could never show a difference. */
export function ConfirmOutside({ item, handoff, onClose }: DialogProps) {
  const [t, fieldName] = [useHandoffWords(), useQueueOf(item).labelOf];
  const [destinationId, setDestinationId] = useState('');
  const [values, setValues] = useState<FieldValues>({});
  const fields = handoff.values.map(({ field: id, type, options, currency }) => ({
    id,
    label: currency ? `${fieldName(id)} (${currency})` : fieldName(id),
    type: type === 'json' ? ('longText' as const) : type,
    options,
    required: true,
  }));
  const body = {
    event: 'confirm_outside',
    expectedRevision: handoff.revision,
    destinationId,
    values,
  } as const;
  return (
    <FormDialog
      title={t('confirm_outside')}
      submitLabel={t('confirm_outside')}
      onClose={onClose}
      onSubmit={(api) => recordEvent(api, handoff, body)}
    >
      <p>{t('confirm_outsideHint')}</p>
      <TextField
        label={t('destinationId')}
        name="destinationId"
        required
        maxLength={200}
        value={destinationId}
        onChange={setDestinationId}
      />
      <FieldInputs fields={fields} prefix="values." values={values} onChange={setValues} />
    </FormDialog>
  );
}

export function Close({
  item,
  handoff,
  objective,
  onClose,
}: DialogProps & { objective: Schemas['HandoffObjective'] }) {
  const t = useHandoffWords();
  const [reference, setReference] = useState('');
  const body = {
    event: 'close',
    expectedRevision: handoff.revision,
    objective,
    settlementRef: reference || undefined,
  } as const;
  return (
    <FormDialog
      title={t(objective)}
      submitLabel={t(objective)}
      onClose={onClose}
      onSubmit={(api) => recordEvent(api, handoff, body)}
    >
      <p>{t(`${objective}Hint`)}</p>
      <Values item={item} handoff={handoff} />
      {objective === 'payment_settled' && (
        <TextField
          label={t('settlementRef')}
          name="settlementRef"
          required
          maxLength={200}
          value={reference}
          onChange={setReference}
        />
      )}
    </FormDialog>
  );
}
