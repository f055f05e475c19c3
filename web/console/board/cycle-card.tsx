import { Check, Ellipsis, Pencil, Play, Trash2, Undo2 } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { useFormat } from '../../shared/language/format.ts';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import { Card } from '../../shared/ui/surfaces.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { useCommonWords } from '../../shared/ui/words.ts';
import { useRead } from '../basics/api.ts';
import { Confirm } from '../basics/ui/confirm.tsx';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import { ActivateCycle, CompleteCycle, CycleForm } from './cycle-dialogs.tsx';
import { useBoardWords } from './words.ts';

type Cycle = Schemas['Cycle'];

const tones = { upcoming: 'neutral', active: 'info', completed: 'good' } as const;

export function CycleCard({ cycle, cycles, mayPlan }: { cycle: Cycle; cycles: Cycle[]; mayPlan: boolean }) {
  const [t, common, format] = [useBoardWords(), useCommonWords(), useFormat()];
  const [dialog, setDialog] = useState<'edit' | 'activate' | 'complete' | 'reopen' | 'delete'>();
  const corrections = useCorrectionWords();
  const [, setAddress] = useSearchParams();
  const { projectId, status, startsOn, endsOn } = cycle;
  const { data } = useRead('listItems', { projectId, query: { cycle: cycle.id, limit: 1 } });
  const figure = (count = 0) => `${format.number(count)}${data?.isExact ? '' : '+'}`;
  const about = [
    startsOn && t('from', { day: format.day(startsOn) }),
    endsOn && t('until', { day: format.day(endsOn) }),
    data && t('progress', { done: figure(data.counts?.done), total: figure(data.total) }),
  ];
  const onClose = () => setDialog(undefined);
  const buttons = mayPlan && (
    <>
      {status === 'upcoming' && (
        <Button look="primary" icon={Play} onPress={() => setDialog('activate')}>
          {t('activate')}
        </Button>
      )}
      {status !== 'completed' && (
        <Button icon={Check} onPress={() => setDialog('complete')}>
          {t('complete')}
        </Button>
      )}
      <Button icon={Pencil} onPress={() => setDialog('edit')}>
        {common('edit')}
      </Button>
    </>
  );
  const more = [
    ...(status === 'upcoming'
      ? []
      : [{ label: corrections('reopen'), icon: Undo2, onAction: () => setDialog('reopen') }]),
    { label: corrections('delete'), icon: Trash2, onAction: () => setDialog('delete') },
  ];
  const path = { projectId, cycleId: cycle.id };

  return (
    <Card>
      <div className="row spread">
        <div>
          <div className="row">
            <h2>{cycle.name}</h2>
            <Badge tone={tones[status]}>{t(status)}</Badge>
          </div>
          <p className="muted">{about.filter(Boolean).join(' · ')}</p>
        </div>
        <div className="row">
          {buttons}
          {mayPlan && (
            <Menu entries={more}>
              <IconButton icon={Ellipsis} label={common('moreFor', { name: cycle.name })} />
            </Menu>
          )}
        </div>
      </div>
      {dialog === 'edit' && <CycleForm cycle={cycle} onClose={onClose} />}
      {dialog === 'activate' && <ActivateCycle cycle={cycle} onClose={onClose} />}
      {dialog === 'complete' && <CompleteCycle cycle={cycle} cycles={cycles} onClose={onClose} />}
      {dialog === 'reopen' && (
        <Confirm
          label={corrections('reopen')}
          subject={cycle.name}
          consequence={corrections('reopenCycle')}
          look="primary"
          work={(api) => api.reopenCycle(path)}
          onClose={onClose}
        />
      )}
      {dialog === 'delete' && (
        <Confirm
          label={corrections('delete')}
          subject={cycle.name}
          consequence={corrections('deleteUnused')}
          work={(api) => api.deleteCycle(path).then(() => setAddress({}, { replace: true }))}
          onClose={onClose}
        />
      )}
    </Card>
  );
}
