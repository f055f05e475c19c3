import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../shared/language/words.ts';

export const usePriorityWords = defineWords('priority', {
  low: { en: 'Low', id: 'Rendah', ja: '低' },
  normal: { en: 'Normal', id: 'Normal', ja: '通常' },
  high: { en: 'High', id: 'Tinggi', ja: '高' },
  urgent: { en: 'Urgent', id: 'Mendesak', ja: '至急' },
} satisfies Record<Schemas['Priority'], Phrase>);
