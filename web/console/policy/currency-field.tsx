import { useFormat } from '../../shared/language/format.ts';
import { SelectField } from '../../shared/ui/fields.tsx';
import { useRead } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';

const usual = ['IDR', 'JPY', 'USD'];

interface CurrencyFieldProps {
  name: string;
  value: string;
  /** The project's template sets the currency, so it cannot be chosen. */
  isFixed?: boolean;
  onChange(value: string): void;
}

export function CurrencyField({ isFixed, ...field }: CurrencyFieldProps) {
  const t = useAdminWords();
  const names = new Intl.DisplayNames(useFormat().locale, { type: 'currency', fallback: 'none' });
  const listed = useRead('listCurrencies', {}).data?.entries ?? [];
  // A stored code that is no currency is shown until it is corrected.
  const codes = new Set([...usual, ...listed, field.value].filter(Boolean));
  return (
    <SelectField
      label={t('currency')}
      hint={t(isFixed ? 'templateCurrency' : 'currencyHint')}
      required
      disabled={isFixed}
      options={[...codes].map((code) => ({
        value: code,
        label: [code, names.of(code)].filter(Boolean).join(' · '),
      }))}
      {...field}
    />
  );
}
