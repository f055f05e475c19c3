// What it takes to keep each Cognito account's email the same as its person's in the directory.

import type { Instant } from '../../contract/primitives.ts';
import { isInDomains } from '../../domain/directory/federation.ts';
import type { Person } from '../../domain/directory/person.ts';
import type { PasswordAccount, PasswordAccounts } from '../basics/ports/identity.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { Transaction } from '../basics/storage/transaction.ts';
import { accountIdOf } from './accounts.ts';

export interface AccountServices {
  store: Store;
  /** Absent where the company has its own identity provider. */
  passwordAccounts?: PasswordAccounts;
  /** People with an address in these sign in by federation. */
  federatedDomains?: string[];
}

/**
 * Each invitation gets a new account, so nobody inherits the password or the sessions of the address's last holder.
 * An account that is newer than the invitation is this invitation's, so a repeat mails no second password.
 */
export async function givePassword(
  { store, passwordAccounts: pool, federatedDomains = [] }: AccountServices,
  { email, invitedAt }: { email: string; invitedAt: Instant },
): Promise<void> {
  if (!pool || isInDomains(email, federatedDomains)) return;
  const tx = new Transaction(store);
  const holder = await pool.find(email);
  if (holder) {
    const owner = await ownerOf(tx, holder);
    // The invitation was accepted while this ran.
    if (owner?.email === email) return;
    if (!owner && holder.createdAt >= invitedAt) return;
    await vacate(tx, pool, holder, []);
  }
  await pool.create(email);
}

export async function followEmail(
  { store, passwordAccounts: pool }: AccountServices,
  personId: string,
): Promise<void> {
  if (!pool) return;
  const tx = new Transaction(store);
  const person = await tx.require(keys.person(personId));
  const account = person.account && (await pool.find(person.account.subject));
  if (account) await move(tx, pool, { account, email: person.email }, []);
}

/**
 * Gives the account a new email, after moving any account that has it. `waiting` lists the accounts whose moves wait on
 * this one.
 */
async function move(
  tx: Transaction,
  pool: PasswordAccounts,
  { account: { subject }, email }: { account: PasswordAccount; email: string },
  waiting: string[],
): Promise<void> {
  const holder = await pool.find(email);
  if (holder?.subject === subject) return;
  if (holder) await vacate(tx, pool, holder, [...waiting, subject]);
  await pool.setEmail(subject, email);
}

/**
 * Frees an account's email: deletes the account if no person is bound to it, and otherwise moves it to its person's
 * email.
 */
async function vacate(
  tx: Transaction,
  pool: PasswordAccounts,
  account: PasswordAccount,
  waiting: string[],
): Promise<void> {
  const { subject } = account;
  const owner = await ownerOf(tx, account);
  if (!owner) return pool.remove(subject);
  // Two people have swapped emails, so give one account a temporary address first.
  if (waiting.includes(subject)) return pool.setEmail(subject, `${subject}@moving.invalid`);
  return move(tx, pool, { account, email: owner.email }, waiting);
}

async function ownerOf(tx: Transaction, account: PasswordAccount): Promise<Person | undefined> {
  const bound = await tx.get(keys.account(accountIdOf(account)));
  return bound && tx.require(keys.person(bound.personId));
}
