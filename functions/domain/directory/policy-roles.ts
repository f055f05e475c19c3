import type { Approvers } from '../../contract/approvers.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { Policy, SelfGrant } from '../policy/policy.ts';
import {
  type Grant,
  groupsOf,
  type Membership,
  membershipOf,
  type Person,
  projectRolesOf,
  provisionedGroupsOf,
  provisionerId,
} from './person.ts';
import type { Principal } from './principal.ts';

type Listing = { roles?: string[]; departments?: string[] };
type Access = Pick<Policy, 'access'>;
/** `stage`: the stage names the person. `fallback`: it is open to them by `fallback: any_approver`. */
type StageAuthority = 'stage' | 'fallback';

/**
 * The person with the roles and departments that the project's policy adds to their membership. The result is for
 * checking rights, and is never stored.
 */
export function underPolicy(person: Person, projectId: string, policy: Policy): Person {
  const membership = membershipOf(person, projectId);
  if (!membership) return person;
  const grantOf = (authority: string, byEmail?: Grant): Grant => {
    const own = selfGrantOf(policy, person.id, authority);
    return own
      ? { grantedBy: person.id, grantedAt: own.at }
      : (byEmail ?? { grantedBy: 'policy', grantedAt: person.createdAt });
  };
  const added = (list: 'roles' | 'departments') =>
    entriesFor(person, policy).flatMap((entry) =>
      (entry[list] ?? []).map((name) => ({ name, ...grantOf(`${list}:${name}`, entry.byEmail) })),
    );
  const widened: Membership = {
    ...membership,
    roles: [...membership.roles, ...added('roles')],
    departments: [...membership.departments, ...added('departments')],
  };
  return { ...person, memberships: person.memberships.map((held) => (held === membership ? widened : held)) };
}

export function principalUnder(principal: Principal, projectId: string, policy: Policy): Principal {
  if (principal.kind === 'key') return principal;
  const seen = (person: Person) => underPolicy(person, projectId, policy);
  return { ...principal, person: seen(principal.person), absentees: principal.absentees?.map(seen) };
}

export function isListed(person: Person, { access }: Access): boolean {
  return access.members.some(({ principal }) => principal === person.id || principal === person.email);
}

/** Whoever holds the SCIM token chooses a provisioned group's members and a provisioned email, so neither makes an admin. */
function entriesFor(person: Person, { access }: Access): (Listing & { byEmail?: Grant })[] {
  const ofGroup = (id: string) => (Object.hasOwn(access.groups, id) && access.groups[id]) || [];
  const withoutAdmin = (entry: Listing) => ({
    ...entry,
    roles: entry.roles?.filter((role) => role !== 'admin'),
  });
  return [
    ...access.members.filter(({ principal }) => principal === person.id),
    ...access.members
      .filter(({ principal }) => principal === person.email)
      .map((entry) => (hasProvisionedEmail(person) ? withoutAdmin(entry) : entry))
      .map((entry) => ({ ...entry, byEmail: person.emailGrant })),
    ...person.groups.flatMap(ofGroup),
    ...provisionedGroupsOf(person).flatMap(ofGroup).map(withoutAdmin),
  ];
}

export function hasProvisionedEmail({ emailGrant }: Person): boolean {
  return emailGrant?.grantedBy === provisionerId;
}

/** With `fallback: any_approver`, the roles that stages ask for, that the policy gives to nobody, and that are not `held`. */
export function openRolesOf(
  { access, routes }: Pick<Policy, 'access' | 'routes'>,
  held: string[] = [],
): string[] {
  if (access.fallback !== 'any_approver') return [];
  const given = [...access.members, ...Object.values(access.groups)].flatMap(({ roles = [] }) => roles);
  const asked = routes
    .flatMap(({ stages }) => stages)
    .flatMap(({ approvers, escalation }) => [...(approvers?.roles ?? []), ...(escalation?.to.roles ?? [])]);
  return [...new Set(asked)].filter((role) => !given.includes(role) && !held.includes(role));
}

/** Roles whose holders cannot be listed: those that a group is given, unless it is provisioned. */
export function unlistableRolesOf({ access }: Access, provisioned: string[] = []): string[] {
  return Object.entries(access.groups).flatMap(([id, { roles = [] }]) =>
    provisioned.includes(id) ? [] : roles,
  );
}

export function groupsGiving({ access }: Access, wanted: string[]): string[] {
  return Object.entries(access.groups)
    .filter(([, { roles = [] }]) => roles.some((role) => wanted.includes(role)))
    .map(([id]) => id);
}

/** Records the roles, departments and stages that the uploader gains by the new policy as grants to themselves. */
export function selfGrantsAfter(
  person: Person,
  projectId: string,
  before: Policy,
  after: Policy,
  now: Instant,
): SelfGrant[] {
  const had = authoritiesOf(person, projectId, before);
  const gained = authoritiesOf(person, projectId, after).filter((authority) => !had.includes(authority));
  return [
    ...before.selfGrants.filter((grant) => grant.personId !== person.id || !gained.includes(grant.authority)),
    ...gained.map((authority) => ({ personId: person.id, authority, at: now })),
  ];
}

function authoritiesOf(person: Person, projectId: string, policy: Policy): string[] {
  const given = entriesFor(person, policy).flatMap(({ roles = [], departments = [] }) => [
    ...roles.map((name) => `roles:${name}`),
    ...departments.map((name) => `departments:${name}`),
  ]);
  const { roles } = projectRolesOf(underPolicy(person, projectId, policy), projectId);
  const open = openRolesOf(policy);
  const opens = ({ roles = [] }: Approvers = {}) => roles.some((role) => open.includes(role));
  const names = (approvers: Approvers = {}) =>
    approvers.anyApprover ||
    approvers.roles?.some((role) => roles.includes(role)) ||
    approvers.principals?.some((name) => name === person.id || name === person.email) ||
    approvers.groups?.some((id) => groupsOf(person).includes(id)) ||
    approvers.positions?.some((id) => person.holdings.some(({ positionId }) => positionId === id));
  const stagesWhere = (test: typeof names, how: StageAuthority) =>
    policy.routes.flatMap((route) =>
      route.stages
        .filter(({ approvers, escalation }) => test(approvers) || test(escalation?.to))
        .map(({ id }) => stageAuthority(how, route.id, id)),
    );
  return [...new Set([...given, ...stagesWhere(names, 'stage'), ...stagesWhere(opens, 'fallback')])];
}

/** The id of whoever added themselves to this stage, by uploading a policy, after the item was filed. */
export function latecomerTo(
  policy: Policy,
  routeId: string,
  stageId: string,
  filedAt: Instant,
): string | undefined {
  const ways = [stageAuthority('stage', routeId, stageId), stageAuthority('fallback', routeId, stageId)];
  return policy.selfGrants.findLast((grant) => ways.includes(grant.authority) && grant.at >= filedAt)
    ?.personId;
}

function stageAuthority(how: StageAuthority, routeId: string, stageId: string): string {
  return `${how}:${routeId}/${stageId}`;
}

function selfGrantOf({ selfGrants }: Policy, personId: string, authority: string): SelfGrant | undefined {
  return selfGrants.find((grant) => grant.personId === personId && grant.authority === authority);
}
