import type { SettingAction } from '../../contract/audit.ts';
import { fieldFault } from '../../contract/faults.ts';
import type { Actor } from '../../contract/primitives.ts';
import { Email, idPattern } from '../../contract/primitives.ts';
import { notFound, Refusal } from '../../domain/basics/refusal.ts';
import { hasLostAuthority, invite, type Person, viewOfPerson } from '../../domain/directory/person.ts';
import { leavesAProject, withStints } from '../../domain/directory/stints.ts';
import { addJob } from '../basics/jobs.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { audit } from './audit.ts';

export async function requirePersonById(tx: Transaction, personId: string): Promise<Person> {
  const person = await tx.get(keys.person(personId));
  if (!person) throw notFound('person');
  return person;
}

export async function findByEmail(tx: Transaction, email: string): Promise<Person | undefined> {
  const pointer = await tx.get(keys.email(email));
  return pointer && tx.require(keys.person(pointer.personId));
}

export async function findByIdOrEmail(tx: Transaction, name: string): Promise<Person | undefined> {
  const email = Email.safeParse(name).data;
  if (email) return findByEmail(tx, email);
  return idPattern.test(name) ? tx.get(keys.person(name)) : undefined;
}

/** Writes a person, the rows that find them by email and by position, and the audit entry. */
export async function savePerson(
  tx: Transaction,
  before: Person | undefined,
  after: Person,
  { action, actor }: { action: SettingAction; actor: Actor },
): Promise<void> {
  const personId = after.id;
  if (after.email !== before?.email) {
    if (await tx.get(keys.email(after.email))) {
      throw new Refusal('already_exists', 'Someone in the directory has this email.', {
        errors: [{ field: 'email', ...fieldFault('email_taken') }],
      });
    }
    tx.put(keys.email(after.email), { personId });
    if (before) tx.remove(keys.email(before.email));
  }
  const holderRow = (positionId: string) => keyIn(partitions.holders(positionId), personId);
  for (const positionId of positionsOnlyIn(before, after)) tx.remove(holderRow(positionId));
  for (const positionId of positionsOnlyIn(after, before)) tx.overwrite(holderRow(positionId), { personId });
  putPerson(tx, before, after);
  audit(tx, {
    actor,
    action,
    subjectId: personId,
    before: before && { ...viewOfPerson(before), account: before.account },
    after: { ...viewOfPerson(after), account: after.account },
  });
}

/**
 * Writes the person, with jobs that recheck the steps awaiting them if they lost authority, and their keys and webhooks
 * if they left.
 */
export function putPerson(tx: Transaction, before: Person | undefined, after: Person): void {
  tx.put(keys.person(after.id), before ? withStints(before, after) : after);
  if (before?.account && before.email !== after.email)
    addJob(tx, { kind: 'accountEmail', personId: after.id });
  if (before && hasLostAuthority(before, after)) addJob(tx, { kind: 'recheck', was: before, at: tx.now });
  if (before && leavesAProject(before, after)) addJob(tx, { kind: 'departure', was: before, is: after });
}

function positionsOnlyIn(one: Person | undefined, other: Person | undefined): string[] {
  const positionsOf = (person?: Person) => person?.holdings.map((holding) => holding.positionId) ?? [];
  return positionsOf(one).filter((positionId) => !positionsOf(other).includes(positionId));
}

export function mailInvitation(tx: Transaction, person: Person): Person {
  const invited = invite(person, tx.now);
  const mail = {
    about: 'person_invitation',
    personId: person.id,
    number: invited.invitation.number,
  } as const;
  addJob(tx, { kind: 'mail', mail });
  return invited;
}
