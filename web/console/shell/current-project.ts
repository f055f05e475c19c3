import { useEffect } from 'react';
import { useParams } from 'react-router';
import { api, refresh } from '../basics/api.ts';
import { type Project, useSession } from '../basics/session/session.ts';

const stored = 'paraf.project';
const pollMs = 8000;

/** The project in the URL, or else the one that was last open. */
export function useCurrentProject(): Project | undefined {
  const { projects } = useSession();
  const wanted = useParams().projectId ?? localStorage.getItem(stored);
  const project =
    projects.find(({ id }) => id === wanted) ?? projects.find(({ archivedAt }) => !archivedAt) ?? projects[0];
  const projectId = project?.id;
  useEffect(() => {
    if (projectId) localStorage.setItem(stored, projectId);
  }, [projectId]);
  return project;
}

/** Refreshes the page when the project's change feed has news. A hidden tab asks nothing. */
export function useChangeFeed(projectId: string | undefined): void {
  useEffect(() => {
    if (!projectId) return undefined;
    let cursor = 'now';
    const poll = async () => {
      if (document.hidden) return;
      const feed = await api.listChanges({ projectId, query: { cursor } }).catch(() => undefined);
      cursor = feed?.hasMore ? 'now' : (feed?.cursor ?? cursor);
      if (feed && (feed.gap || feed.hasMore || feed.changes.length > 0)) await refresh();
    };
    poll();
    const timer = setInterval(poll, pollMs);
    return () => clearInterval(timer);
  }, [projectId]);
}
