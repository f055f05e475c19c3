import {
  Bell,
  BookOpenCheck,
  Building2,
  ChartColumn,
  FileText,
  HandCoins,
  Inbox,
  Kanban,
  ListChecks,
  type LucideIcon,
  Plus,
  Settings,
  Stamp,
  Workflow,
} from 'lucide-react';
import { Link, NavLink, useLocation, useNavigate } from 'react-router';
import { buttonClass } from '../../shared/ui/button.tsx';
import { SelectField } from '../../shared/ui/fields.tsx';
import { useRead } from '../basics/api.ts';
import { type Project, useHasPermission, useSession } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import styles from './shell.module.css';

export function Navigation({ project }: { project: Project | undefined }) {
  const t = useShellWords();
  const { inbox, unread } = useSession().me;
  const isAdministrator = useHasPermission('operator.admin');
  const managesStamps = useHasPermission('meterai.manage');
  return (
    <nav aria-label={t('navigation')} className={styles.navigation}>
      <ul>
        <Entry
          to="/"
          icon={Inbox}
          label={t('inbox')}
          count={inbox.entries.length}
          isMore={Boolean(inbox.nextCursor)}
        />
        <Entry
          to="/notifications"
          icon={Bell}
          label={t('notifications')}
          count={unread.count}
          isMore={!unread.isExact}
        />
      </ul>
      {project && <ProjectEntries project={project} />}
      <ul>
        {isAdministrator && <Entry to="/admin" icon={Building2} label={t('admin')} />}
        {managesStamps && <Entry to="/stamps" icon={Stamp} label={t('stamps')} />}
        <li>
          <a href="/verify" className={styles.entry}>
            <BookOpenCheck size={17} aria-hidden />
            {t('verify')}
          </a>
        </li>
      </ul>
    </nav>
  );
}

function ProjectEntries({ project }: { project: Project }) {
  const t = useShellWords();
  const corrections = useCorrectionWords();
  const navigate = useNavigate();
  const { projects } = useSession();
  const viewer = useRead('getConfig', { projectId: project.id }).data?.viewer;
  const section = /^\/projects\/[^/]+\/(requests|queue|board|overview|workflows|search)\b/.exec(
    useLocation().pathname,
  )?.[1];
  const base = `/projects/${project.id}`;
  return (
    <div className="stack tight">
      <SelectField
        label={t('project')}
        options={[
          ...projects.filter(({ archivedAt }) => !archivedAt),
          ...projects.filter(({ archivedAt }) => archivedAt),
        ].map(({ id, name, archivedAt }) => ({
          value: id,
          label: name,
          group: archivedAt && corrections('archived'),
        }))}
        value={project.id}
        onChange={(id) => navigate(`/projects/${id}/${section ?? 'queue'}`)}
      />
      {project.archivedAt ? (
        <p className="muted">{corrections('projectIsArchived')}</p>
      ) : (
        <Link to={`${base}/new`} className={buttonClass('primary')}>
          <Plus size={16} aria-hidden />
          {t('newRequest')}
        </Link>
      )}
      <ul>
        <Entry to={`${base}/requests`} icon={FileText} label={t('requests')} />
        <Entry to={`${base}/queue`} icon={ListChecks} label={t('queue')} />
        <Entry to={`${base}/board`} icon={Kanban} label={t('board')} />
        {(viewer?.seesAllItems || viewer?.readerOf) && (
          <Entry to={`${base}/handoffs`} icon={HandCoins} label={t('handoffs')} />
        )}
        <Entry to={`${base}/overview`} icon={ChartColumn} label={t('overview')} />
        <Entry to={`${base}/workflows`} icon={Workflow} label={t('workflows')} />
        {viewer?.seesAllItems && <Entry to={`${base}/settings`} icon={Settings} label={t('settings')} />}
      </ul>
    </div>
  );
}

function Entry({
  to,
  icon: Icon,
  label,
  count = 0,
  isMore,
}: {
  to: string;
  icon: LucideIcon;
  label: string;
  count?: number;
  isMore?: boolean;
}) {
  return (
    <li>
      <NavLink to={to} end={to === '/'} className={styles.entry}>
        <Icon size={17} aria-hidden />
        {label}
        {count > 0 && <span className={styles.count}>{isMore ? `${count}+` : count}</span>}
      </NavLink>
    </li>
  );
}
