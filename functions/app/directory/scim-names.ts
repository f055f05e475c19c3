import { Refusal } from '../../domain/basics/refusal.ts';
import type { Person } from '../../domain/directory/person.ts';
import { hashOf } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

/** `group.name` is what policies call a group. */
type Kind = 'user.userName' | 'user.externalId' | 'group.displayName' | 'group.externalId' | 'group.name';

const caseless: Kind[] = ['user.userName', 'group.displayName'];

/** The row that leads from a name to its user or group, and so keeps the name unique. */
export function nameKey(kind: Kind, name: string) {
  return keys.scimName(kind, hashOf(caseless.includes(kind) ? name.toLowerCase() : name));
}

export async function idNamed(tx: Transaction, kind: Kind, name: string): Promise<string | undefined> {
  return (await tx.get(nameKey(kind, name)))?.id;
}

export async function moveName(
  tx: Transaction,
  kind: Kind,
  { id, from, to }: { id: string; from?: string; to?: string },
): Promise<void> {
  const [before, after] = [from, to].map((name) => (name === undefined ? undefined : nameKey(kind, name)));
  if (before?.sk === after?.sk) return;
  if (after && (await tx.get(after)))
    throw new Refusal('already_exists', `Another ${kind.replace('.', ' has this ')}.`);
  if (after) tx.put(after, { id });
  if (before) tx.remove(before);
}

export async function findByExternalId(tx: Transaction, externalId: string): Promise<Person | undefined> {
  const personId = await idNamed(tx, 'user.externalId', externalId);
  return personId ? tx.require(keys.person(personId)) : undefined;
}

/**
 * Those of these group names that SCIM provisioned, whose members are therefore known. A deleted group counts, with no
 * members.
 */
export async function provisionedAmong(tx: Transaction, names: string[]): Promise<string[]> {
  const ids = await Promise.all(names.map((name) => idNamed(tx, 'group.name', name)));
  return names.filter((_, index) => ids[index]);
}
