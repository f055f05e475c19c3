import type { Schemas } from 'paraf/client';
import { createContext, use } from 'react';
import { useParams } from 'react-router';

export type Project = Schemas['Me']['projects'][number];

export interface Session {
  me: Schemas['Me'];
  /** For an administrator, this includes the projects that they are not a member of. */
  projects: Project[];
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('Nobody is signed in.');
  return session;
}

/** Only for leaving out what would be of no use to the person. The API decides what they may do. */
export function useHasPermission(...permissions: Schemas['Permission'][]): boolean {
  return useSession().me.person?.permissions.some((held) => permissions.includes(held)) ?? false;
}

/** The project in the address. For screens under `/projects/:projectId`. */
export function useProject(): Project {
  const { projectId } = useParams();
  const project = useSession().projects.find(({ id }) => id === projectId);
  if (!project) throw new Error('The address names no project.');
  return project;
}

/** The address of an item, as mail links to it. */
export function pathOfItem({ projectId, id }: { projectId: string; id: string }): string {
  return `/projects/${projectId}/items/${id}`;
}
