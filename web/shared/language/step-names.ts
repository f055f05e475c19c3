import { useFormat } from './format.ts';
import { defineWords, type Phrase } from './words.ts';

export const useStandaloneWords = defineWords('standalone', {
  signatures: { en: 'Signature request', id: 'Permohonan tanda tangan', ja: '署名依頼' },
  stamp: { en: 'Stamp request', id: 'Permohonan e-Meterai', ja: 'e-Meterai貼付依頼' },
  custom: { en: 'Custom steps: {{name}}', id: 'Langkah khusus: {{name}}', ja: '個別ステップ：{{name}}' },
  signer: { en: 'Signer {{number}}', id: 'Penanda tangan {{number}}', ja: '署名者 {{number}}' },
});

interface NamedStep {
  id?: string;
  name: string;
  names?: Partial<Phrase>;
}

/** The steps of a request without a workflow are stored in English, as `signer-1` and "Signer 1". */
export function useStepName(): (step: NamedStep) => string {
  const [t, format] = [useStandaloneWords(), useFormat()];
  return ({ id = '', name, names }) => {
    const number = /^signer-(\d+)$/.exec(id)?.[1];
    return number && name === `Signer ${number}` ? t('signer', { number }) : format.label(names, name);
  };
}

/** Its author may call a custom workflow anything, a template's name too, so that name never stands alone. */
export function useWorkflowName(): (definition: { kind: string; name: string }) => string {
  const t = useStandaloneWords();
  return ({ kind, name }) => {
    if (kind === 'custom') return t('custom', { name });
    if (kind !== 'signature_request') return name;
    return t(name === 'Stamp request' ? 'stamp' : 'signatures');
  };
}
