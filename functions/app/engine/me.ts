import { projectRolesOf, viewOfPerson } from '../../domain/directory/person.ts';
import { actorOf } from '../../domain/directory/principal.ts';
import type { Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import { readMember } from '../directory/project-policy.ts';
import { countUnread } from '../notices/notifications.ts';
import { readWholeInbox } from '../records/search/inbox.ts';

export const getMe: Operation<'getMe'> = async (call) => {
  const principal = await call.principal();
  const actor = actorOf(principal);
  const projectOf = (projectId: string) => call.tx.require(keys.project(projectId));
  if (principal.kind === 'key') {
    const { key } = principal;
    const projects = [{ ...(await projectOf(key.projectId)), roles: [] }];
    return { actor, key, projects, inbox: { entries: [] }, unread: { count: 0, isExact: true } };
  }

  const { person } = principal;
  const [projects, inbox, unread] = await Promise.all([
    Promise.all(
      person.memberships.map(async ({ projectId }) => ({
        ...(await projectOf(projectId)),
        roles: projectRolesOf(await readMember(call.tx, projectId, person.id), projectId).roles,
      })),
    ),
    readWholeInbox(call, { limit: 50 }),
    countUnread(call, person),
  ]);
  return { actor, person: viewOfPerson(person), projects, inbox, unread };
};
