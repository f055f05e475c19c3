import { CircleUser, LogOut, Menu as MenuIcon, SlidersHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigate } from 'react-router';
import { Button, IconButton } from '../../shared/ui/button.tsx';
import { Dialog } from '../../shared/ui/dialog.tsx';
import { TextField } from '../../shared/ui/fields.tsx';
import { Menu } from '../../shared/ui/menu.tsx';
import { Brand } from '../../shared/ui/surfaces.tsx';
import { type Project, useSession } from '../basics/session/session.ts';
import { signOut } from '../basics/session/sign-in.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useChangeFeed, useCurrentProject } from './current-project.ts';
import { AskBeforeLeaving } from './leaving.tsx';
import { Navigation } from './navigation.tsx';
import styles from './shell.module.css';

export function Shell() {
  const t = useShellWords();
  const project = useCurrentProject();
  const { key, pathname } = useLocation();
  // The menu is open only for the location that it was opened at, so following any link closes it.
  const [menuKey, setMenuKey] = useState<string>();
  const main = useRef<HTMLElement>(null);
  const lastPath = useRef(pathname);
  useChangeFeed(project?.id);
  useEffect(() => {
    if (lastPath.current !== pathname) main.current?.focus({ preventScroll: true });
    lastPath.current = pathname;
  }, [pathname]);

  return (
    <div className={styles.shell}>
      <div className={styles.skip}>
        <Button onPress={() => main.current?.focus()}>{t('skip')}</Button>
      </div>
      <div className={styles.side}>
        <Brand />
        <Navigation project={project} />
      </div>
      <header className={styles.top}>
        <span className={styles.opener}>
          <IconButton icon={MenuIcon} label={t('menu')} onPress={() => setMenuKey(key)} />
        </span>
        {project && <SearchBox project={project} />}
        <Account />
      </header>
      <main ref={main} tabIndex={-1} className={styles.main}>
        <Outlet />
      </main>
      {menuKey === key && (
        <Dialog title={t('menu')} onClose={() => setMenuKey(undefined)}>
          <Navigation project={project} />
        </Dialog>
      )}
      <AskBeforeLeaving />
      <ScrollRestoration getKey={(visit) => visit.pathname} />
    </div>
  );
}

function SearchBox({ project }: { project: Project }) {
  const t = useShellWords();
  const navigate = useNavigate();
  const [q, setQ] = useState('');
  const label = t('searchIn', { project: project.name });
  return (
    <search className={styles.search}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          navigate(`/projects/${project.id}/search?${new URLSearchParams({ q })}`);
          setQ('');
        }}
      >
        <TextField type="search" label={label} isLabelHidden placeholder={label} value={q} onChange={setQ} />
      </form>
    </search>
  );
}

function Account() {
  const t = useShellWords();
  const navigate = useNavigate();
  const { name } = useSession().me.actor;
  const entries = [
    { label: t('preferences'), icon: SlidersHorizontal, onAction: () => navigate('/preferences') },
    { label: t('signOut'), icon: LogOut, onAction: signOut },
  ];
  return (
    <div className={styles.account}>
      <Menu entries={entries}>
        <Button look="quiet" icon={CircleUser} aria-label={name}>
          <span className={styles.name}>{name}</span>
        </Button>
      </Menu>
    </div>
  );
}
