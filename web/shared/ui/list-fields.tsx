import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from './button.tsx';
import styles from './entries.module.css';
import { Checkbox, type Choice, FieldGroup } from './fields.tsx';
import { useCommonWords } from './words.ts';

interface CheckListProps<Value extends string> {
  label: string;
  name?: string;
  options: (Choice<Value> & { hint?: string })[];
  values: Value[];
  onChange(values: Value[]): void;
}

export function CheckList<Value extends string>({
  label,
  name,
  options,
  values,
  onChange,
}: CheckListProps<Value>) {
  return (
    <FieldGroup label={label} name={name}>
      {options.map(({ value, ...words }) => (
        <Checkbox
          key={value}
          {...words}
          checked={values.includes(value)}
          onChange={(isChecked) =>
            onChange(isChecked ? [...values, value] : values.filter((one) => one !== value))
          }
        />
      ))}
    </FieldGroup>
  );
}

interface RepeatedProps<Row> {
  label: string;
  name?: string;
  addLabel: string;
  rows: Row[];
  blank: Row;
  onChange(rows: Row[]): void;
  children(row: Row, change: (changes: Partial<Row>) => void, index: number): ReactNode;
}

/** The same few fields, any number of times. */
export function Repeated<Row>({
  label,
  name,
  addLabel,
  rows,
  blank,
  onChange,
  children,
}: RepeatedProps<Row>) {
  const t = useCommonWords();
  const changerOf = (index: number) => (changes: Partial<Row>) =>
    onChange(rows.map((row, at) => (at === index ? { ...row, ...changes } : row)));
  return (
    <FieldGroup label={label} name={name}>
      {rows.map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is known only by its place, and its fields are controlled.
        <div key={index} className={styles.repeated} data-row={`${label} ${index + 1}`}>
          <div className="columns">{children(row, changerOf(index), index)}</div>
          <IconButton
            icon={Trash2}
            label={`${t('remove')} (${index + 1})`}
            onPress={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="row">
        <Button icon={Plus} onPress={() => onChange([...rows, blank])}>
          {addLabel}
        </Button>
      </div>
    </FieldGroup>
  );
}
