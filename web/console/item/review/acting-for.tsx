import { Notice } from '../../../shared/ui/tones.tsx';
import { useCameWords } from '../../lists/how-it-came.ts';
import type { PanelProps } from '../item.ts';

export function ActingFor({ item: { onBehalfOf } }: PanelProps) {
  const t = useCameWords();
  return onBehalfOf ? <Notice>{t('actingFor', { name: onBehalfOf.name })}</Notice> : null;
}
