import { ParafRefusal } from 'paraf/client';
import { type ReactNode, useEffect, useMemo } from 'react';
import { Button } from '../../../shared/ui/button.tsx';
import { Loading } from '../../../shared/ui/states.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useAll, useRead } from '../../basics/api.ts';
import { SessionContext } from '../../basics/session/session.ts';
import { signIn } from '../../basics/session/sign-in.ts';
import { removeDrafts } from '../../basics/session/stored-drafts.ts';
import { useOwnLanguage } from './own-language.ts';
import { Welcome } from './welcome.tsx';
import { useSessionWords } from './words.ts';

export function SignedIn({ children }: { children: ReactNode }) {
  const t = useSessionWords();
  const { data: me, error } = useRead('getMe', {}, { refetchInterval: 30_000 });
  const isAdministrator = me?.person?.permissions.includes('operator.admin') ?? false;
  const { data: all, isLoading } = useAll('listProjects', {}, { enabled: isAdministrator });
  const session = useMemo(() => {
    const others = (all ?? []).filter(({ id }) => !me?.projects.some((own) => own.id === id));
    return me && { me, projects: [...me.projects, ...others.map((project) => ({ ...project, roles: [] }))] };
  }, [me, all]);
  useOwnLanguage(me?.person);
  const personId = me?.actor.id;
  useEffect(() => {
    if (personId) removeDrafts(personId);
  }, [personId]);

  if (!session || isLoading) return error ? <Welcome error={error} /> : <Loading />;
  // The page stays, so that nothing typed is lost.
  const hasExpired = error instanceof ParafRefusal && error.status === 401;
  return (
    <SessionContext value={session}>
      {hasExpired && (
        <Notice tone="warn">
          <p>{t('expired')}</p>
          <Button onPress={() => signIn()}>{t('signIn')}</Button>
        </Notice>
      )}
      {children}
    </SessionContext>
  );
}
