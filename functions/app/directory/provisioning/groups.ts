import type { SettingAction } from '../../../contract/audit.ts';
import { idPattern } from '../../../contract/primitives.ts';
import { invalidField, notFound } from '../../../domain/basics/refusal.ts';
import { type Group, viewOfGroup } from '../../../domain/directory/provisioning/group.ts';
import { provisioner } from '../../../domain/directory/provisioning/user.ts';
import { newId } from '../../basics/ids.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { Transaction, transact } from '../../basics/storage/transaction.ts';
import { audit } from '../audit.ts';
import { idNamed, moveName, nameKey } from '../scim-names.ts';
import { changeMembers, isSameRow, memberIdsOf } from './members.ts';
import { findPerson } from './users.ts';

export type GroupNames = Pick<Group, 'displayName' | 'externalId'>;

export interface GroupChange {
  names: Partial<GroupNames>;
  /** By person id: whether they are to be in the group. */
  members: Map<string, boolean>;
  /** Whether those whom `members` does not name are to leave. */
  replacesMembers: boolean;
}

export async function findGroup(tx: Transaction, id: string | undefined): Promise<Group | undefined> {
  return id && idPattern.test(id) ? tx.get(keys.group(id)) : undefined;
}

export async function requireGroup(tx: Transaction, id: string): Promise<Group> {
  const group = await findGroup(tx, id);
  if (!group) throw notFound('group');
  return group;
}

export async function createGroup(store: Store, names: GroupNames, personIds: string[]): Promise<Group> {
  await requireProvisioned(store, personIds);
  const created = await transact(store, async (tx) => {
    const earlier = await findGroup(tx, await idNamed(tx, 'group.displayName', names.displayName));
    if (earlier?.unfinished === 'creating' && earlier.externalId === names.externalId) return earlier;
    const group: Group = {
      ...names,
      id: newId('grp'),
      name: await freeNameLike(tx, names.displayName),
      projects: [],
      createdAt: tx.now,
      modifiedAt: tx.now,
      unfinished: personIds.length > 0 ? 'creating' : undefined,
    };
    tx.put(nameKey('group.name', group.name), { id: group.id });
    await saveGroup(tx, group.id, { after: group, action: 'group.create' });
    return group;
  });
  await changeMembers(store, created.id, new Map(personIds.map((id) => [id, true])));
  if (created.unfinished)
    await updateGroup(store, created.id, { names: {}, members: new Map(), replacesMembers: false });
  return created;
}

export async function updateGroup(store: Store, id: string, change: GroupChange): Promise<Group> {
  const { names, members, replacesMembers } = change;
  const current = new Set(replacesMembers && idPattern.test(id) ? await memberIdsOf(store, id) : []);
  const wanted = new Map([
    ...[...current].filter((one) => !members.has(one)).map((one) => [one, false] as const),
    ...[...members].filter(([one, isIn]) => (isIn ? !current.has(one) : idPattern.test(one))),
  ]);
  await requireProvisioned(
    store,
    [...wanted.keys()].filter((one) => wanted.get(one)),
  );
  const group = await transact(store, async (tx) => {
    const before = await requireGroup(tx, id);
    const settled = {
      ...before,
      unfinished: before.unfinished === 'creating' ? undefined : before.unfinished,
    };
    if (isSameRow(settled, { ...settled, ...names })) {
      if (settled.unfinished !== before.unfinished) tx.put(keys.group(id), settled);
      return settled;
    }
    const after = { ...settled, ...names, modifiedAt: tx.now };
    await saveGroup(tx, id, { before, after, action: 'group.update' });
    return after;
  });
  await changeMembers(store, id, wanted);
  return group;
}

/** Marks the group as being deleted first, so that nobody can join it while its members are removed. */
export async function deleteGroup(store: Store, id: string): Promise<void> {
  await transact(store, async (tx) =>
    tx.put(keys.group(id), { ...(await requireGroup(tx, id)), unfinished: 'deleting' }),
  );
  await changeMembers(store, id, new Map((await memberIdsOf(store, id)).map((one) => [one, false])));
  await transact(store, async (tx) =>
    saveGroup(tx, id, { before: await requireGroup(tx, id), action: 'group.delete' }),
  );
}

/** A group that was renamed keeps its first name in policies, so a newer group cannot have that one. */
async function freeNameLike(tx: Transaction, displayName: string): Promise<string> {
  const characters = [...displayName];
  for (let number = 1; ; number += 1) {
    const suffix = number > 1 ? ` (${number})` : '';
    const name =
      characters
        .slice(0, 128 - suffix.length)
        .join('')
        .trimEnd() + suffix;
    if (!(await findGroup(tx, await idNamed(tx, 'group.name', name)))) return name;
  }
}

async function requireProvisioned(store: Store, personIds: string[]): Promise<void> {
  for (let from = 0; from < personIds.length; from += 100) {
    const [reads, part] = [new Transaction(store), personIds.slice(from, from + 100)];
    const people = await Promise.all(part.map((id) => findPerson(reads, id)));
    const unknown = part.find((_, index) => !people[index]?.provisioned);
    if (unknown !== undefined)
      throw invalidField('members', 'unknown_reference', `No user has the id "${unknown}"`);
  }
}

async function saveGroup(
  tx: Transaction,
  id: string,
  { before, after, action }: { before?: Group; after?: Group; action: SettingAction },
): Promise<void> {
  for (const name of ['displayName', 'externalId'] as const)
    await moveName(tx, `group.${name}`, { id, from: before?.[name], to: after?.[name] });
  if (after) tx.put(keys.group(id), after);
  else tx.remove(keys.group(id));
  const shown = (group?: Group) => group && { ...viewOfGroup(group), externalId: group.externalId };
  audit(tx, { actor: provisioner, action, subjectId: id, before: shown(before), after: shown(after) });
}
