import { Plus } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { useAll, useRead } from '../basics/api.ts';
import { useProject } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import type { OpenAction } from '../items/dialogs/action-dialog.tsx';
import { ActionDialog } from '../items/dialogs/action-dialog.tsx';
import { useWorkWords } from '../work/words.ts';
import styles from './board.module.css';
import { Column } from './column.tsx';
import { CycleCard } from './cycle-card.tsx';
import { CycleForm } from './cycle-dialogs.tsx';
import { Offers } from './offers.tsx';
import { useBoardWords } from './words.ts';

const statusOrder: Schemas['Cycle']['status'][] = ['active', 'upcoming', 'completed'];

export function Board() {
  const [t, nameOf, workWord] = [useBoardWords(), useShellWords(), useWorkWords()];
  const { id: projectId, name } = useProject();
  const [address, setAddress] = useSearchParams();
  const [isPlanning, setIsPlanning] = useState(false);
  // The board holds the open dialog, because the card that opened it may move to another column meanwhile.
  const [open, setOpen] = useState<OpenAction>();

  const viewer = useRead('getConfig', { projectId }).data?.viewer;
  const { data: unsorted = [], error } = useAll('listCycles', { projectId });

  const cycles = statusOrder.flatMap((wanted) => unsorted.filter(({ status }) => status === wanted));
  const filter = address.get('cycle') || undefined;
  const cycle = cycles.find(({ id }) => id === filter);
  const show = (cycleId: string) => setAddress(cycleId ? { cycle: cycleId } : {}, { replace: true });
  const seesPart = viewer && !viewer.seesAllItems;
  const close = () => setOpen(undefined);

  const controls = (
    <>
      <SelectField
        label={workWord('cycle')}
        isLabelHidden
        options={[
          { value: '', label: t('allCycles') },
          { value: 'none', label: workWord('noCycle') },
          ...cycles.map((one) => ({ value: one.id, label: `${one.name} · ${t(one.status)}` })),
        ]}
        value={filter ?? ''}
        onChange={show}
      />
      {viewer?.privileged && (
        <Button icon={Plus} onPress={() => setIsPlanning(true)}>
          {t('planCycle')}
        </Button>
      )}
    </>
  );

  return (
    <Page title={nameOf('board')} lead={seesPart ? `${name} · ${t('visibleOnly')}` : name} actions={controls}>
      <Problem error={error} />
      {cycle && <CycleCard cycle={cycle} cycles={cycles} mayPlan={viewer?.privileged ?? false} />}
      <Offers />
      <div className={styles.columns}>
        {(['backlog', 'todo', 'in_progress'] as const).map((phase) => (
          <Column key={phase} phase={phase} cycle={filter} cycles={filter ? [] : cycles} onOpen={setOpen} />
        ))}
      </div>
      {isPlanning && <CycleForm onClose={() => setIsPlanning(false)} />}
      {open && <ActionDialog {...open} hasChanged={false} lookAgain={async () => close()} onClose={close} />}
    </Page>
  );
}
