import type { Agent } from '../../contract/agents.ts';
import type { Permission } from '../../contract/directory.ts';
import type { Actor } from '../../contract/primitives.ts';
import type { ApiKey, KeyScope, Role } from '../../contract/projects.ts';
import { notFound, Refusal } from '../basics/refusal.ts';
import { hasPermission, membershipOf, type Person, projectRolesOf } from './person.ts';

/** The caller: a person with an access token, or an API key. */
export type Principal =
  /** `absentees` are those whom the person may be standing in for now. */
  | { kind: 'person'; person: Person; absentees?: Person[] }
  /** `issuerId` is the person who was shown this token: the key's creator, or whoever rotated or kept it. */
  | { kind: 'key'; key: ApiKey; issuerId: string; formerIssuerIds?: string[]; agent?: Agent };

export const system: Actor = { kind: 'system', id: 'system', name: 'Paraf' };

export function actorOfPerson({ id, name }: Person): Actor {
  return { kind: 'person', id, name };
}

export function actorOf(principal: Principal): Actor {
  if (principal.kind === 'person') return actorOfPerson(principal.person);
  const { kind, id, name } = principal.key;
  // People know an agent by its own name. The id still says which key it used.
  return { kind, id, name: principal.agent?.name ?? name };
}

export function requirePerson(principal: Principal): Person {
  if (principal.kind === 'person') return principal.person;
  throw new Refusal('not_a_person', "An API key cannot do this. Use a person's access token.");
}

/** The person needs only one of the permissions. */
export function requirePermission(principal: Principal, ...permissions: Permission[]): Person {
  const person = requirePerson(principal);
  if (permissions.some((permission) => hasPermission(person, permission))) return person;
  throw new Refusal('not_authorised', `This needs the ${permissions.join(' or ')} permission.`);
}

export function hasScope(principal: Principal, scope: KeyScope): boolean {
  return principal.kind === 'key' && principal.key.scopes.includes(scope);
}

export function requireMayStart(principal: Principal): void {
  if (principal.kind === 'person') requirePermission(principal, 'workflow.start');
  else if (!hasScope(principal, 'workflow.start')) {
    throw new Refusal('not_authorised', 'This needs a key with the workflow.start scope.');
  }
}

export function isInProject(principal: Principal, projectId: string): boolean {
  if (principal.kind === 'key') return principal.key.projectId === projectId;
  const { person } = principal;
  return membershipOf(person, projectId) !== undefined || hasPermission(person, 'operator.admin');
}

export function isActiveIn(person: Person, projectId: string): boolean {
  return person.active && isInProject({ kind: 'person', person }, projectId);
}

/** Answers `not_found`, so that a non-member cannot learn that the project exists. */
export function requireInProject(principal: Principal, projectId: string): void {
  if (!isInProject(principal, projectId)) throw notFound('project, or you are not a member of it');
}

function hasRole(principal: Principal, projectId: string, ...roles: Role[]): boolean {
  if (principal.kind === 'key') return false;
  const held = projectRolesOf(principal.person, projectId).roles;
  return hasPermission(principal.person, 'operator.admin') || roles.some((role) => held.includes(role));
}

export function isOperator(principal: Principal, projectId: string): boolean {
  return hasRole(principal, projectId, 'operator', 'admin');
}

export function isAuditor(principal: Principal, projectId: string): boolean {
  return hasRole(principal, projectId, 'auditor');
}

export function isProjectAdmin(person: Person, projectId: string): boolean {
  return hasRole({ kind: 'person', person }, projectId, 'admin');
}

export function requireProjectAdmin(principal: Principal, projectId: string): Person {
  const person = requirePerson(principal);
  if (isProjectAdmin(person, projectId)) return person;
  throw new Refusal('not_authorised', "This needs the project's admin role, or operator.admin.");
}
