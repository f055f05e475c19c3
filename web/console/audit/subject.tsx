import { useQuery } from '@tanstack/react-query';
import type { Schemas } from 'paraf/client';
import { Link } from 'react-router';
import { api } from '../basics/api.ts';
import { pathOfItem } from '../basics/session/session.ts';
import { useDirectoryNames } from '../directory/names.ts';
import { useProjectName } from './description.ts';
import { useAuditWords } from './words.ts';

type AuditEntry = Schemas['AuditEntry'];

/** The item that an entry is about. A refused batch of decisions names only its project. */
export function addressIn({ action, projectId, subjectId: itemId }: AuditEntry) {
  return action.startsWith('workitem.') && projectId && itemId !== projectId
    ? { projectId, itemId }
    : undefined;
}

export function Subject({ entry }: { entry: AuditEntry }) {
  const [t, nameOf, projectName] = [useAuditWords(), useDirectoryNames(), useProjectName()];
  const { action, subjectId, projectId, before, after } = entry;
  const address = addressIn(entry);
  if (address) return <AuditedItem {...address} />;
  if (action.startsWith('settings.') || action.startsWith('scim_token.')) return t('settings');
  const recorded = after?.name ?? before?.name;
  const name = action.startsWith('member.') ? nameOf(subjectId) : recorded;
  const project = projectId && projectName(projectId);
  if (typeof name !== 'string') return project ?? nameOf(subjectId);
  return project && subjectId !== projectId ? `${name} (${project})` : name;
}

function AuditedItem({ projectId, itemId }: { projectId: string; itemId: string }) {
  // A page names many items, so the page's refreshes do not read them all again.
  const { data: title = itemId } = useQuery({
    queryKey: ['title', itemId],
    queryFn: async () => (await api.getItem({ projectId, itemId })).title,
    staleTime: 'static',
  });
  return <Link to={pathOfItem({ projectId, id: itemId })}>{title}</Link>;
}
