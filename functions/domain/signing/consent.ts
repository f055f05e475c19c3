import type { Language } from '../../contract/primitives.ts';

export const consentStatements: Record<Language, string> = {
  en: 'I have read this document, and I agree to sign it electronically with the same effect as by hand.',
  id: 'Saya telah membaca dokumen ini dan setuju menandatanganinya secara elektronik, dengan akibat yang sama seperti tanda tangan basah.',
  ja: '本書の内容を確認し、手書きの署名と同じ効力をもつものとして、電子的に署名することに同意します。',
};

export interface Consent {
  consent: string;
  consentLanguage: Language;
}

/** What is recorded with a signature: the statement, in the language that it was shown in. */
export function consentIn(language: Language): Consent {
  return { consent: consentStatements[language], consentLanguage: language };
}
