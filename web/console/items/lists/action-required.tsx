import type { Schemas } from 'paraf/client';
import { defineWords, type Phrase } from '../../../shared/language/words.ts';
import { Badge } from '../../../shared/ui/tones.tsx';

const toSign = { en: 'To sign', id: 'Perlu ditandatangani', ja: '要署名' };
const toWorkOn = { en: 'To work on', id: 'Perlu dikerjakan', ja: '要作業' };

const useWords = defineWords('action-required', {
  approve: { en: 'To approve', id: 'Perlu diputuskan', ja: '要承認' },
  sign: toSign,
  sign_external: toSign,
  meterai: { en: 'To stamp', id: 'Perlu e-Meterai', ja: '要印紙貼付' },
  work: toWorkOn,
  subflow: toWorkOn,
  revise: { en: 'To revise', id: 'Perlu diperbaiki', ja: '要修正' },
  handoff: { en: 'To hand off', id: 'Perlu diserahterimakan', ja: '要連携対応' },
  acknowledge: { en: 'To acknowledge', id: 'Perlu dikonfirmasi', ja: '要確認' },
} satisfies Record<Schemas['ActionRequired'], Phrase>);

/** What an inbox entry asks of the reader. */
export function ActionRequired({ action }: { action: Schemas['ActionRequired'] }) {
  return <Badge>{useWords()(action)}</Badge>;
}
