import { partitions } from '../../app/basics/storage/keys.ts';
import { readAll } from '../../app/basics/storage/paging.ts';
import { Transaction } from '../../app/basics/storage/transaction.ts';
import {
  createGroup,
  deleteGroup,
  findGroup,
  requireGroup,
  updateGroup,
} from '../../app/directory/provisioning/groups.ts';
import { memberIdsOf } from '../../app/directory/provisioning/members.ts';
import { findPerson } from '../../app/directory/provisioning/users.ts';
import { idNamed } from '../../app/directory/scim-names.ts';
import { type Group, isInGroup } from '../../domain/directory/provisioning/group.ts';
import type { Endpoint, ScimCall } from './endpoint.ts';
import { equalIn, type Filter, matcherOf } from './filter.ts';
import { groupChangeIn, groupIn } from './group-input.ts';
import { candidatesFor, type Lookups, listOf } from './listing.ts';
import { badRequest, GroupSchema, plain } from './schemas.ts';

export const groups: Endpoint = {
  all: {
    GET: listGroups,
    async POST(call) {
      const { names, personIds = [] } = groupIn(call.body());
      return show(call, await createGroup(call.services.store, names, personIds));
    },
  },
  one: {
    GET: async (call) => show(call, await requireGroup(new Transaction(call.services.store), call.id)),
    async PUT(call) {
      const { names, personIds } = groupIn(call.body());
      const members = new Map(personIds?.map((id) => [id, true]));
      const change = { names, members, replacesMembers: personIds !== undefined };
      return show(call, await updateGroup(call.services.store, call.id, change));
    },
    PATCH: ({ services, id, body }) =>
      updateGroup(services.store, id, groupChangeIn(body())).then(() => undefined),
    DELETE: ({ services, id }) => deleteGroup(services.store, id).then(() => undefined),
  },
};

async function listGroups(call: ScimCall): Promise<object> {
  const { filter } = call.query;
  const tx = new Transaction(call.services.store);
  const lookups: Lookups<Group> = {
    id: (id) => findGroup(tx, id),
    displayname: async (name) => findGroup(tx, await idNamed(tx, 'group.displayName', name)),
    externalid: async (id) => findGroup(tx, await idNamed(tx, 'group.externalId', id)),
  };
  const [candidates, people] = await Promise.all([
    candidatesFor(filter, lookups, () => readAll(tx.store, partitions.groups())),
    Promise.all(membersNamedBy(filter).map((id) => findPerson(tx, id))),
  ]);
  const matches = filter ? matcherOf(filter) : () => true;
  const found = candidates.filter((group) => {
    const members = people.flatMap((one) => (one && isInGroup(one, group.id) ? [{ value: one.id }] : []));
    return matches({ ...attributesOf(group), members });
  });
  return listOf(found, call.query, (group) => show(call, group));
}

/** Only these people are read, not each group's members. */
function membersNamedBy(filter: Filter = []): string[] {
  return filter
    .filter((branch) => 'members' in branch)
    .map((branch) => {
      const id = equalIn(branch, 'members', 'value');
      if (id === undefined) throw badRequest('invalidFilter', 'Ask for one member, as members eq "id".');
      return id;
    });
}

function attributesOf({ id, displayName, externalId, createdAt, modifiedAt }: Group) {
  return { id, displayName, externalId, meta: { created: createdAt, lastModified: modifiedAt } };
}

async function show({ services, location, query }: ScimCall, group: Group): Promise<object> {
  const shown = plain(new GroupSchema(attributesOf(group), 'out', location, query.attributes));
  if (!query.wantsMembers) return shown;
  return { ...shown, members: (await memberIdsOf(services.store, group.id)).map((value) => ({ value })) };
}
