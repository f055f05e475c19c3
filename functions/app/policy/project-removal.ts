import { viewOfProject } from '../../domain/directory/project.ts';
import { keptForHistory, mostUsesNamed, requireNoUses, type Uses } from '../../domain/directory/removal.ts';
import type { Operation } from '../basics/call.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { administrator } from '../directory/administrator.ts';
import { audit } from '../directory/audit.ts';
import { hasItems, requireProject } from '../directory/project-rows.ts';

/** The project's log and settings stay in the table, unreachable, since `createProject` never reuses the id. */
export const deleteProject: Operation<'deleteProject'> = async (call, { params: { projectId } }) => {
  const { tx } = call;
  const { actor } = await administrator(call);
  const project = await requireProject(tx, projectId);
  if (await hasItems(tx, project)) throw keptForHistory(project.name, 'archive');
  requireNoUses(project.name, await usesOfProject(tx, projectId));
  tx.remove(keys.project(projectId));
  audit(tx, {
    actor,
    action: 'project.delete',
    subjectId: projectId,
    projectId,
    before: viewOfProject(project),
  });
  return project;
};

async function usesOfProject(tx: Transaction, projectId: string): Promise<Uses> {
  const { store } = tx;
  const [members, groups, apiKeys, endpoints = []] = await Promise.all([
    store.list(partitions.members(projectId), { limit: mostUsesNamed }),
    readAll(store, partitions.groups()),
    readAll(store, partitions.apiKeys(projectId)),
    tx.get(keys.endpoints(projectId)),
  ]);
  const people = await Promise.all(members.rows.map(({ data }) => tx.require(keys.person(data.personId))));
  return {
    people: people.map(({ name }) => name),
    groups: groups
      .filter(({ projects }) => projects.some((link) => link.projectId === projectId))
      .map(({ name }) => name),
    keys: apiKeys.filter(({ revokedAt }) => !revokedAt).map(({ name }) => name),
    webhooks: endpoints.map(({ name }) => name),
  };
}
