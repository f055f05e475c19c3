import { isDeepStrictEqual } from 'node:util';
import { limits } from '../../../contract/limits.ts';
import type { Actor, Instant } from '../../../contract/primitives.ts';
import { notFound, Refusal } from '../../../domain/basics/refusal.ts';
import { membershipOf, type Person, projectRolesOf } from '../../../domain/directory/person.ts';
import {
  type Group,
  isInGroup,
  joinGroup,
  leaveGroup,
} from '../../../domain/directory/provisioning/group.ts';
import { isUser, provisioner } from '../../../domain/directory/provisioning/user.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import { readAll } from '../../basics/storage/paging.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { type Transaction, transact } from '../../basics/storage/transaction.ts';
import { audit } from '../audit.ts';
import { putPerson, savePerson } from '../person-rows.ts';

/** A DynamoDB transaction takes 100 writes. `perCommit` leaves a few for the rows that are only checked. */
const writes = { perCommit: 96, perPerson: 6, perProject: 3 };
const readAtOnce = 50;

export function isSameRow(one: object, other: object): boolean {
  const [first, second] = [one, other].map((row) => JSON.parse(JSON.stringify(row)));
  return isDeepStrictEqual(first, second);
}

export async function memberIdsOf(store: Store, groupId: string): Promise<string[]> {
  return (await readAll(store, partitions.groupMembers(groupId))).map(({ personId }) => personId);
}

/** `wanted` says of each person whether they are to be in the group. Those who leave go first. */
export async function changeMembers(
  store: Store,
  groupId: string,
  wanted: Map<string, boolean>,
): Promise<void> {
  const personIds = [...wanted.keys()].sort((a, b) => Number(wanted.get(a)) - Number(wanted.get(b)));
  const isDone = await inParts(personIds, (part) =>
    transact(store, (tx) =>
      savePart(tx, { groupId, personIds: part, actor: provisioner }, (person, group, now) =>
        wanted.get(person.id) && isUser(person) && group.unfinished !== 'deleting'
          ? joinGroup(person, group)
          : leaveGroup(person, group, now),
      ),
    ),
  );
  if (!isDone)
    throw new Refusal('busy', 'Some of the members were changed. Repeat the request for the rest.');
}

/** `save` says how many of a part it has dealt with. Gives false if the time ran out first. */
export async function inParts(
  personIds: string[],
  save: (part: string[]) => Promise<number>,
): Promise<boolean> {
  const deadline = Date.now() + limits.groupChangeSeconds * 1000;
  for (let done = 0; done < personIds.length; done += await save(personIds.slice(done, done + readAtOnce))) {
    if (Date.now() > deadline) return false;
  }
  return true;
}

/**
 * Changes as many of these people as fit in one transaction, and returns how many it got through. An unchanged person
 * costs no write.
 */
export async function savePart(
  tx: Transaction,
  { groupId, personIds, actor }: { groupId: string; personIds: string[]; actor: Actor },
  change: (person: Person, group: Group, now: Instant) => Person,
): Promise<number> {
  const [group, people] = await Promise.all([
    tx.get(keys.group(groupId)),
    Promise.all(personIds.map((id) => tx.get(keys.person(id)))),
  ]);
  if (!group) throw notFound('group');
  tx.hold(keys.group(groupId));
  let room = writes.perCommit;
  for (const [index, before] of people.entries()) {
    const after = before && change(before, group, tx.now);
    if (!before || !after || isSameRow(before, after)) continue;
    const projectIds = [...projectsOnlyIn(before, after), ...projectsOnlyIn(after, before)];
    room -= writes.perPerson + writes.perProject * projectIds.length;
    if (room < 0 && index > 0) return index;
    await saveMember(tx, groupId, { before, after, actor });
    for (const projectId of projectIds) saveMembership(tx, projectId, { before, after, actor });
  }
  return people.length;
}

type Change = { before: Person; after: Person; actor: Actor };

async function saveMember(tx: Transaction, groupId: string, { before, after, actor }: Change): Promise<void> {
  const isMember = isInGroup(after, groupId);
  if (isMember === isInGroup(before, groupId)) return putPerson(tx, before, after);
  const row = keyIn(partitions.groupMembers(groupId), after.id);
  if (isMember) tx.overwrite(row, { personId: after.id });
  else tx.remove(row);
  await savePerson(tx, before, after, { action: 'person.groups', actor });
}

function saveMembership(tx: Transaction, projectId: string, { before, after, actor }: Change): void {
  const row = keyIn(partitions.members(projectId), after.id);
  const entry = { actor, subjectId: after.id, projectId };
  if (membershipOf(after, projectId)) {
    tx.overwrite(row, { personId: after.id, roles: [] });
    audit(tx, { ...entry, action: 'member.set', after: projectRolesOf(after, projectId) });
  } else {
    tx.remove(row);
    audit(tx, { ...entry, action: 'member.remove', before: projectRolesOf(before, projectId) });
  }
}

function projectsOnlyIn(one: Person, other: Person): string[] {
  return one.memberships.map(({ projectId }) => projectId).filter((id) => !membershipOf(other, id));
}
