import type { ComponentProps } from 'react';
import { TextField } from '../../../shared/ui/fields.tsx';
import { useAdminWords } from './admin-words.ts';

/** A Japanese keyboard may type full-width digits. */
export function wholeNumberOf(typed: string): number | undefined {
  return typed.trim() ? Number(typed.normalize('NFKC')) : undefined;
}

/** A text input, because a number input would read "1.000", which is a thousand in Indonesia, as 1. */
export function WholeNumberField(field: ComponentProps<typeof TextField> & { value: string }) {
  const t = useAdminWords();
  const isUnreadable = !/^\s*-?\d*\s*$/.test(field.value.normalize('NFKC'));
  return (
    <TextField
      {...field}
      autoComplete="off"
      pattern="\s*[\-－]?[0-9０-９]+\s*"
      title={t('wholeNumber')}
      error={isUnreadable ? t('wholeNumber') : undefined}
    />
  );
}
