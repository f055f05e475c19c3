import type { Member } from '../../contract/projects.ts';
import { notFound } from '../../domain/basics/refusal.ts';
import {
  joinProject,
  leaveProject,
  membershipOf,
  type Person,
  projectRolesOf,
} from '../../domain/directory/person.ts';
import { requirePerson } from '../../domain/directory/principal.ts';
import type { Operation } from '../basics/call.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import { mapPage, readPage } from '../basics/storage/paging.ts';
import { audit } from './audit.ts';
import { putPerson, requirePersonById } from './person-rows.ts';
import { enterAsAdmin, enterProject } from './project-access.ts';
import { keepProject } from './project-rows.ts';

export const listMembers: Operation<'listMembers'> = async (call, { params: { projectId }, query }) => {
  requirePerson(await enterProject(call, projectId));
  const page = await readPage(call.tx.store, partitions.members(projectId), query);
  return mapPage(page, async ({ personId }) =>
    memberOf(await call.tx.require(keys.person(personId)), projectId),
  );
};

export const setMember: Operation<'setMember'> = async (call, { params: { projectId, personId }, body }) => {
  const { tx } = call;
  const actor = await enterAsAdmin(call, projectId);
  const person = await requirePersonById(tx, personId);
  const joined = joinProject(person, projectId, body, { grantedBy: actor.id, grantedAt: tx.now });
  if (!membershipOf(person, projectId)) await keepProject(tx, projectId);
  const after = projectRolesOf(joined, projectId);
  putPerson(tx, person, joined);
  tx.overwrite(keyIn(partitions.members(projectId), personId), { personId, roles: after.roles });
  const before = membershipOf(person, projectId) && projectRolesOf(person, projectId);
  audit(tx, { actor, action: 'member.set', subjectId: personId, projectId, before, after });
  return memberOf(joined, projectId);
};

export const removeMember: Operation<'removeMember'> = async (call, { params: { projectId, personId } }) => {
  const { tx } = call;
  const actor = await enterAsAdmin(call, projectId);
  const person = await requirePersonById(tx, personId);
  if (!membershipOf(person, projectId)) throw notFound('member');
  putPerson(tx, person, leaveProject(person, projectId));
  tx.remove(keyIn(partitions.members(projectId), personId));
  audit(tx, {
    actor,
    action: 'member.remove',
    subjectId: personId,
    projectId,
    before: projectRolesOf(person, projectId),
  });
  return memberOf(person, projectId);
};

function memberOf(person: Person, projectId: string): Member {
  const { id, name, email } = person;
  return { personId: id, name, email, ...projectRolesOf(person, projectId) };
}
