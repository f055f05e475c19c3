import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../../shared/language/format.ts';
import { type Choice, SelectField, TextArea, TextField } from '../../../shared/ui/fields.tsx';
import { useDepartmentName } from '../../basics/values/departments.ts';
import { asTyped, useOptionChoices, useValueWords } from '../../basics/values/values.ts';
import { type DepartmentOffer, useDepartmentChoices } from './departments.ts';
import styles from './forms.module.css';

type Field = Schemas['QueueField'];
export type FieldValues = Record<string, unknown>;

interface FieldInputsProps {
  fields: Field[];
  values: FieldValues;
  onChange(values: FieldValues): void;
  /** Named beside each amount. */
  currency?: string;
  /** What comes before a field's id in the API's faults. */
  prefix?: string;
  /** By default every department of the project. */
  departments?: DepartmentOffer;
  /** Faults in the reader's language, by the name that the API gives the field. */
  errors?: Map<string, string>;
}

/** Values stay as they were typed, for the API to read. An emptied one is `undefined`, which JSON leaves out. */
export function FieldInputs({
  fields,
  values,
  onChange,
  currency,
  prefix = 'source.fields.',
  departments,
  errors,
}: FieldInputsProps) {
  const change = (id: string, value: unknown) =>
    onChange({ ...values, [id]: value === '' ? undefined : value });
  if (fields.length === 0) return null;
  return (
    <div className={styles.fields}>
      {fields.map((field) => (
        <div key={field.id} data-type={field.type}>
          <FieldInput
            field={field}
            name={prefix + field.id}
            currency={currency}
            departments={departments}
            error={errors?.get(prefix + field.id)}
            value={Object.hasOwn(values, field.id) ? asTyped(values[field.id]) : ''}
            onChange={(value) => change(field.id, value)}
          />
        </div>
      ))}
    </div>
  );
}

interface FieldInputProps {
  field: Field;
  name: string;
  currency?: string;
  departments?: DepartmentOffer;
  error?: string;
  value: string;
  onChange(value: unknown): void;
}

function FieldInput({ field, currency, departments, ...bound }: FieldInputProps) {
  const [t, choicesOf] = [useValueWords(), useOptionChoices()];
  const format = useFormat();
  // A date picker would show "令和8年12月25日" as empty, so only an empty value or an ISO date gets one.
  const [fitsPicker] = useState(/^(\d{4}-\d\d-\d\d)?$/.test(bound.value));
  const input = { ...bound, label: format.label(field.label, field.id), isOptional: !field.required };

  if (field.options) {
    return <SelectField {...input} options={choicesFor(bound.value, choicesOf(field), field)} />;
  }
  switch (field.type) {
    case 'boolean': {
      const choices = [
        { value: 'true', label: t('yes') },
        { value: 'false', label: t('no') },
      ];
      return (
        <SelectField
          {...input}
          options={choicesFor(bound.value, choices, field)}
          onChange={(value) => bound.onChange(value === 'true' || (value === 'false' ? false : value))}
        />
      );
    }
    case 'longText':
      return <TextArea {...input} />;
    case 'date':
      return <TextField {...input} type={fitsPicker ? 'date' : 'text'} max="9999-12-31" />;
    case 'amount':
      return (
        <TextField
          {...input}
          label={currency ? `${input.label} (${currency})` : input.label}
          inputMode="decimal"
        />
      );
    case 'number':
      return <TextField {...input} inputMode="decimal" />;
    case 'department':
      return <DepartmentInput {...input} field={field} departments={departments} />;
    case 'text':
    case 'select':
      return <TextField {...input} />;
  }
}

function DepartmentInput({ field, departments, ...input }: FieldInputProps & { label: string }) {
  const [t, nameOf] = [useValueWords(), useDepartmentName()];
  const choices = useDepartmentChoices(field.id, departments);
  const [stored] = useState(input.value);
  const kept = stored && choices.every(({ value }) => value !== stored) ? [stored] : [];
  return (
    <SelectField
      {...input}
      hint={departments?.own.length === 1 && input.value === '' && t('ownDepartment')}
      options={choicesFor(
        input.value,
        [...kept.map((value) => ({ value, label: nameOf(value) })), ...choices],
        field,
      )}
    />
  );
}

/** A value that was sent through the API in another spelling is added to the choices. */
function choicesFor(value: string, choices: Choice[], { required }: Field): Choice[] {
  const isListed = value === '' || choices.some((choice) => choice.value === value);
  return [
    ...(value === '' || required ? [] : [{ value: '', label: '—' }]),
    ...(isListed ? [] : [{ value, label: value }]),
    ...choices,
  ];
}
