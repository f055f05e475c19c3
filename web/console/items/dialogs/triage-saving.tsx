import type { ParafClient } from 'paraf/client';
import { ParafRefusal, type Schemas } from 'paraf/client';
import { type ReactNode, useState } from 'react';
import { Facts } from '../../../shared/ui/surfaces.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { command } from '../../basics/api.ts';
import { addressOf, type Item } from '../item.ts';
import { useEditWords } from './edit-words.ts';

type Changes = Pick<Schemas['ItemChanges'], 'priority' | 'dueAt' | 'labels' | 'assigneeId' | 'cycleId'>;
type Shown = [label: string, value: string | undefined][];

/**
 * Saves against the revision that the dialog shows. If that is stale, `seen` becomes the latest item and
 * `news` lists the values that changed, so that the person sees them before saving again.
 */
export function useTriageSaving(opened: Item, shownOf: (item: Item) => Shown) {
  const t = useEditWords();
  const [seen, setSeen] = useState(opened);

  async function save(api: ParafClient, changes: Changes): Promise<void> {
    const address = addressOf(opened);
    try {
      await command(api.updateItem({ ...address, body: { ...changes, expectedRevision: seen.revision } }));
    } catch (error) {
      if (error instanceof ParafRefusal && error.code === 'stale_revision')
        setSeen(await api.getItem(address));
      throw error;
    }
  }

  const before = new Map(shownOf(opened));
  const changed = shownOf(seen).filter(([label, value]) => value !== before.get(label));
  const news: ReactNode = changed.length > 0 && (
    <Notice tone="warn" title={t('changedMeanwhile')}>
      <Facts facts={changed.map(([label, value]) => [label, value || '—'])} />
      <p>{t('saveAgain')}</p>
    </Notice>
  );
  return { seen, save, news };
}
