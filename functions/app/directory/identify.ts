import { partsOfKeyToken } from '../../contract/key-token.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { bindsByExternalId, type Person } from '../../domain/directory/person.ts';
import { actorOfPerson, type Principal } from '../../domain/directory/principal.ts';
import { idsInForce } from '../../domain/directory/substitution.ts';
import type { Claims, VerifyAccessToken } from '../basics/ports/identity.ts';
import { Conflict } from '../basics/ports/store.ts';
import { keys } from '../basics/storage/keys.ts';
import { type Transaction, transact } from '../basics/storage/transaction.ts';
import { accountIdOf, findByAccount, putAccount } from './accounts.ts';
import type { Credential } from './identify-key.ts';
import { identifyKey } from './identify-key.ts';
import { findByEmail, savePerson } from './person-rows.ts';
import { findByExternalId } from './scim-names.ts';

export async function readCredential(
  token: string | undefined,
  verify: VerifyAccessToken,
): Promise<Credential> {
  if (!token) throw new Refusal('unauthenticated', 'Send the header "Authorization: Bearer <token>".');
  const key = partsOfKeyToken(token);
  if (key) return { kind: 'key', ...key };

  const claims = await verify(token);
  if (!claims) throw new Refusal('unauthenticated', 'The access token has expired, or is not for this API.');
  return { kind: 'token', id: accountIdOf(claims), claims };
}

export async function identify(tx: Transaction, credential: Credential): Promise<Principal> {
  if (credential.kind === 'key') return identifyKey(tx, credential);
  const person = await personOf(tx, credential);
  if (!person.account || hasNewGroups(person, credential.claims)) {
    await transact(tx.store, (own) => signIn(own, credential));
    throw new Conflict('The caller has just changed, so what was read of them is stale.');
  }
  return principalOf(tx, person);
}

export async function principalOf(tx: Transaction, person: Person): Promise<Principal> {
  const absentees = await Promise.all(
    idsInForce(person.absentees, tx.now).map((id) => tx.require(keys.person(id))),
  );
  return { kind: 'person', person, absentees };
}

type TokenCredential = Credential & { kind: 'token' };

/**
 * The person that the account is bound to. If there is none, the unbound person that its external id or verified email
 * matches.
 */
async function personOf(tx: Transaction, { id, claims }: TokenCredential): Promise<Person> {
  const bound = await findByAccount(tx, id);
  const person = bound ?? (await findToBind(tx, claims));
  if (!person || (!bound && person.account)) {
    throw new Refusal('unknown_person', 'Accept your invitation first, or ask an administrator for one.');
  }
  if (person.active) return person;
  throw new Refusal(
    'unknown_person',
    'You have been deactivated. Ask an administrator if that is a mistake.',
  );
}

async function findToBind(
  tx: Transaction,
  { externalId, bindingEmail }: Claims,
): Promise<Person | undefined> {
  const provisioned = externalId ? await findByExternalId(tx, externalId) : undefined;
  if (provisioned && bindsByExternalId(provisioned)) return provisioned;
  return bindingEmail ? findByEmail(tx, bindingEmail) : undefined;
}

/**
 * Only a token newer than the last one applied may change a person's groups, since an older token may still be in use.
 */
function hasNewGroups(person: Person, { groups, issuedAt }: Claims): boolean {
  const isNewer = !person.groupsAsOf || issuedAt > person.groupsAsOf;
  return groups !== undefined && isNewer && JSON.stringify(groups) !== JSON.stringify(person.groups);
}

async function signIn(tx: Transaction, credential: TokenCredential): Promise<void> {
  const person = await personOf(tx, credential);
  if (!person.account) await bind(tx, person, credential);
  else if (hasNewGroups(person, credential.claims)) {
    const { groups = person.groups, issuedAt } = credential.claims;
    const actor = actorOfPerson(person);
    await savePerson(
      tx,
      person,
      { ...person, groups, groupsAsOf: issuedAt },
      { action: 'person.groups', actor },
    );
  }
}

export async function bind(
  tx: Transaction,
  person: Person,
  { id, claims }: TokenCredential,
): Promise<Person> {
  if (await tx.get(keys.account(id))) {
    throw new Refusal('already_bound', 'This account belongs to someone else in the directory.');
  }
  const { issuer, subject, groups = person.groups, issuedAt } = claims;
  const provisioned = person.provisioned && {
    ...person.provisioned,
    mayBind: false,
    isFederated: claims.externalId !== undefined,
  };
  const bound = { ...person, account: { issuer, subject }, groups, groupsAsOf: issuedAt, provisioned };
  putAccount(tx, bound);
  await savePerson(tx, person, bound, { action: 'person.bind', actor: actorOfPerson(person) });
  return bound;
}
