import { useLanguage } from '../../../shared/language/words.ts';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { useAdminWords } from './admin-words.ts';

const separators = ['comma', 'semicolon'] as const;
type Separator = (typeof separators)[number];

export function useUsualSeparator(): Separator {
  return useLanguage() === 'id' ? 'semicolon' : 'comma';
}

export function SeparatorField(field: { value: Separator; onChange(value: Separator): void }) {
  const t = useAdminWords();
  const options = separators.map((value) => ({ value, label: t(value) }));
  return <SelectField {...field} label={t('separator')} hint={t('separatorHint')} options={options} />;
}
