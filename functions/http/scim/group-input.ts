import * as z from 'zod';
import type { GroupChange, GroupNames } from '../../app/directory/provisioning/groups.ts';
import { line } from '../../contract/primitives.ts';
import { parseInput } from '../../domain/basics/json-input.ts';
import { equalIn, parseFilter } from './filter.ts';
import { operationsIn } from './patch.ts';
import { badRequest } from './schemas.ts';

const DisplayName = line(256);
const ExternalId = line(256)
  .nullish()
  .transform((id) => id ?? undefined);
const Members = z.array(z.object({ value: z.string().max(256) }).transform(({ value }) => value));
const WholeGroup = z.object({ displayName: DisplayName, externalId: ExternalId, members: Members.nullish() });

/** Reads a whole group. If the body has no `members`, `personIds` is undefined. */
export function groupIn(body: unknown): { names: GroupNames; personIds?: string[] } {
  const { members, ...names } = parseInput(WholeGroup, body, 'body');
  return { names, personIds: members ?? undefined };
}

/**
 * Reads a PATCH of a group by hand. SCIMMY would need every member in memory, and compares each with all the others.
 */
export function groupChangeIn(body: unknown): GroupChange {
  const change: GroupChange = { names: {}, members: new Map(), replacesMembers: false };
  for (const { op, path, value } of operationsIn(body)) {
    const [, name = '', filter] = /^(\w+)(?:\[(.*)\])?$/.exec(path) ?? [];
    const given = op === 'remove' ? undefined : value;
    switch (name.toLowerCase()) {
      case 'displayname':
        change.names.displayName = parseInput(DisplayName, given, path);
        break;
      case 'externalid':
        change.names.externalId = parseInput(ExternalId, given, path);
        break;
      case 'members': {
        if (filter !== undefined && op !== 'remove')
          throw badRequest('invalidPath', 'A filter on members can only remove them.');
        // Entra names those to remove in the value, and Okta in the path.
        const ids = filter === undefined ? parseInput(Members, [value ?? []].flat(), path) : idsIn(filter);
        if (op === 'replace' || (op === 'remove' && filter === undefined && value === undefined)) {
          change.members.clear();
          change.replacesMembers = true;
        }
        for (const id of ids) change.members.set(id, op !== 'remove');
        break;
      }
      default:
        // Ignore other attributes, which are not kept or are read-only, such as the id that Okta repeats in a rename.
        if (/^members\b/i.test(path)) throw badRequest('invalidPath', `${path} cannot be changed.`);
    }
  }
  return change;
}

function idsIn(filter: string): string[] {
  return parseFilter(filter).map((branch) => {
    const id = equalIn(branch, 'value');
    if (id === undefined) throw badRequest('invalidFilter', 'Name a member as members[value eq "id"].');
    return id;
  });
}
