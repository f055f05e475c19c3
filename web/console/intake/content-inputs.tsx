import type { Schemas } from 'paraf/client';
import { SelectField, TextArea, TextField } from '../../shared/ui/fields.tsx';
import { useRequesterLabelWords } from '../items/lists/requester-label.tsx';
import { useRequesterOffer } from '../policy/forms/departments.ts';
import { FieldInputs, type FieldValues } from '../policy/forms/field-inputs.tsx';
import { useTypeWords } from '../policy/forms/type-words.ts';
import type { Attachment } from './attachments.tsx';
import { Attachments } from './attachments.tsx';
import { useFilingWords } from './words.ts';

type Config = Schemas['QueueConfig'];
type Field = Schemas['QueueField'];

export interface Content {
  title: string;
  description: string;
  requesterLabel: string;
  type?: Schemas['ItemType'];
  fields: FieldValues;
  attachments: Attachment[];
}

interface ContentInputsProps {
  config: Config;
  queueId?: string;
  /** By default the signed-in person. */
  requesterId?: string;
  content: Content;

  onChange(content: Content): void;
}

export function ContentInputs({ config, queueId, requesterId, content, onChange }: ContentInputsProps) {
  const [t, typeName] = [useFilingWords(), useTypeWords()];
  const labelWords = useRequesterLabelWords();
  const queue = config.queues.find(({ id }) => id === queueId);
  const types = queue?.types ?? [];
  const type = content.type ?? types[0];
  const departments = useRequesterOffer(config, { queue: queueId, type }, requesterId);
  const bind = <Name extends keyof Content>(name: Name) => ({
    value: content[name],
    onChange: (value: Content[Name]) => onChange({ ...content, [name]: value }),
  });
  const applies = (scope: { queues?: string[]; types?: string[] }) =>
    (scope.queues?.includes(queueId ?? '') ?? true) && (scope.types?.includes(type ?? '') ?? true);
  const required = config.rules.flatMap((rule) =>
    rule.kind === 'required' && applies(rule) ? rule.fields : [],
  );

  return (
    <>
      <TextField label={t('title')} name="title" required maxLength={200} {...bind('title')} />
      {types.length > 1 && (
        <SelectField<Schemas['ItemType']>
          label={t('type')}
          name="type"
          options={types.map((value) => ({ value, label: typeName(value) }))}
          {...bind('type')}
          value={type}
        />
      )}
      <FieldInputs
        fields={fieldsOf(queue?.fields ?? [], required, content.fields)}
        currency={config.currency}
        departments={departments}
        values={content.fields}
        onChange={bind('fields').onChange}
      />
      <TextArea
        label={t('description')}
        name="description"
        isOptional
        maxLength={4000}
        {...bind('description')}
      />
      <TextField
        label={labelWords('label')}
        name="requesterLabel"
        hint={labelWords('hint')}
        isOptional
        maxLength={100}
        {...bind('requesterLabel')}
      />
      <Attachments {...bind('attachments')} />
    </>
  );
}

/** A rule may ask for a field that the queue does not declare, and an item may have come with others. */
function fieldsOf(declared: Field[], required: string[], values: FieldValues): Field[] {
  const given = Object.keys(values).filter((id) => typeof values[id] !== 'object');
  const others = [...new Set([...required, ...given])].filter((id) =>
    declared.every((field) => field.id !== id),
  );
  return [...declared, ...others.map((id): Field => ({ id, type: 'text' }))].map((field) => ({
    ...field,
    required: field.required || required.includes(field.id),
  }));
}
