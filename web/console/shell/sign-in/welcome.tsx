import { useMutation } from '@tanstack/react-query';
import { LogIn } from 'lucide-react';
import { ParafNoAnswer, ParafRefusal } from 'paraf/client';
import { Button } from '../../../shared/ui/button.tsx';
import { LonePage } from '../../../shared/ui/lone-page.tsx';
import { Problem } from '../../../shared/ui/problem.tsx';
import { Card, Page } from '../../../shared/ui/surfaces.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { NotSetUp, signIn, signOut } from '../../basics/session/sign-in.ts';
import { useSessionWords } from './words.ts';

/** For whoever is not signed in, or could not be. */
export function Welcome({ error }: { error?: unknown }) {
  const t = useSessionWords();
  const invitation = (location.pathname === '/invitation' && location.hash.slice(1)) || undefined;
  const isOnTheWay = ['/invitation', '/callback'].includes(location.pathname);
  const start = useMutation({
    mutationFn: () => signIn(isOnTheWay ? { returnTo: '/', invitation } : undefined),
  });
  const isWrongAccount = error instanceof ParafRefusal;

  return (
    <LonePage>
      <Card>
        <Page title={t(invitation ? 'invited' : 'welcome')}>
          <p>{t(invitation ? 'invitedLead' : 'lead')}</p>
          <Failure error={start.error ?? error} />
          <div className="row">
            <Button look="primary" icon={LogIn} isPending={start.isPending} onPress={() => start.mutate()}>
              {t('signIn')}
            </Button>
            {isWrongAccount && <Button onPress={signOut}>{t('otherAccount')}</Button>}
          </div>
        </Page>
      </Card>
      <p>
        <a href="/verify">{t('verify')}</a>
      </p>
    </LonePage>
  );
}

export function Failure({ error }: { error: unknown }) {
  const t = useSessionWords();
  if (!error || error instanceof ParafRefusal || error instanceof ParafNoAnswer)
    return <Problem error={error} />;
  return <Notice tone="bad">{t(error instanceof NotSetUp ? 'notSetUp' : 'failed')}</Notice>;
}
