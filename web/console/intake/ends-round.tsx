import { Notice } from '../../shared/ui/tones.tsx';
import { useEditWords } from '../items/dialogs/edit-words.ts';
import type { PanelProps } from '../items/item.ts';

export function EndsRound({ item }: PanelProps) {
  const t = useEditWords();
  return item.awaiting && <Notice tone="warn">{t('endsRound')}</Notice>;
}
