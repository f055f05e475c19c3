import type { Schemas } from 'paraf/client';
import type { Phrase } from '../language/words.ts';

export type RefusalPhrases = Record<Schemas['RefusalCode'], Phrase>;
