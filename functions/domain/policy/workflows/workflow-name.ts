import type { Language } from '../../../contract/primitives.ts';
import type { PinnedDefinition } from '../../../contract/runs.ts';

const custom: Record<Language, string> = {
  en: 'Custom steps: ',
  id: 'Langkah khusus: ',
  ja: '個別ステップ：',
};

/** A custom workflow's name gets a prefix, because its owner could give it the name of an official template. */
export function workflowNameIn(language: Language, { kind, name }: PinnedDefinition): string {
  return kind === 'custom' ? custom[language] + name : name;
}
