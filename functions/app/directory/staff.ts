import type { FixedAudience, NamedAudience } from '../../contract/audiences.ts';
import type { RunStep } from '../../contract/runs.ts';
import { isAnyApprover } from '../../domain/approval/audiences.ts';
import { managerLevelsOf } from '../../domain/approval/managers.ts';
import { barredFrom } from '../../domain/approval/separation.ts';
import type { Staff } from '../../domain/approval/staffing.ts';
import { peopleAsked } from '../../domain/approval/staffing.ts';
import { positionsNamedBy, whoMayActOn } from '../../domain/approval/who-may-act.ts';
import type { Person } from '../../domain/directory/person.ts';
import { groupsGiving, underPolicy, unlistableRolesOf } from '../../domain/directory/policy-roles.ts';
import { positionsAbove } from '../../domain/directory/reporting-lines.ts';
import { belongsTo, rightsOf } from '../../domain/directory/rights.ts';
import { idsInForce } from '../../domain/directory/substitution.ts';
import type { Item } from '../../domain/items/item.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { nameAudiences } from './audience-names.ts';
import { readAgents } from './intake-settings.ts';
import { readLines } from './positions.ts';
import { readPolicy } from './project-policy.ts';
import { provisionedAmong } from './scim-names.ts';

/** Superiors are read only where separation of duties may send a step up to them. */
export async function loadStaff(
  tx: Transaction,
  item: Item,
  steps: RunStep[],
  soonBarred: string[] = [],
): Promise<Staff> {
  const audiences = [
    ...steps.flatMap((step) => [...step.audiences, ...(step.escalation?.to ?? [])]),
    ...(item.run?.visit?.raisedTo ?? []),
  ];
  const approvals = steps.filter(({ kind }) => kind === 'approve');
  const [lines, people, policy, provisionedGroups, agents, managers] = await Promise.all([
    readLines(tx),
    candidatesFor(tx, item, audiences),
    readPolicy(tx, item.projectId),
    provisionedGroupsBehind(tx, item, audiences),
    steps.some(({ kind }) => kind === 'work') ? readAgents(tx, item.projectId) : undefined,
    approvals.some((step) => step.audiences.some(isAnyApprover)) ? loadManagers(tx, item) : undefined,
  ]);
  const staff = {
    people,
    lines,
    superiors: [],
    managers,
    unlistableRoles: unlistableRolesOf(policy, provisionedGroups),
    provisionedGroups,
    agents,
  };
  const asked = (approvals.length > 1 ? approvals : []).flatMap((step) =>
    peopleAsked(item, whoMayActOn(step), staff, tx.now).map(({ id }) => id),
  );
  const barred = [...soonBarred, ...approvals.flatMap((step) => barredFrom(item, step.id))];
  const isAskedTwice = new Set(asked).size < asked.length;
  if (!isAskedTwice && !people.some((person) => barred.includes(person.id))) return staff;

  const above = new Set(steps.flatMap(positionsNamedBy).flatMap((id) => positionsAbove(lines, id)));
  const superiors = await nameAudiences(
    tx,
    [...above].map((id) => ({ kind: 'position', id })),
    undefined,
  );
  return { ...staff, people: await candidatesFor(tx, item, [...audiences, ...superiors]), superiors };
}

/** The provisioned groups among those that these audiences name, or that give one of their roles. */
async function provisionedGroupsBehind(
  tx: Transaction,
  item: Item,
  audiences: FixedAudience[],
): Promise<string[]> {
  const roles = audiences.flatMap((one) => [
    ...(one.kind === 'role' ? [one.id] : []),
    ...(isAnyApprover(one) ? ['approver'] : []),
  ]);
  const named = audiences.filter(({ kind }) => kind === 'group').map(({ id }) => id);
  return provisionedAmong(tx, [...named, ...groupsGiving(await readPolicy(tx, item.projectId), roles)]);
}

async function loadManagers(tx: Transaction, item: Item): Promise<NamedAudience[][]> {
  const [requester, lines] = await Promise.all([tx.get(keys.person(item.accountableId)), readLines(tx)]);
  const levels = requester ? managerLevelsOf(item, requester, lines, tx.now) : [];
  return Promise.all(
    levels.map((level) =>
      nameAudiences(
        tx,
        level.map((one) => ({ ...one, isManager: true })),
        undefined,
      ),
    ),
  );
}

const directories = new WeakMap<Transaction, Promise<Person[]>>();

/** One query gives about a thousand people, so no index of roles and groups is kept. */
export function readDirectory(tx: Transaction): Promise<Person[]> {
  const people = directories.get(tx) ?? readAll(tx.store, partitions.people());
  directories.set(tx, people);
  return people;
}

export async function loadMembersOf(
  tx: Transaction,
  item: Item,
  audiences: FixedAudience[],
): Promise<Person[]> {
  return (await candidatesFor(tx, item, audiences)).filter((person) => {
    const rights = rightsOf(person, item, [], tx.now);
    return audiences.some((audience) => belongsTo(rights, audience));
  });
}

/** All who may be in these audiences, and their substitutes. */
async function candidatesFor(
  tx: Transaction,
  { projectId }: Item,
  audiences: FixedAudience[],
): Promise<Person[]> {
  const [people, policy] = await Promise.all([readPeople(tx, audiences), readPolicy(tx, projectId)]);
  return people.map((person) => underPolicy(person, projectId, policy));
}

async function readPeople(tx: Transaction, audiences: FixedAudience[]): Promise<Person[]> {
  if (audiences.some(({ kind }) => kind !== 'person' && kind !== 'position')) return readDirectory(tx);

  const idsOf = (kind: FixedAudience['kind']) =>
    audiences.filter((one) => one.kind === kind).map(({ id }) => id);
  // A policy may name someone whom the directory does not have.
  const read = async (ids: string[]) =>
    (await Promise.all([...new Set(ids)].map((id) => tx.get(keys.person(id))))).filter(
      (person) => person !== undefined,
    );
  const holders = await Promise.all(
    [...new Set(idsOf('position'))].map((positionId) => readAll(tx.store, partitions.holders(positionId))),
  );
  const personIds = [...idsOf('person'), ...holders.flat().map(({ personId }) => personId)];
  const substituteIds = (await read(personIds)).flatMap(({ substitutes }) => idsInForce(substitutes, tx.now));
  return read([...personIds, ...substituteIds]);
}
