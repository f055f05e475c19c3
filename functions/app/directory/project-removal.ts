import { viewOfProject } from '../../domain/directory/project.ts';
import { keptForHistory, mostUsesNamed, requireNoUses, type Uses } from '../../domain/removal.ts';
import type { Operation } from '../call.ts';
import { readEndpoints } from '../events/endpoint-rows.ts';
import { keys, partitions } from '../storage/keys.ts';
import { readAll } from '../storage/paging.ts';
import type { Transaction } from '../storage/transaction.ts';
import { administrator } from './administrator.ts';
import { audit } from './audit.ts';
import { hasItems, requireProject } from './project-rows.ts';

/** Its log and settings stay in the table, where nothing leads to them: `createProject` never gives the id again. */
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
  const [members, groups, apiKeys, endpoints] = await Promise.all([
    store.list(partitions.members(projectId), { limit: mostUsesNamed }),
    readAll(store, partitions.groups()),
    readAll(store, partitions.apiKeys(projectId)),
    readEndpoints(tx, projectId),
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
