import { defineWords } from '../language/words.ts';
import { documentRefusals } from './documents.ts';
import { generalRefusals } from './general.ts';
import type { RefusalPhrases } from './phrases.ts';
import { reviewRefusals } from './review.ts';
import { workRefusals } from './work.ts';

const phrases: RefusalPhrases = {
  ...generalRefusals,
  ...reviewRefusals,
  ...documentRefusals,
  ...workRefusals,
};

/** What happened and what to do next, for every code that the API refuses with. */
export const useRefusalWords = defineWords('refusals', phrases);

/** An API that is newer than this page may have other codes. */
export function hasWords(code: string): boolean {
  return Object.hasOwn(phrases, code);
}

export const useFaultWords = defineWords('faults', {
  line: { en: 'Line {{line}}', id: 'Baris {{line}}', ja: '{{line}} 行目' },
  triesLeft_one: { en: '1 try is left.', id: 'Tersisa 1 kali percobaan.', ja: 'あと 1 回入力できます。' },
  triesLeft_other: {
    en: '{{count}} tries are left.',
    id: 'Tersisa {{count}} kali percobaan.',
    ja: 'あと {{count}} 回入力できます。',
  },
  wait_one: {
    en: 'You can ask again in 1 minute.',
    id: 'Anda dapat meminta lagi dalam 1 menit.',
    ja: '1 分後に再送できます。',
  },
  wait_other: {
    en: 'You can ask again in {{count}} minutes.',
    id: 'Anda dapat meminta lagi dalam {{count}} menit.',
    ja: '{{count}} 分後に再送できます。',
  },
});
