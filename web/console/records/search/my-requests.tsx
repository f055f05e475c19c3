import { FileText } from 'lucide-react';
import { Link, useSearchParams } from 'react-router';
import { buttonClass } from '../../../shared/ui/button.tsx';
import { Empty, Loaded } from '../../../shared/ui/states.tsx';
import { Page } from '../../../shared/ui/surfaces.tsx';
import { Tabs } from '../../../shared/ui/tabs.tsx';
import { usePages } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useShellWords } from '../../basics/shell-words.ts';
import { More } from '../../basics/ui/more.tsx';
import { ItemList } from '../../items/lists/item-list.tsx';
import { finished, unfinished } from '../../items/lists/statuses.ts';
import { useSearchWords } from './words.ts';

const filters = { open: unfinished.join(','), finished: finished.join(',') };

export function MyRequests() {
  const [t, nameOf] = [useSearchWords(), useShellWords()];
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
  const [t, nameOf] = [useSearchWords(), useShellWords()];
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
