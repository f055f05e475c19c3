import type { Labels, Language } from '../../contract/primitives.ts';
import type { Label } from '../../contract/queues.ts';

export function labelsOf(label: Label): Labels {
  return typeof label === 'string' ? { en: label } : label;
}

export function labelIn(language: Language, label: Label): string {
  const labels = labelsOf(label);
  return labels[language] ?? labels.en ?? labels.ja ?? labels.id ?? '';
}
