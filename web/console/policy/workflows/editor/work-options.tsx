import type { Schemas } from 'paraf/client';
import { useFormat } from '../../../../shared/language/format.ts';
import { useLanguage } from '../../../../shared/language/words.ts';
import { Checkbox, FieldGroup, SelectField, TextField } from '../../../../shared/ui/fields.tsx';
import { unlessEmpty } from '../steps/lists.ts';
import { Rows } from '../steps/rows.tsx';
import { useStepWords } from '../steps/step-words.ts';
import type { Step } from '../steps/workflow.ts';
import { ConditionsField } from './conditions-field.tsx';
import { LinesField } from './inputs.tsx';
import { useEditorWords } from './words.ts';

type Field = Schemas['QueueField'];
type Edge = Schemas['Edge'];

const types: Field['type'][] = [
  'text',
  'longText',
  'amount',
  'number',
  'date',
  'boolean',
  'select',
  'department',
];

export function OutputsField({
  outputs = [],
  onChange,
}: {
  outputs?: Field[];
  onChange(outputs?: Field[]): void;
}) {
  const t = useEditorWords();
  return (
    <FieldGroup label={t('outputs')}>
      <Rows<Field>
        entries={outputs}
        noun={t('output')}
        addLabel={t('addOutput')}
        blank={{ id: '', type: 'text', required: true }}
        onChange={(changed) => onChange(unlessEmpty(changed))}
      >
        {(output, change, index) => <Output at={`outputs[${index}]`} {...{ output, change }} />}
      </Rows>
    </FieldGroup>
  );
}

function Output({ at, output, change }: { at: string; output: Field; change(output: Field): void }) {
  const [t, format, language] = [useEditorWords(), useFormat(), useLanguage()];
  const { id, label, type, options = [] } = output;
  const idOf = (option: (typeof options)[number]) => (typeof option === 'string' ? option : option.id);
  // Editing a label keeps its other languages. The field's key is made from the label until someone edits the
  // key.
  const relabel = (text: string) =>
    typeof label === 'object'
      ? change({ ...output, label: { ...label, [language]: text || undefined } })
      : change({ ...output, label: text || undefined, id: id === (label ?? '') ? text : id });
  const relist = (ids: string[]) =>
    change({
      ...output,
      options: unlessEmpty(ids.map((typed) => options.find((option) => idOf(option) === typed) ?? typed)),
    });

  return (
    <>
      <div className="columns">
        <TextField
          label={t('label')}
          name={`${at}.label`}
          maxLength={100}
          placeholder={format.label(label)}
          value={(typeof label === 'object' ? label[language] : label) ?? ''}
          onChange={relabel}
        />
        <TextField
          label={t('key')}
          name={`${at}.id`}
          required
          maxLength={100}
          value={id}
          onChange={(key) => change({ ...output, id: key })}
        />
        <SelectField
          label={t('type')}
          options={types.map((value) => ({ value, label: t(`type.${value}`) }))}
          value={type}
          onChange={(picked) => change({ ...output, type: picked, options: undefined })}
        />
      </div>
      {(type === 'select' || output.options) && (
        <LinesField
          key={type}
          label={t('choices')}
          name={`${at}.options`}
          lines={options.map(idOf)}
          onChange={relist}
        />
      )}
      <Checkbox
        label={t('required')}
        checked={output.required ?? false}
        onChange={(required) => change({ ...output, required })}
      />
    </>
  );
}

interface EdgesFieldProps {
  step: Step;
  steps: Step[];
  /** The item's fields. */
  fields: Field[];
  onChange(edges?: Edge[]): void;
}

export function EdgesField({ step, steps, fields, onChange }: EdgesFieldProps) {
  const [t, nameOf] = [useEditorWords(), useStepWords()];
  const targets = [
    ...steps.map(({ id, name }, index) => ({ value: id, label: `${index + 1}. ${name}` })),
    ...(['completed', 'canceled'] as const).map((value) => ({ value, label: nameOf(value) })),
  ];
  const known = [...(step.outputs ?? []), ...fields].filter(
    (field, _, all) => field.id !== '' && all.find(({ id }) => id === field.id) === field,
  );
  return (
    <FieldGroup label={t('edges')}>
      <p className="muted">{t('edgesHint')}</p>
      <Rows<Edge>
        entries={step.edges ?? []}
        noun={t('edge')}
        addLabel={t('addEdge')}
        blank={{ to: steps[steps.indexOf(step) + 1]?.id ?? 'completed' }}
        onChange={(changed) => onChange(unlessEmpty(changed))}
      >
        {(edge, change, index) => (
          <>
            <div className="columns">
              <SelectField
                label={t('goesTo')}
                name={`edges[${index}].to`}
                options={targets}
                value={targets.some(({ value }) => value === edge.to) ? edge.to : ''}
                onChange={(to) => change({ ...edge, to })}
              />
              <TextField
                label={t('label')}
                name={`edges[${index}].name`}
                isOptional
                maxLength={100}
                value={edge.name ?? ''}
                onChange={(name) => change({ ...edge, name: name || undefined })}
              />
            </div>
            <ConditionsField
              path={`edges[${index}].when`}
              conditions={edge.when}
              fields={known}
              onChange={(when) => change({ ...edge, when })}
            />
          </>
        )}
      </Rows>
    </FieldGroup>
  );
}
