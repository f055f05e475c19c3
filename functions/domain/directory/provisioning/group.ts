import { limits } from '../../../contract/limits.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { GroupProject, ProvisionedGroup } from '../../../contract/provisioning.ts';
import { Refusal } from '../../basics/refusal.ts';
import { type Grant, joinProject, type Membership, membershipOf, type Person } from '../person.ts';

/** Its members are rows of their own, so it may have any number. */
export interface Group extends ProvisionedGroup {
  externalId?: string;
  projects: (GroupProject & Grant)[];
  modifiedAt: Instant;
  /** Set while it is being created or deleted, so that a request that timed out can be repeated and go on. */
  unfinished?: 'creating' | 'deleting';
}

export function isInGroup({ provisionedGroups = [] }: Person, groupId: string): boolean {
  return provisionedGroups.some(({ id }) => id === groupId);
}

export function joinGroup(person: Person, group: Group): Person {
  if (isInGroup(person, group.id)) return followProjects(person, group);
  const provisionedGroups = [...(person.provisionedGroups ?? []), { id: group.id, name: group.name }];
  if (provisionedGroups.length > limits.groupsPerPerson) {
    throw new Refusal('limit_exceeded', `${person.id} may be in at most ${limits.groupsPerPerson} groups.`);
  }
  return followProjects({ ...person, provisionedGroups }, group);
}

/** Also removes the group from their sign-in `groups`, and moves `groupsAsOf` so that an older token cannot restore it. */
export function leaveGroup(person: Person, group: Group, now: Instant): Person {
  if (!isInGroup(person, group.id)) return person;
  const provisionedGroups = person.provisionedGroups?.filter(({ id }) => id !== group.id);
  const groups = person.groups.filter((name) => name !== group.name);
  return followProjects({ ...person, provisionedGroups, groups, groupsAsOf: now }, group);
}

/** Adds and removes the person's project memberships to match the group's projects. */
export function followProjects(person: Person, group: Group): Person {
  const wanted = isInGroup(person, group.id) ? group.projects.filter(({ state }) => state !== 'leaving') : [];
  const memberships = person.memberships.flatMap((held) =>
    withGroup(
      held,
      group.id,
      wanted.some(({ projectId }) => projectId === held.projectId),
    ),
  );
  let followed = { ...person, memberships };
  for (const { projectId, grantedBy, grantedAt } of wanted) {
    if (membershipOf(followed, projectId)) continue;
    const joined = joinProject(followed, projectId, {}, { grantedBy, grantedAt });
    const mark = (held: Membership) =>
      held.projectId === projectId ? { ...held, groupIds: [group.id], isOnlyByGroup: true } : held;
    followed = { ...joined, memberships: joined.memberships.map(mark) };
  }
  return followed;
}

function withGroup(membership: Membership, groupId: string, isGiven: boolean): Membership[] {
  const { groupIds: before = [], isOnlyByGroup } = membership;
  if (before.includes(groupId) === isGiven) return [membership];
  const groupIds = isGiven ? [...before, groupId] : before.filter((id) => id !== groupId);
  return isOnlyByGroup && groupIds.length === 0 ? [] : [{ ...membership, groupIds }];
}

/** Without a `link`, the group is no longer in the project. */
export function withProject(group: Group, projectId: string, link?: Group['projects'][number]): Group {
  const others = group.projects.filter((one) => one.projectId !== projectId);
  if (link && others.length >= limits.projectsPerGroup) {
    throw new Refusal('limit_exceeded', `A group is in at most ${limits.projectsPerGroup} projects.`);
  }
  return { ...group, projects: link ? [...others, link] : others };
}

export function viewOfGroup({ id, name, displayName, projects, createdAt }: Group): ProvisionedGroup {
  return {
    id,
    name,
    displayName,
    projects: projects.map(({ projectId, state }) => ({ projectId, state })),
    createdAt,
  };
}
