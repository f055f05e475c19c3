import { idPattern } from '../../../contract/primitives.ts';
import { notFound, Refusal } from '../../../domain/basics/refusal.ts';
import { bindsByExternalId, hasPermission, type Person } from '../../../domain/directory/person.ts';
import {
  changesWhoBinds,
  changeUser,
  isUser,
  newUser,
  provisioner,
  requireAdoptable,
  requireEmailIn,
  takeoverRisksOf,
  type User,
  type UserInput,
} from '../../../domain/directory/provisioning/user.ts';
import type { Policy } from '../../../domain/policy/policy.ts';
import { newId } from '../../basics/ids.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { readAll } from '../../basics/storage/paging.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { Transaction, transact } from '../../basics/storage/transaction.ts';
import { findByEmail, mailInvitation, savePerson } from '../person-rows.ts';
import { readPolicy } from '../project-policy.ts';
import { moveName } from '../scim-names.ts';
import { changeMembers, isSameRow } from './members.ts';

export interface ScimServices {
  store: Store;
  /** Whether access tokens carry the claim that equals a user's `externalId`. */
  hasExternalIdClaim: boolean;
  /** Whether people sign in through Cognito. */
  hasUserPool: boolean;
}

export async function findPerson(tx: Transaction, id: string | undefined): Promise<Person | undefined> {
  return id && idPattern.test(id) ? tx.get(keys.person(id)) : undefined;
}

export async function requireUser(tx: Transaction, id: string): Promise<User> {
  const person = await findPerson(tx, id);
  if (!isUser(person)) throw notFound('user');
  return person;
}

/** Someone who is in the directory already, under the same email, keeps their entry. */
export function createUser(services: ScimServices, input: UserInput): Promise<User> {
  return transact(services.store, async (tx) => {
    const before = await findByEmail(tx, requireEmailIn(input.profile));
    if (before) requireAdoptable(before, input.profile);
    const user = before
      ? await changed(tx, services, before, { ...input, active: input.active ?? true })
      : newUser(newId('per'), input, tx.now);
    return saveUser(tx, services, before, user);
  });
}

export function updateUser(
  services: ScimServices,
  id: string,
  inputFor: (user: User) => Promise<UserInput>,
): Promise<User> {
  return transact(services.store, async (tx) => {
    const before = await requireUser(tx, id);
    return saveUser(tx, services, before, await changed(tx, services, before, await inputFor(before)));
  });
}

/** The entry stays, deactivated, because the records name it. Its userName and externalId are free again. */
export async function deleteUser(services: ScimServices, id: string): Promise<void> {
  const { store } = services;
  const person = await findPerson(new Transaction(store), id);
  if (!person?.provisioned) throw notFound('user');
  const { provisionedGroups = [] } = await transact(store, async (tx) => {
    const before = await tx.require(keys.person(id));
    if (!isUser(before)) return before;
    const left = await changed(tx, services, before, { profile: before.provisioned.profile, active: false });
    return saveUser(tx, services, before, { ...left, provisioned: { ...left.provisioned, isDeleted: true } });
  });
  for (const group of provisionedGroups) await changeMembers(store, group.id, new Map([[id, false]]));
  if (!isUser(person)) throw notFound('user');
}

async function changed(
  tx: Transaction,
  services: ScimServices,
  person: Person,
  input: UserInput,
): Promise<User> {
  // A policy may name someone who is not yet in its project, and a group could put them there.
  const projectIds = changesWhoBinds(person, input.profile)
    ? (await readAll(tx.store, partitions.projects())).map(({ id }) => id)
    : person.memberships.map(({ projectId }) => projectId);
  const policies = await Promise.all(
    projectIds.map(async (id): Promise<[string, Policy]> => [id, await readPolicy(tx, id)]),
  );
  return changeUser(person, input, takeoverRisksOf(person, policies, services.hasUserPool), tx.now);
}

async function saveUser(
  tx: Transaction,
  services: ScimServices,
  before: Person | undefined,
  after: User,
): Promise<User> {
  const undated = (user: User) => ({ ...user, provisioned: { ...user.provisioned, modifiedAt: undefined } });
  if (isUser(before) && isSameRow(undated(before), undated(after))) return before;
  if (before?.active && !after.active && hasPermission(before, 'operator.admin'))
    await requireAnotherAdministrator(tx, before);

  const [from, to] = [before, after].map((one) => (isUser(one) ? one.provisioned.profile : undefined));
  for (const name of ['userName', 'externalId'] as const)
    await moveName(tx, `user.${name}`, { id: after.id, from: from?.[name], to: to?.[name] });
  const user = needsInvitation(services, before, after) ? { ...after, ...mailInvitation(tx, after) } : after;
  await savePerson(tx, before, user, {
    action: before ? 'person.update' : 'person.create',
    actor: provisioner,
  });
  return user;
}

function needsInvitation({ hasExternalIdClaim }: ScimServices, before: Person | undefined, after: User) {
  if (after.account) return false;
  // A new invitation voids the link that went to the old address.
  if (after.invitation && after.email !== before?.email) return true;
  const isDue = !after.invitation || !before?.active;
  return after.active && isDue && !(hasExternalIdClaim && bindsByExternalId(after));
}

/**
 * Holds the remaining administrator's row, so that two requests cannot deactivate the last two administrators at once.
 */
async function requireAnotherAdministrator(tx: Transaction, leaver: Person): Promise<void> {
  const remains = (person: Person) =>
    person.id !== leaver.id && person.active && person.account && hasPermission(person, 'operator.admin');
  for (const { id } of (await readAll(tx.store, partitions.people())).filter(remains)) {
    if (remains(await tx.require(keys.person(id)))) return tx.hold(keys.person(id));
  }
  throw new Refusal(
    'not_authorised',
    'SCIM cannot deactivate the last administrator. Give operator.admin to someone who has signed in.',
  );
}
