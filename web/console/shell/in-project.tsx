import { Outlet, useMatch, useParams } from 'react-router';
import { Page } from '../../shared/ui/surfaces.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useSession } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useCorrectionWords } from '../basics/ui/correction-words.ts';
import { NotFound } from './lost.tsx';

/** Keyed by the project, so that no screen's state carries over from one project to another. */
export function InProject() {
  const { projectId } = useParams();
  const [t, nameOf] = [useCorrectionWords(), useShellWords()];
  const project = useSession().projects.find(({ id }) => id === projectId);
  const isFiling = useMatch('/projects/:projectId/new/*') !== null;
  if (!project) return <NotFound />;
  if (!project.archivedAt || !isFiling) return <Outlet key={projectId} />;
  return (
    <Page title={nameOf('newRequest')} lead={project.name}>
      <Notice tone="warn">
        <p>{t('projectIsArchived')}</p>
      </Notice>
    </Page>
  );
}
