import i18next from 'i18next';
import type { Schemas } from 'paraf/client';
import { useCallback } from 'react';
import { initReactI18next, useTranslation } from 'react-i18next';

export type Language = Schemas['Language'];
export type Phrase = Record<Language, string>;

const languageNames: Phrase = { en: 'English', id: 'Bahasa Indonesia', ja: '日本語' };
const languages = Object.keys(languageNames) as Language[];
export const languageChoices = languages.map((value) => ({ value, label: languageNames[value] }));

const stored = 'paraf.language';
/** Set once the choice in this browser has been saved for a person, so that it is not saved for the next one too. */
const saved = 'paraf.language.saved';

function firstLanguage(): Language {
  const wanted = [localStorage.getItem(stored), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wanted.flatMap((code) => languages.filter((language) => language === code))[0] ?? 'en';
}

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language;
});
i18next.use(initReactI18next).init({
  lng: firstLanguage(),
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React writes every value as text.
  interpolation: { escapeValue: false },
});

export function chooseLanguage(language: Language): void {
  localStorage.setItem(stored, language);
  localStorage.removeItem(saved);
  i18next.changeLanguage(language);
}

export function hasUnsavedChoice(): boolean {
  return localStorage.getItem(stored) !== null && localStorage.getItem(saved) === null;
}

/** Shows the language that is saved for the person, and keeps it for this browser's sign-in page. */
export function showSavedLanguage(language: Language): void {
  chooseLanguage(language);
  localStorage.setItem(saved, 'true');
}

/** A language that the server knows for the reader, unless they have chosen one in this browser. */
export function suggestLanguage(language: Language | undefined): void {
  if (language && !localStorage.getItem(stored)) i18next.changeLanguage(language);
}

export function useLanguage(): Language {
  return useTranslation().i18n.language as Language;
}

type KeyOf<Words> = Words extends `${infer Stem}_${'one' | 'other'}` ? Stem : Words;

/**
 * One screen's words, kept beside it. A phrase that lacks a language does not compile. `{{name}}` takes a value,
 * and keys that end in `_one` and `_other` are chosen by `count`.
 */
export function defineWords<Words extends Record<string, Phrase>>(namespace: string, words: Words) {
  for (const language of languages) {
    const phrases = Object.entries(words).map(([key, phrase]) => [key, phrase[language]]);
    i18next.addResourceBundle(language, namespace, Object.fromEntries(phrases));
  }
  // biome-ignore lint/correctness/noComponentHookFactories: it is made once, when the screen's code loads.
  return function useWords() {
    const { t } = useTranslation(namespace);
    return useCallback(
      (key: KeyOf<keyof Words & string>, values: Record<string, string | number> = {}): string =>
        t(key as string, {
          replace: values,
          count: typeof values.count === 'number' ? values.count : undefined,
        }),
      [t],
    );
  };
}
