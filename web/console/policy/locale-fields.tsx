import type { Schemas } from 'paraf/client';
import { defineWords, type Language, languageChoices } from '../../shared/language/words.ts';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { zoneChoices } from '../directory/time-zones.ts';

const useWords = defineWords('project-locale', {
  language: { en: 'Language of its documents', id: 'Bahasa dokumennya', ja: '文書の言語' },
  languageHint: {
    en: 'For certificates and approval sheets, and for mail to those who have no language of their own.',
    id: 'Untuk sertifikat dan lembar persetujuan, serta email bagi yang belum memiliki bahasa sendiri.',
    ja: '決裁書・証明書と、言語が決まっていない方へのメールに使います。',
  },
  timeZone: { en: 'Time zone', id: 'Zona waktu', ja: 'タイムゾーン' },
  timeZoneHint: {
    en: 'For business days, and the times in mail and documents.',
    id: 'Untuk hari kerja, serta waktu di email dan dokumen.',
    ja: '営業日の計算と、メール・文書の日時に使います。',
  },
  companyName: { en: 'Company', id: 'Perusahaan', ja: '会社名' },
  companyNameHint: {
    en: 'As mail and documents should name it. Left empty, it is the organisation.',
    id: 'Seperti yang tertulis di email dan dokumen. Jika kosong, nama organisasi yang dipakai.',
    ja: 'メールと文書に記載します。空欄の場合は組織名になります。',
  },
  usual: { en: 'Default', id: 'Bawaan', ja: '既定' },
  usualIs: { en: 'Default: {{name}}', id: 'Bawaan: {{name}}', ja: '既定：{{name}}' },
});

/** An empty language or time zone is taken from the project's policy, or else from the organisation. */
export interface TypedLocale {
  language: Language | '';
  timeZone: string;
  companyName: string;
}

type Usual = Pick<Schemas['Project'], 'language' | 'timeZone'>;

const homes: Record<string, { language: Language; zones: [string, ...string[]] }> = {
  JPY: { language: 'ja', zones: ['Asia/Tokyo'] },
  IDR: { language: 'id', zones: ['Asia/Jakarta', 'Asia/Pontianak', 'Asia/Makassar', 'Asia/Jayapura'] },
};

/**
 * The language and time zone to suggest when a new project's currency and default time zone are of different
 * countries.
 */
export function localeSuggestedBy(currency: string, { timeZone }: Usual): TypedLocale {
  const home = homes[currency.toUpperCase()];
  const isAbroad = home && timeZone && !home.zones.includes(timeZone);
  return isAbroad
    ? { language: home.language, timeZone: home.zones[0], companyName: '' }
    : { language: '', timeZone: '', companyName: '' };
}

interface LocaleFieldsProps {
  value: TypedLocale;
  /** The language and time zone that apply when the fields are left empty, if they are known. */
  usual: Usual;
  onChange(changes: Partial<TypedLocale>): void;
}

export function LocaleFields({ value, usual, onChange }: LocaleFieldsProps) {
  const t = useWords();
  const byDefault = (name?: string) => ({
    value: '' as const,
    label: name ? t('usualIs', { name }) : t('usual'),
  });
  return (
    <>
      <TextField
        label={t('companyName')}
        name="companyName"
        hint={t('companyNameHint')}
        isOptional
        maxLength={100}
        value={value.companyName}
        onChange={(companyName) => onChange({ companyName })}
      />
      <SelectField
        label={t('language')}
        name="language"
        hint={t('languageHint')}
        options={[
          byDefault(languageChoices.find((choice) => choice.value === usual.language)?.label),
          ...languageChoices,
        ]}
        value={value.language}
        onChange={(language) => onChange({ language })}
      />
      <SelectField
        label={t('timeZone')}
        name="timeZone"
        hint={t('timeZoneHint')}
        options={[byDefault(usual.timeZone), ...zoneChoices(value.timeZone)]}
        value={value.timeZone}
        onChange={(timeZone) => onChange({ timeZone })}
      />
    </>
  );
}
