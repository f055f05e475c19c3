import { FileText } from 'lucide-react';
import { Link, useSearchParams } from 'react-router';
import { buttonClass } from '../../shared/ui/button.tsx';
import { Empty, Loaded } from '../../shared/ui/states.tsx';
import { Page } from '../../shared/ui/surfaces.tsx';
import { Tabs } from '../../shared/ui/tabs.tsx';
import { usePages } from '../api.ts';
import { ItemList } from '../lists/item-list.tsx';
import { More } from '../lists/more.tsx';
import { finished, unfinished } from '../lists/statuses.ts';
import { useProject } from '../session/session.ts';
import { useShellWords } from '../shell/words.ts';
import { useHomeWords } from './words.ts';

const filters = { open: unfinished.join(','), finished: finished.join(',') };

export function MyRequests() {
  const [t, nameOf] = [useHomeWords(), useShellWords()];
  const [address, setAddress] = useSearchParams();
  const tabs = (['open', 'finished'] as const).map((id) => ({
    id,
    label: t(id),
    content: <Requests status={filters[id]} />,
  }));
  return (
    <Page title={nameOf('requests')} lead={useProject().name}>
      <Tabs
        label={nameOf('requests')}
        tabs={tabs}
        selected={address.get('show') === 'finished' ? 'finished' : 'open'}
        onSelect={(show) => setAddress({ show }, { replace: true })}
      />
    </Page>
  );
}

function Requests({ status }: { status: string }) {
  const [t, nameOf] = [useHomeWords(), useShellWords()];
  const project = useProject();
  const requests = usePages('listItems', {
    projectId: project.id,
    query: { mine: 'true', status, totals: 'false' },
  });
  const start = (
    <Link to={`/projects/${project.id}/new`} className={buttonClass()}>
      {nameOf('newRequest')}
    </Link>
  );
  return (
    <>
      <Loaded query={requests}>
        {({ entries }) =>
          entries.length > 0 || requests.hasNextPage ? (
            <ItemList items={entries} />
          ) : (
            <Empty icon={FileText} title={t('requestsEmpty')} action={start}>
              {t('requestsEmptyHint', { project: project.name })}
            </Empty>
          )
        }
      </Loaded>
      <More pages={requests} />
    </>
  );
}
