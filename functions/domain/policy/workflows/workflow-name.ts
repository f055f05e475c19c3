import type { Language } from '../../../contract/primitives.ts';
import type { PinnedDefinition } from '../../../contract/runs.ts';

const custom: Record<Language, string> = {
  en: 'Custom steps: ',
  id: 'Langkah khusus: ',
  ja: '個別ステップ：',
};

/** Its author may call a custom workflow anything, a template's name too, so the name never stands alone. */
export function workflowNameIn(language: Language, { kind, name }: PinnedDefinition): string {
  return kind === 'custom' ? custom[language] + name : name;
}
