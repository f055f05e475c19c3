import type { ParafClient, Schemas } from 'paraf/client';
import { useState } from 'react';
import { FormDialog } from '../../shared/ui/dialog.tsx';
import { SelectField, TextField } from '../../shared/ui/fields.tsx';
import { toast } from '../../shared/ui/toasts.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { command, refresh, useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { useBoardWords } from './words.ts';

type Cycle = Schemas['Cycle'];

interface CycleProps {
  cycle: Cycle;
  onClose(): void;
}

/**
 * A cycle's items move in the background, so refresh again after a moment. The change feed reports any that
 * move later.
 */
async function commandWithMoves(work: Promise<Cycle>): Promise<void> {
  await command(work);
  setTimeout(refresh, 1500);
}

export function CycleForm({ cycle, onClose }: { cycle?: Cycle; onClose(): void }) {
  const [t, common] = [useBoardWords(), useCommonWords()];
  const projectId = useProject().id;
  const [name, setName] = useState(cycle?.name ?? '');
  const [startsOn, setStartsOn] = useState(cycle?.startsOn ?? '');
  const [endsOn, setEndsOn] = useState(cycle?.endsOn ?? '');
  const body = { name, startsOn: startsOn || undefined, endsOn: endsOn || undefined };
  const save = async (api: ParafClient) => {
    if (cycle) return command(api.updateCycle({ projectId, cycleId: cycle.id, body }));
    await command(api.createCycle({ projectId, body }));
    return toast(t('planned', { name }));
  };
  return (
    <FormDialog
      title={t(cycle ? 'editCycle' : 'planCycle')}
      submitLabel={common('save')}
      onClose={onClose}
      onSubmit={save}
    >
      <TextField label={t('name')} name="name" required autoFocus value={name} onChange={setName} />
      <div className="columns">
        <TextField
          label={t('startsOn')}
          name="startsOn"
          type="date"
          isOptional
          value={startsOn}
          onChange={setStartsOn}
        />
        <TextField
          label={t('endsOn')}
          name="endsOn"
          type="date"
          isOptional
          value={endsOn}
          onChange={setEndsOn}
        />
      </div>
      <p className="muted">{t('datesHint')}</p>
    </FormDialog>
  );
}

export function ActivateCycle({ cycle: { projectId, id: cycleId, name }, onClose }: CycleProps) {
  const t = useBoardWords();
  const rule = useRead('getIntake', { projectId }).data?.promotion;
  return (
    <FormDialog
      title={t('activate')}
      submitLabel={t('activate')}
      onClose={onClose}
      onSubmit={(api) => commandWithMoves(api.activateCycle({ projectId, cycleId }))}
    >
      <p>
        {t('activateHint', { name })} {rule?.on === 'cycle' && t('activatePromotes')}
      </p>
    </FormDialog>
  );
}

export function CompleteCycle({ cycle, cycles, onClose }: CycleProps & { cycles: Cycle[] }) {
  const t = useBoardWords();
  const [moveTo, setMoveTo] = useState('');
  const { projectId, id: cycleId } = cycle;
  const others = cycles
    .filter(({ id, status }) => id !== cycleId && status !== 'completed')
    .map(({ id, name }) => ({ value: id, label: t('goTo', { name }) }));
  const body = { moveTo: moveTo || undefined };
  return (
    <FormDialog
      title={t('complete')}
      submitLabel={t('complete')}
      onClose={onClose}
      onSubmit={(api) => commandWithMoves(api.completeCycle({ projectId, cycleId, body }))}
    >
      <p>{t('completeHint', { name: cycle.name })}</p>
      <SelectField
        label={t('moveTo')}
        name="moveTo"
        options={[{ value: '', label: t('stay') }, ...others]}
        value={moveTo}
        onChange={setMoveTo}
      />
    </FormDialog>
  );
}
