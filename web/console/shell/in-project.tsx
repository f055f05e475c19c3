import { Outlet, useMatch, useParams } from 'react-router';
import { Page } from '../../shared/ui/surfaces.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { useCorrectionWords } from '../admin/correction-words.ts';
import { useSession } from '../session/session.ts';
import { NotFound } from './lost.tsx';
import { useShellWords } from './words.ts';

/** The key drops whatever one project's screens remembered before another's are shown. */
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
