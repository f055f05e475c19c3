import { Refusal } from '../../domain/basics/refusal.ts';
import type { Person } from '../../domain/directory/person.ts';
import { idsInForce } from '../../domain/directory/substitution.ts';
import { hashOf } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

export function accountIdOf({ issuer, subject }: NonNullable<Person['account']>): string {
  return hashOf(JSON.stringify([issuer, subject]));
}

/**
 * The account's row copies the list of people that its person substitutes for. The copy grants nothing: it only says
 * which rows to prefetch.
 */
export function putAccount(tx: Transaction, { id: personId, account, absentees }: Person): void {
  if (account) tx.overwrite(keys.account(accountIdOf(account)), { personId, absentees });
}

/** Also prefetches the people that they substitute for, so that a substitute's request takes no extra round trip. */
export async function findByAccount(tx: Transaction, accountId: string): Promise<Person | undefined> {
  const account = await tx.get(keys.account(accountId));
  if (!account) return refuseIfUnbound(tx, accountId);
  const [person] = await Promise.all([
    tx.require(keys.person(account.personId)),
    ...idsInForce(account.absentees ?? [], tx.now).map((id) => tx.get(keys.person(id))),
  ]);
  return person;
}

/**
 * Refuses an account that an administrator unbound, or its email or external id would bind it again. Only an invitation
 * may.
 */
async function refuseIfUnbound(tx: Transaction, accountId: string): Promise<undefined> {
  if (!(await tx.get(keys.unboundAccount(accountId)))) return undefined;
  throw new Refusal('unknown_person', 'An administrator has unbound this account. Ask for an invitation.');
}
