import { Plus } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { Suspense, useState } from 'react';
import { useSearchParams } from 'react-router';
import { Button } from '../../shared/ui/button.tsx';
import { SelectField } from '../../shared/ui/fields.tsx';
import { Problem } from '../../shared/ui/problem.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { useAll, useRead } from '../api.ts';
import { SittingContext } from '../item/dialogs/sitting.ts';
import { useProject } from '../session/session.ts';
import { useShellWords } from '../shell/words.ts';
import { useWorkWords } from '../work/words.ts';
import styles from './board.module.css';
import type { OpenAction } from './card-menu.tsx';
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
  // It is kept here because the card that opened it may move to another column meanwhile.
  const [open, setOpen] = useState<OpenAction>();
  const [{ typed, itemId: typedFor }, setKept] = useState({ itemId: '', typed: new Map<string, unknown>() });
  const viewer = useRead('getConfig', { projectId }).data?.viewer;
  const { data: unsorted = [], error } = useAll('listCycles', { projectId });

  const cycles = statusOrder.flatMap((wanted) => unsorted.filter(({ status }) => status === wanted));
  const filter = address.get('cycle') || undefined;
  const cycle = cycles.find(({ id }) => id === filter);
  const show = (cycleId: string) => setAddress(cycleId ? { cycle: cycleId } : {}, { replace: true });
  const seesPart = viewer && !viewer.seesAllItems;
  const openAction = (action: OpenAction) => {
    if (action.item.id !== typedFor) setKept({ itemId: action.item.id, typed: new Map() });
    setOpen(action);
  };
  const close = () => {
    typed.clear();
    setOpen(undefined);
  };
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
          <Column
            key={phase}
            phase={phase}
            cycle={filter}
            cycles={filter ? [] : cycles}
            onOpen={openAction}
          />
        ))}
      </div>
      {isPlanning && <CycleForm onClose={() => setIsPlanning(false)} />}
      <SittingContext value={{ hasChanged: false, lookAgain: async () => setOpen(undefined), typed }}>
        <Suspense>{open && <open.Dialog item={open.item} onClose={close} />}</Suspense>
      </SittingContext>
    </Page>
  );
}
