import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { Button } from '../../shared/ui/button.tsx';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { FieldGroup } from '../../shared/ui/fields.tsx';
import { Badge, type Tone } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command } from '../basics/api.ts';
import { type ActionProps, addressOf } from '../items/item.ts';
import { ItemLink } from '../items/lists/item-link.tsx';
import { ItemPicker } from '../items/lists/item-picker.tsx';
import { useWorkLabels } from './labels.ts';
import { useWorkWords } from './words.ts';

const tones: Record<Schemas['Dependency']['state'], Tone> = { open: 'neutral', done: 'good', failed: 'bad' };

export function Dependencies({ item: { projectId, dependsOn = [] } }: { item: Schemas['ItemSummary'] }) {
  const t = useWorkWords();
  return (
    <ul className="stack tight">
      {dependsOn.map(({ itemId, state }) => (
        <li key={itemId} className="row tight">
          <ItemLink projectId={projectId} itemId={itemId} />
          <Badge tone={tones[state]}>{t(state)}</Badge>
        </li>
      ))}
    </ul>
  );
}

export function SetDependencies({ item, onClose }: ActionProps) {
  const [t, common, labelOf] = [useWorkWords(), useCommonWords(), useWorkLabels()];
  const [itemIds, setItemIds] = useState(item.dependsOn?.map(({ itemId }) => itemId) ?? []);
  const pick = (itemId: string, isPicked: boolean) =>
    setItemIds(isPicked ? [...itemIds, itemId] : itemIds.filter((id) => id !== itemId));
  return (
    <FormDialog
      title={labelOf('set_dependencies')}
      submitLabel={common('save')}
      onClose={onClose}
      onSubmit={(api) => command(api.setDependencies({ ...addressOf(item), body: { itemIds } }))}
    >
      <p>{t('dependenciesHint', { title: item.title })}</p>
      <ItemPicker item={item} type="checkbox" pickedIds={itemIds} onChange={pick} />
      {itemIds.length > 0 && (
        <FieldGroup label={t('dependencies')} name="itemIds">
          {itemIds.map((itemId) => (
            <div key={itemId} className="row spread">
              <ItemLink projectId={item.projectId} itemId={itemId} />
              <Button look="quiet" onPress={() => pick(itemId, false)}>
                {common('remove')}
              </Button>
            </div>
          ))}
        </FieldGroup>
      )}
    </FormDialog>
  );
}
