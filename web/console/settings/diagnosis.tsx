import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import { Button } from '../../shared/ui/button.tsx';
import { Entries, Entry } from '../../shared/ui/entries.tsx';
import { Loaded } from '../../shared/ui/states.tsx';
import { Badge } from '../../shared/ui/tones.tsx';
import { api } from '../basics/api.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { Lead } from '../basics/ui/sections.tsx';
import { useCheckNames, useOrganisationWords } from '../directory/organisation-words.ts';

const tones = { ok: 'good', warning: 'warn', failed: 'bad' } as const;

export function Diagnosis() {
  const [t, admin, nameOf] = [useOrganisationWords(), useAdminWords(), useCheckNames()];
  // It calls the stamp provider and the model, so the page's refreshes leave it alone.
  const diagnosis = useQuery({
    queryKey: ['diagnose'],
    queryFn: () => api.diagnose(),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <>
      <Lead text={t('diagnosisLead')}>
        <Button icon={RefreshCw} isPending={diagnosis.isFetching} onPress={() => diagnosis.refetch()}>
          {t('checkAgain')}
        </Button>
      </Lead>
      <Loaded query={diagnosis}>
        {({ findings }) => (
          <Entries label={admin('diagnosis')}>
            {findings.map(({ check, result, message, fix }) => (
              <Entry
                key={check}
                title={nameOf(check as Parameters<typeof nameOf>[0])}
                badges={<Badge tone={tones[result]}>{t(result)}</Badge>}
              >
                <p lang="en" className={fix ? undefined : 'muted'}>
                  {message}
                </p>
                <p lang="en" className="muted">
                  {fix}
                </p>
              </Entry>
            ))}
          </Entries>
        )}
      </Loaded>
    </>
  );
}
