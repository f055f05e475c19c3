import type { Language } from '../../../contract/primitives.ts';
import type { Step } from '../../../contract/steps.ts';
import type { Run } from '../../items/item.ts';
import type { CertificateContent } from '../../records/certificate-content.ts';

/** A standalone request is stored under these English names. A step's is followed by its number. */
const translations = new Map<string, Partial<Record<Language, string>>>([
  ['Signature request', { id: 'Permohonan tanda tangan', ja: '署名依頼' }],
  ['Stamp request', { id: 'Permohonan e-Meterai', ja: 'e-Meterai貼付依頼' }],
  ['Signer', { id: 'Penanda tangan', ja: '署名者' }],
]);

/** The name of a run's workflow or step. What a person typed is never translated. */
export function nameIn(language: Language, run: Run | undefined, name: string): string {
  if (run?.definition?.kind !== 'signature_request') return name;
  const words = name.replace(/ \d+$/, '');
  return name.replace(words, translations.get(words)?.[language] ?? words);
}

export function stepNameIn(
  language: Language,
  run: Run | undefined,
  { name, names }: Pick<Step, 'name' | 'names'>,
): string {
  return names?.[language] ?? nameIn(language, run, name);
}

function withStepNameIn<Named extends { stepName: string }>(
  language: Language,
  run: Run | undefined,
  named: Named,
): Named {
  return { ...named, stepName: nameIn(language, run, named.stepName) };
}

export function withOwnNamesTranslated(content: CertificateContent, run: Run): CertificateContent {
  const { language, workflow, acts } = content;
  return {
    ...content,
    workflow: nameIn(language, run, workflow),
    acts: acts.map((act) => withStepNameIn(language, run, act)),
  };
}
