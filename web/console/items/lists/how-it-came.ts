import type { Schemas } from 'paraf/client';
import { defineWords } from '../../../shared/language/words.ts';

export const useCameWords = defineWords('how-it-came', {
  onBehalfOf: {
    en: 'You act for {{name}}',
    id: 'Anda bertindak atas nama {{name}}',
    ja: '{{name}} さんの代理',
  },
  actingFor: {
    en: 'You act for {{name}} at this stage. What you decide is recorded in both your names.',
    id: 'Pada tahap ini Anda bertindak atas nama {{name}}. Keputusan Anda dicatat dengan kedua nama.',
    ja: 'このステップでは {{name}} さんの代理として対応します。判断はお二人の名前で記録されます。',
  },
  handedOn: { en: 'Passed on by {{name}}', id: 'Diteruskan oleh {{name}}', ja: '{{name}} さんから回付' },
  returned: {
    en: 'Sent back by {{name}}',
    id: 'Dikembalikan oleh {{name}}',
    ja: '{{name}} さんから差し戻し',
  },
});

/** Says on whose behalf the reader acts, and who forwarded or reassigned the step. */
export function useHowItCame(): (turn: Pick<Schemas['Notification'], 'onBehalfOf' | 'handedOn'>) => string[] {
  const t = useCameWords();
  return ({ onBehalfOf, handedOn }) => [
    ...(onBehalfOf ? [t('onBehalfOf', { name: onBehalfOf.name })] : []),
    ...(handedOn ? [t(handedOn.isReturn ? 'returned' : 'handedOn', { name: handedOn.by })] : []),
  ];
}
