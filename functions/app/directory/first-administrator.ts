import { NewPerson, Permission } from '../../contract/directory.ts';
import { newPerson } from '../../domain/directory/person.ts';
import { system } from '../../domain/directory/principal.ts';
import { newId } from '../basics/ids.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { mailInvitation, savePerson } from './person-rows.ts';

export interface FirstAdministrator {
  name: string;
  email: string;
}

/**
 * Invites the configured first administrator. Until they sign in, it invites again when the invitation expires or the
 * email changes.
 */
export async function inviteFirstAdministrator(
  tx: Transaction,
  configured: FirstAdministrator,
): Promise<void> {
  const { name, email } = NewPerson.parse(configured);
  const pointer = await tx.get(keys.firstAdministrator());
  const before = pointer && (await tx.require(keys.person(pointer.personId)));
  const isInvited = before?.email === email && before.invitation && tx.now < before.invitation.expiresAt;
  if (before?.account || pointer?.wasUnbound || isInvited) return;

  const grant = { grantedBy: system.id, grantedAt: tx.now };
  const person = before
    ? { ...before, name, email }
    : newPerson(newId('per'), { name, email, permissions: Permission.options }, grant);
  tx.put(keys.firstAdministrator(), { personId: person.id });
  const action = before ? 'person.invite' : 'person.create';
  await savePerson(tx, before, mailInvitation(tx, person), { action, actor: system });
}
