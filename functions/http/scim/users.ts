import { partitions } from '../../app/basics/storage/keys.ts';
import { readAll } from '../../app/basics/storage/paging.ts';
import { Transaction } from '../../app/basics/storage/transaction.ts';
import { inOwnScript } from '../../app/directory/address-in-own-script.ts';
import { findByEmail } from '../../app/directory/person-rows.ts';
import {
  createUser,
  deleteUser,
  findPerson,
  requireUser,
  updateUser,
} from '../../app/directory/provisioning/users.ts';
import { findByExternalId, idNamed } from '../../app/directory/scim-names.ts';
import { Email } from '../../contract/primitives.ts';
import type { Person } from '../../domain/directory/person.ts';
import { isUser, type User } from '../../domain/directory/provisioning/user.ts';
import type { Endpoint, ScimCall } from './endpoint.ts';
import { matcherOf } from './filter.ts';
import { candidatesFor, type Lookups, listOf } from './listing.ts';
import { type Operation, operationsIn } from './patch.ts';
import { enterprise, UserSchema } from './schemas.ts';
import { applied, attributesIn, deactivates, userFrom } from './user-input.ts';

export const users: Endpoint = {
  all: {
    GET: listUsers,
    POST: async (call) =>
      show(call, await createUser(call.services, await userFrom(attributesIn(call.body())))),
  },
  one: {
    GET: async (call) => show(call, await requireUser(new Transaction(call.services.store), call.id)),
    // Okta's PUT may leave out the externalId, which the first sign-in still needs.
    PUT: (call) =>
      update(call, attributesIn(call.body()), ({ externalId }, attributes) =>
        userFrom(attributes, externalId),
      ),
    PATCH: (call) => update(call, operationsIn(call.body()), applied),
    DELETE: ({ services, id }) => deleteUser(services, id).then(() => undefined),
  },
};

/** A leaver is deactivated even when something else in the request is refused. */
async function update(call: ScimCall, operations: Operation[], apply: typeof applied): Promise<object> {
  const { services, id } = call;
  try {
    return show(call, await updateUser(services, id, (user) => apply(writable(user), operations)));
  } catch (error) {
    if (deactivates(operations))
      await updateUser(services, id, async ({ provisioned: { profile } }) => ({ profile, active: false }));
    throw error;
  }
}

/** A profile keeps an address as the provider sent it, and a filter may spell its domain the other way. */
function spellingsOf(given: string | undefined): (string | undefined)[] {
  const email = Email.safeParse(given).data;
  return email ? [...new Set([given?.toLowerCase(), email, inOwnScript(email)])] : [given];
}

async function listUsers(call: ScimCall): Promise<object> {
  const { query } = call;
  const tx = new Transaction(call.services.store);
  const lookups: Lookups<Person> = {
    id: (id) => findPerson(tx, id),
    username: async (name) => findPerson(tx, await idNamed(tx, 'user.userName', name)),
    externalid: (id) => findByExternalId(tx, id),
    'emails.value': async (text) => {
      const email = Email.safeParse(text).data;
      return email ? findByEmail(tx, email) : undefined;
    },
  };
  const people = await candidatesFor(query.filter, lookups, () => readAll(tx.store, partitions.people()));
  const matches = query.filter ? matcherOf(query.filter) : () => true;
  const found = people.filter(isUser).filter((user) => {
    const { name = {}, emails: given = [], manager = {}, ...profile } = user.provisioned.profile;
    const emails = given.flatMap((email) => spellingsOf(email.value).map((value) => ({ ...email, value })));
    return matches({ ...profile, name, emails, manager, active: user.active, ...readOnly(user) });
  });
  return listOf(found, query, (user) => show(call, user));
}

function writable({ active, provisioned }: User): Record<string, unknown> {
  const { department, manager, ...core } = provisioned.profile;
  return { ...core, active, ...((department || manager) && { [enterprise]: { department, manager } }) };
}

function readOnly({ id, createdAt, provisioned, provisionedGroups = [] }: User) {
  return {
    id,
    groups: provisionedGroups.map((group) => ({ value: group.id })),
    meta: { created: createdAt, lastModified: provisioned.modifiedAt },
  };
}

function show({ location, query }: ScimCall, user: User): object {
  return new UserSchema({ ...writable(user), ...readOnly(user) }, 'out', location, query.attributes);
}
