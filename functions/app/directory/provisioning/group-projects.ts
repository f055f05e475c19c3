import type { ProvisionedGroup } from '../../../contract/provisioning.ts';
import { notFound } from '../../../domain/basics/refusal.ts';
import {
  followProjects,
  type Group,
  viewOfGroup,
  withProject,
} from '../../../domain/directory/provisioning/group.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { mapPage, readPage } from '../../basics/storage/paging.ts';
import { administrator } from '../administrator.ts';
import { audit } from '../audit.ts';
import { keepProject } from '../project-rows.ts';
import { requireGroup } from './groups.ts';
import { inParts, memberIdsOf, savePart } from './members.ts';

type Link = { groupId: string; projectId: string };

export const listProvisionedGroups: Operation<'listProvisionedGroups'> = async (call, { query }) => {
  await administrator(call);
  return mapPage(await readPage(call.tx.store, partitions.groups(), query), viewOfGroup);
};

export const addGroupToProject: Operation<'addGroupToProject'> = (call, { params }) =>
  move(call, params, 'joining');

export const removeGroupFromProject: Operation<'removeGroupFromProject'> = (call, { params }) =>
  move(call, params, 'leaving');

/**
 * Marks the group as joining or leaving before changing its members, so that anyone added to the group meanwhile is
 * treated the same.
 */
async function move(call: Call, link: Link, state: 'joining' | 'leaving'): Promise<ProvisionedGroup> {
  const { groupId, projectId } = link;
  await administrator(call);
  const begun = await call.apart((own) => begin(own, link, state));
  if (linkOf(begun, projectId)?.state !== state) return viewOfGroup(begun);

  const isDone = await inParts(await memberIdsOf(call.tx.store, groupId), (personIds) =>
    call.apart(async (own) => {
      const { actor } = await administrator(own);
      return savePart(own.tx, { groupId, personIds, actor }, followProjects);
    }),
  );
  if (!isDone) return viewOfGroup(begun);
  return call.apart(async ({ tx }) => {
    const group = await requireGroup(tx, groupId);
    const current = linkOf(group, projectId);
    if (current?.state !== state) return viewOfGroup(group);
    const ended = withProject(
      group,
      projectId,
      state === 'joining' ? { ...current, state: 'joined' } : undefined,
    );
    tx.put(keys.group(groupId), ended);
    return viewOfGroup(ended);
  });
}

async function begin(call: Call, { groupId, projectId }: Link, state: 'joining' | 'leaving'): Promise<Group> {
  const { tx } = call;
  const { actor, grant } = await administrator(call);
  const group = await requireGroup(tx, groupId);
  if (!(await tx.get(keys.project(projectId)))) throw notFound('project');
  const isIn = (linkOf(group, projectId)?.state ?? 'leaving') !== 'leaving';
  if (isIn === (state === 'joining')) return group;

  await keepProject(tx, projectId);
  const begun = withProject(group, projectId, { projectId, state, ...grant });
  tx.put(keys.group(groupId), begun);
  const action = isIn ? 'group.leave' : 'group.join';
  audit(tx, { actor, action, subjectId: groupId, projectId, after: { name: group.name } });
  return begun;
}

function linkOf({ projects }: Group, projectId: string) {
  return projects.find((one) => one.projectId === projectId);
}
