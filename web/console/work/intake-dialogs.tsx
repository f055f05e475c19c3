import { useState } from 'react';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, useAll } from '../basics/api.ts';
import { useTriageSaving } from '../items/dialogs/triage-saving.tsx';
import { type ActionProps, addressOf } from '../items/item.ts';
import { useWorkLabels } from './labels.ts';
import { useWorkWords } from './words.ts';

export function Promote({ item, onClose }: ActionProps) {
  const [t, title] = [useWorkWords(), useWorkLabels()('promote')];
  return (
    <FormDialog
      title={title}
      submitLabel={title}
      onClose={onClose}
      onSubmit={(api) => command(api.promoteItem(addressOf(item)))}
    >
      <p>{t('promoteHint', { title: item.title })}</p>
    </FormDialog>
  );
}

export function Release({ item, onClose }: ActionProps) {
  const [t, title] = [useWorkWords(), useWorkLabels()('release')];
  return (
    <FormDialog
      title={title}
      submitLabel={title}
      onClose={onClose}
      onSubmit={(api) => command(api.releaseItem(addressOf(item)))}
    >
      <p>{t('releaseHint', { title: item.title })}</p>
    </FormDialog>
  );
}

export function Plan({ item, onClose }: ActionProps) {
  const [t, common, labelOf] = [useWorkWords(), useCommonWords(), useWorkLabels()];
  const [cycleId, setCycleId] = useState(item.cycleId ?? '');
  const cycles = useAll('listCycles', { projectId: item.projectId });
  const { save, news } = useTriageSaving(item, (one) => [
    [t('cycle'), cycles.data?.find(({ id }) => id === one.cycleId)?.name ?? one.cycleId ?? t('noCycle')],
  ]);
  return (
    <FormDialog
      title={labelOf('plan')}
      submitLabel={common('save')}
      onClose={onClose}
      onSubmit={(api) => save(api, { cycleId: cycleId || null })}
    >
      <p>{item.title}</p>
      <Loaded query={cycles}>
        {(all) => {
          const choices = all
            .filter(({ id, status }) => status !== 'completed' || id === item.cycleId)
            .map(({ id, name }) => ({ value: id, label: name }));
          return (
            <SelectField
              label={t('cycle')}
              name="cycleId"
              hint={choices.length === 0 && t('noCycles')}
              options={[{ value: '', label: t('noCycle') }, ...choices]}
              value={cycleId}
              onChange={setCycleId}
            />
          );
        }}
      </Loaded>
      {news}
    </FormDialog>
  );
}
