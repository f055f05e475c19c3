import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useFormat } from '../../../../shared/language/format.ts';
import { SelectField, TextArea, TextField } from '../../../../shared/ui/fields.tsx';
import { useEditorWords } from './words.ts';

interface FieldPickerProps {
  label: string;
  isOptional?: boolean;
  fields: Pick<Schemas['QueueField'], 'id' | 'label'>[];
  value: string;
  error?: string;
  onChange(id: string): void;
}

/** A stored workflow may name a field that no form has. It is shown by its id until another is chosen. */
export function FieldPicker({ fields, ...field }: FieldPickerProps) {
  const format = useFormat();
  const { value, isOptional } = field;
  const options = [
    ...(isOptional ? [{ value: '', label: '—' }] : []),
    ...fields.map(({ id, label }) => ({ value: id, label: format.label(label, id) })),
    ...(value === '' || fields.some(({ id }) => id === value) ? [] : [{ value, label: value }]),
  ];
  return <SelectField {...field} required={!isOptional} options={options} />;
}

export function LinesField({
  label,
  name,
  lines,
  onChange,
}: {
  label: string;
  name?: string;
  lines: string[];
  onChange(lines: string[]): void;
}) {
  const t = useEditorWords();
  const [text, setText] = useState(lines.join('\n'));
  const type = (typed: string) => {
    setText(typed);
    onChange(
      typed
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean),
    );
  };
  return <TextArea label={label} name={name} hint={t('oneEachLine')} required value={text} onChange={type} />;
}

interface NumberFieldProps {
  label: string;
  isOptional?: boolean;
  disabled?: boolean;
  name?: string;
  hint?: string;
  placeholder?: string;
  min?: number;
  step?: 'any';
  value: number | undefined;
  onChange(value: number | undefined): void;
}

export function NumberField({ value, onChange, ...field }: NumberFieldProps) {
  return (
    <TextField
      {...field}
      type="number"
      value={value ?? ''}
      onChange={(text) => onChange(text === '' ? undefined : Number(text))}
    />
  );
}
