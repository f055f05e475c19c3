import type { Permission } from '../../contract/directory.ts';
import { mayRead } from '../../domain/approval/visibility.ts';
import { hasPermission, type Person, projectRolesOf } from '../../domain/directory/person.ts';
import { isActiveIn } from '../../domain/directory/principal.ts';
import type { Situation } from '../../domain/items/guards.ts';
import type { Item } from '../../domain/items/item.ts';
import { partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { Transaction } from '../basics/storage/transaction.ts';
import { principalOf } from '../directory/identify.ts';
import { readMember, readPolicy } from '../directory/project-policy.ts';
import { situationOf, withPast } from '../items/situation.ts';

export async function personMayRead(tx: Transaction, person: Person, item: Item): Promise<boolean> {
  if (!isActiveIn(person, item.projectId)) return false;
  return mayRead(await withPast(tx, await situationOfPerson(tx, person, item)));
}

export function situationOfPerson(tx: Transaction, person: Person, item: Item): Promise<Situation> {
  return situationOf({ tx, principal: () => principalOf(tx, person) }, item);
}

/**
 * The project's operators. If the only one is the requester, who may not fix everything on their own item,
 * administrators are added.
 */
export async function operatorsFor(store: Store, item: Item): Promise<string[]> {
  const operatorIds = await activeMembersWith(store, item.projectId, 'operator', 'admin');
  const hasAnother = operatorIds.some((id) => id !== item.accountableId && id !== item.requestedBy.id);
  return hasAnother ? operatorIds : [...operatorIds, ...(await holdersOf(store, 'operator.admin'))];
}

export async function projectAdminsOf(store: Store, projectId: string): Promise<string[]> {
  const adminIds = await activeMembersWith(store, projectId, 'admin');
  return adminIds.length > 0 ? adminIds : holdersOf(store, 'operator.admin');
}

export async function stampManagers(store: Store): Promise<string[]> {
  const managerIds = await holdersOf(store, 'meterai.manage');
  return managerIds.length > 0 ? managerIds : holdersOf(store, 'operator.admin');
}

async function holdersOf(store: Store, permission: Permission): Promise<string[]> {
  const people = await readAll(store, partitions.people());
  return people.filter((person) => person.active && hasPermission(person, permission)).map(({ id }) => id);
}

async function activeMembersWith(store: Store, projectId: string, ...wanted: string[]): Promise<string[]> {
  const reads = new Transaction(store);
  const [members, { access }] = await Promise.all([
    readAll(store, partitions.members(projectId)),
    readPolicy(reads, projectId),
  ]);
  const hasOne = ({ roles = [] }: { roles?: string[] }) => roles.some((role) => wanted.includes(role));
  const policyGivesOne = [...access.members, ...Object.values(access.groups)].some(hasOne);
  const candidates = policyGivesOne ? members : members.filter(hasOne);
  const people = await Promise.all(candidates.map(({ personId }) => readMember(reads, projectId, personId)));
  return people
    .filter((person) => person.active && hasOne(projectRolesOf(person, projectId)))
    .map(({ id }) => id);
}
