import type { Schemas } from 'paraf/client';
import { type Language, languageChoices } from '../../shared/language/words.ts';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { PhoneField } from './phone-field.tsx';
import { useSigningWords } from './words.ts';

export type Addressee = Omit<Schemas['ContactDetails'], 'slot'>;

interface AddresseeFieldsProps {
  value: Addressee;
  hasPhone: boolean;
  onChange(changes: Partial<Addressee>): void;
}

export function AddresseeFields({ value, hasPhone, onChange }: AddresseeFieldsProps) {
  const t = useSigningWords();
  return (
    <>
      <TextField
        label={t('name')}
        name="name"
        required
        value={value.name}
        onChange={(name) => onChange({ name })}
      />
      <TextField
        label={t('email')}
        name="email"
        inputMode="email"
        required
        value={value.email}
        onChange={(email) => onChange({ email })}
      />
      {hasPhone && <PhoneField name="phone" value={value.phone} onChange={(phone) => onChange({ phone })} />}
      <SelectField<Language>
        label={t('theirLanguage')}
        name="language"
        isOptional
        value={value.language ?? ''}
        options={languageChoices}
        onChange={(language) => onChange({ language: language || undefined })}
      />
    </>
  );
}
