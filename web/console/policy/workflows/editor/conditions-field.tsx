import type { Schemas } from 'paraf/client';
import { createContext, use, useState } from 'react';
import { SelectField, TextField } from '../../../../shared/ui/fields.tsx';
import { useRead } from '../../../basics/api.ts';
import { useProject } from '../../../basics/session/session.ts';
import { useOptionChoices, useValueWords } from '../../../basics/values/values.ts';
import { type Test, tests, testsOf } from '../steps/describing.ts';
import { unlessEmpty } from '../steps/lists.ts';
import { Rows } from '../steps/rows.tsx';
import { useStepWords } from '../steps/step-words.ts';
import { FieldPicker, LinesField } from './inputs.tsx';
import { useEditorWords } from './words.ts';

type Condition = Schemas['Condition'];
type Field = Schemas['QueueField'];
type Operand = Condition[Test];

const orderings: Test[] = ['gte', 'gt', 'lte', 'lt'];

function isOrdered(field?: Field): boolean {
  return !field || ['amount', 'number', 'date'].includes(field.type);
}

function blankOperand(test: Test, field?: Field): Operand {
  if (test === 'in') return [];
  return test === 'present' || field?.type === 'boolean' ? true : '';
}

/** What is wrong at a place in the step, such as `when[1].field`. */
export const ErrorAtPath = createContext<(path: string) => string | undefined>(() => undefined);

interface ConditionsFieldProps {
  /** The conditions' place in their step. */
  path: string;
  conditions: Condition[] | undefined;
  fields: Field[];
  onChange(conditions: Condition[] | undefined): void;
}

export function ConditionsField({ path, conditions = [], fields, onChange }: ConditionsFieldProps) {
  const [t, errorAt] = [useEditorWords(), use(ErrorAtPath)];
  // A form also asks for what a rule requires, though no queue declares it.
  const rules = useRead('getConfig', { projectId: useProject().id }).data?.rules ?? [];
  const required = new Set(rules.flatMap((rule) => (rule.kind === 'required' ? rule.fields : [])));
  const undeclared = [...required].filter((id) => fields.every((field) => field.id !== id));
  const offered = [...fields, ...undeclared.map((id) => ({ id }))];
  if (offered.length + conditions.length === 0) return <p className="muted">{t('noFields')}</p>;
  return (
    <Rows<Condition>
      entries={conditions}
      noun={t('condition')}
      addLabel={t('addCondition')}
      blank={{ field: '', gte: '' }}
      onChange={(changed) => onChange(unlessEmpty(changed))}
    >
      {(condition, change, index) => (
        <ConditionRow
          {...{ condition, fields, offered, change }}
          error={errorAt(`${path}[${index}].field`)}
        />
      )}
    </Rows>
  );
}

interface ConditionRowProps {
  condition: Condition;
  fields: Field[];
  offered: Pick<Field, 'id' | 'label'>[];
  error?: string;
  change(condition: Condition): void;
}

function ConditionRow({ condition, fields, offered, error, change }: ConditionRowProps) {
  const [t, nameOf] = [useEditorWords(), useStepWords()];
  const field = fields.find(({ id }) => id === condition.field);
  const used = testsOf(condition);
  const pickField = (id: string) => {
    const picked = fields.find((one) => one.id === id);
    if (!picked || picked.type === field?.type) return change({ ...condition, field: id });
    const test = isOrdered(picked) ? 'gte' : 'eq';
    return change({ field: id, [test]: blankOperand(test, picked) });
  };
  const pickTest = (from: Test, to: Test) => {
    const { [from]: operand, ...rest } = condition;
    const isKept = [from, to].every((test) => test !== 'in' && test !== 'present');
    change({ ...rest, field: condition.field, [to]: isKept ? operand : blankOperand(to, field) });
  };
  const isOffered = (test: Test) => !used.includes(test) && (isOrdered(field) || !orderings.includes(test));

  return (
    <div className="columns">
      <FieldPicker
        label={t('field')}
        fields={offered}
        value={condition.field}
        error={error}
        onChange={pickField}
      />
      {used.flatMap((test, index) => [
        <SelectField
          // biome-ignore lint/suspicious/noArrayIndexKey: it must keep the focus when its test changes.
          key={index}
          label={t('comparison')}
          options={tests
            .filter((one) => one === test || isOffered(one))
            .map((value) => ({ value, label: nameOf(value) }))}
          value={test}
          onChange={(to) => pickTest(test, to)}
        />,
        <OperandField
          key={`${test}-${field?.type}`}
          {...{ test, field }}
          operand={condition[test]}
          onChange={(operand) => change({ ...condition, [test]: operand })}
        />,
      ])}
    </div>
  );
}

interface OperandFieldProps {
  test: Test;
  field?: Field;
  operand: Operand;
  onChange(operand: Operand): void;
}

function OperandField({ test, field, operand, onChange }: OperandFieldProps) {
  const [t, valueWord, choicesOf] = [useEditorWords(), useValueWords(), useOptionChoices()];
  const input = { label: t('value'), required: true, value: String(operand) };
  const [type] = useState(inputTypeOf(test, field, operand));
  if (Array.isArray(operand)) {
    const asWritten = (line: string) => operand.find((one) => String(one) === line) ?? line;
    return (
      <LinesField
        label={t('value')}
        lines={operand.map(String)}
        onChange={(lines) => onChange(lines.map(asWritten))}
      />
    );
  }
  if (typeof operand === 'boolean') {
    const options = [
      { value: 'true', label: valueWord('yes') },
      { value: 'false', label: valueWord('no') },
    ];
    return <SelectField {...input} options={options} onChange={(value) => onChange(value === 'true')} />;
  }
  const options = choicesOf(field);
  if (options.some(({ value }) => operand === '' || value === operand))
    return <SelectField {...input} options={options} onChange={onChange} />;
  return (
    <TextField
      {...input}
      type={type}
      step="any"
      onChange={(text) => onChange(type === 'number' && text !== '' ? Number(text) : text)}
    />
  );
}

/** A picker leaves no doubt over "1.000" or "03/04". What was written through the API as other text stays text. */
function inputTypeOf(test: Test, field: Field | undefined, operand: Operand): 'number' | 'date' | 'text' {
  if (field?.type === 'date') return /^(\d{4}-\d\d-\d\d)?$/.test(String(operand)) ? 'date' : 'text';
  const wantsNumber = field ? isOrdered(field) : orderings.includes(test);
  return typeof operand === 'number' || (wantsNumber && operand === '') ? 'number' : 'text';
}
