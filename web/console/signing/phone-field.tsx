import { TextField } from '../../shared/ui/fields.tsx';
import { useProject } from '../basics/session/session.ts';
import { usePalette } from '../policy/workflows/steps/workflow.ts';
import { useSigningWords } from './words.ts';

interface PhoneFieldProps {
  name: string;
  value?: string;
  onChange(phone: string | undefined): void;
}

/** Renders nothing if the deployment sends no SMS. */
export function PhoneField({ name, value = '', onChange }: PhoneFieldProps) {
  const t = useSigningWords();
  const prefixes = usePalette(useProject().id).data?.smsPrefixes ?? [];
  if (prefixes.length === 0) return null;
  return (
    <TextField
      label={t('phone')}
      name={name}
      hint={t('phoneHint', { callingCodes: prefixes.map((prefix) => `${prefix}…`).join(', ') })}
      inputMode="tel"
      autoComplete="off"
      isOptional
      value={value}
      onChange={(typed) => onChange(typed || undefined)}
    />
  );
}
