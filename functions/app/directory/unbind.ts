import { Refusal } from '../../domain/basics/refusal.ts';
import { type Person, viewOfPerson } from '../../domain/directory/person.ts';
import type { Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import { accountIdOf } from './accounts.ts';
import { administrator } from './administrator.ts';
import { requirePersonById, savePerson } from './person-rows.ts';

/** It mails nothing, because a wrong address may be how the wrong account got in. */
export const unbindPerson: Operation<'unbindPerson'> = async (call, { params: { personId } }) => {
  const { tx } = call;
  const { actor } = await administrator(call);
  if (actor.id === personId)
    throw new Refusal('own_access', 'Ask another administrator to unbind your account.');
  const [before, first] = await Promise.all([
    requirePersonById(tx, personId),
    tx.get(keys.firstAdministrator()),
  ]);
  if (!before.account) return viewOfPerson(before);

  const accountId = accountIdOf(before.account);
  tx.remove(keys.account(accountId));
  tx.overwrite(keys.unboundAccount(accountId), { personId });
  if (first?.personId === personId) tx.put(keys.firstAdministrator(), { personId, wasUnbound: true });
  const person: Person = {
    ...before,
    account: undefined,
    // The groups came from the unbound account's tokens.
    groups: [],
    groupsAsOf: undefined,
    // A new number, so that the link that was used does not open again.
    invitation: { number: (before.invitation?.number ?? 0) + 1, expiresAt: tx.now },
  };
  await savePerson(tx, before, person, { action: 'person.unbind', actor });
  return viewOfPerson(person);
};
