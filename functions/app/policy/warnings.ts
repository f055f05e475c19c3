import { fieldFault } from '../../contract/faults.ts';
import type { FieldError } from '../../contract/refusals.ts';
import { membershipOf, projectRolesOf } from '../../domain/directory/person.ts';
import { groupsGiving, openRolesOf } from '../../domain/directory/policy-roles.ts';
import { hasPosition } from '../../domain/directory/reporting-lines.ts';
import { provisionedAdmins, unheldRoles, unstaffedStages } from '../../domain/policy/file/access-warnings.ts';
import { namesIn, overriddenLocale, warningsOfPolicy } from '../../domain/policy/file/policy-warnings.ts';
import type { PolicyReading } from '../../domain/policy/file/read-policy.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readLines } from '../directory/positions.ts';
import { provisionedAmong } from '../directory/scim-names.ts';

const mostWarnings = 50;

/** The file's own warnings, and the people, positions and roles in it that the project does not have. */
export async function warningsOf(
  tx: Transaction,
  projectId: string,
  { sound, locate }: PolicyReading,
): Promise<FieldError[]> {
  if (!sound) return [];
  const names = namesIn(sound.file);
  const [project, lines, adminGroups, people] = await Promise.all([
    tx.get(keys.project(projectId)),
    readLines(tx),
    provisionedAmong(tx, groupsGiving(sound.file, ['admin'])),
    names.length + unheldRoles(sound.file, []).length + openRolesOf(sound.file).length > 0
      ? readAll(tx.store, partitions.people())
      : [],
  ]);
  const members = people.filter((person) => person.active && membershipOf(person, projectId));
  const known = new Set(members.flatMap(({ id, email }) => [id, email]));
  const unknown = names.flatMap(({ kind, name, path }) => {
    if (kind === 'position')
      return hasPosition(lines, name) ? [] : [{ path, ...fieldFault('position_unknown', { name }) }];
    return known.has(name) ? [] : [{ path, ...fieldFault('member_unknown', { name }) }];
  });
  const held = members.flatMap((person) => projectRolesOf(person, projectId).roles);
  return [
    ...warningsOfPolicy(
      sound.file,
      people.flatMap((person) => projectRolesOf(person, projectId).roles),
    ),
    ...overriddenLocale(sound.file, project ?? {}),
    ...unknown,
    ...provisionedAdmins(sound.file, adminGroups, members),
    ...unheldRoles(sound.file, held),
    ...unstaffedStages(sound.file, members, lines, tx.now),
  ]
    .slice(0, mostWarnings)
    .map(locate);
}
