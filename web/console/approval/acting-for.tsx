import { Notice } from '../../shared/ui/tones.tsx';
import type { PanelProps } from '../items/item.ts';
import { useCameWords } from '../items/lists/how-it-came.ts';

export function ActingFor({ item: { onBehalfOf } }: PanelProps) {
  const t = useCameWords();
  return onBehalfOf ? <Notice>{t('actingFor', { name: onBehalfOf.name })}</Notice> : null;
}
