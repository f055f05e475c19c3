import { X } from 'lucide-react';
import { IconButton } from '../../shared/ui/button.tsx';
import { type Choice, FieldGroup, SelectField } from '../../shared/ui/fields.tsx';
import { useProject } from '../basics/session/session.ts';
import { useMemberChoices, usePositionChoices } from '../directory/choices.ts';
import { usePassingOnWords } from './passing-on-words.ts';

export interface Recipient {
  kind: 'position' | 'person';
  id: string;
}

export function Recipients({ value, onChange }: { value: Recipient[]; onChange(value: Recipient[]): void }) {
  const t = usePassingOnWords();
  const choices: Record<Recipient['kind'], Choice[]> = {
    position: usePositionChoices(),
    person: useMemberChoices(useProject().id),
  };
  const adding = (kind: Recipient['kind']) => ({
    value: '',
    options: choices[kind].filter(
      (choice) => !value.some((one) => one.kind === kind && one.id === choice.value),
    ),
    onChange: (id: string) => onChange([...value, { kind, id }]),
  });
  return (
    <FieldGroup label={t('to')} name="to">
      {value.map((recipient) => {
        const name = choices[recipient.kind].find((choice) => choice.value === recipient.id)?.label ?? '';
        const remove = () => onChange(value.filter((other) => other !== recipient));
        return (
          <div key={recipient.kind + recipient.id} className="row spread">
            <span className="prose">{name}</span>
            <IconButton icon={X} label={t('remove', { name })} onPress={remove} />
          </div>
        );
      })}
      <div className="columns">
        <SelectField label={t('addPosition')} {...adding('position')} />
        <SelectField label={t('addPerson')} {...adding('person')} />
      </div>
    </FieldGroup>
  );
}
