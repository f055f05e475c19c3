import type { FixedAudience } from '../../contract/audiences.ts';
import type { Permission } from '../../contract/directory.ts';
import type { Instant } from '../../contract/primitives.ts';
import { type Grant, groupsOf, isHeldAt, membershipOf, type Person } from './person.ts';
import type { ReportingLines } from './reporting-lines.ts';

export interface Filed {
  projectId: string;
  createdAt: Instant;
  parent?: { filedAt: Instant };
}

export function filedAt({ parent, createdAt }: Filed): Instant {
  return parent?.filedAt ?? createdAt;
}

/** The positions, roles and permissions that count for one person, on one item, at one moment. */
export interface Rights {
  personId: string;
  isActiveMember: boolean;
  permissions: Permission[];
  positionIds: string[];
  groups: string[];
  roles: string[];
  departments: string[];
  capabilities: string[];

  lines: ReportingLines;
}

export function rightsOf(person: Person, item: Filed, lines: ReportingLines, now: Instant): Rights {
  const counts = (grant: Grant) => countsFor(person.id, grant, item);
  const membership = membershipOf(person, item.projectId);
  const namesIn = (list: 'roles' | 'departments' | 'capabilities') =>
    membership?.[list]?.filter(counts).map(({ name }) => name) ?? [];
  return {
    personId: person.id,
    isActiveMember: person.active && membership !== undefined && counts(membership),
    permissions: person.permissions.filter(counts).map((held) => held.permission),
    positionIds: person.holdings
      .filter((holding) => counts(holding) && isHeldAt(holding, now))
      .map((holding) => holding.positionId),
    groups: groupsOf(person),
    roles: namesIn('roles'),
    departments: namesIn('departments'),
    capabilities: namesIn('capabilities'),

    lines: lines.filter(counts),
  };
}

export function standsInFor(absentee: Person, personId: string, item: Filed, now: Instant): boolean {
  return absentee.substitutes.some(
    (period) => period.personId === personId && isHeldAt(period, now) && countsFor(personId, period, item),
  );
}

export function countsFor(personId: string, grant: Grant, item: Filed): boolean {
  return grant.grantedBy !== personId || grant.grantedAt < filedAt(item);
}

export function belongsTo(rights: Rights, audience: FixedAudience): boolean {
  const { kind, id, except } = audience;
  if (!rights.isActiveMember || rights.personId === except) return false;
  switch (kind) {
    case 'position':
      return rights.positionIds.includes(id);
    case 'person':
      return rights.personId === id;
    case 'group':
      return rights.groups.includes(id);
    case 'role':
      return holdsRole(rights, audience) || (audience.isFallback === true && isApprover(rights));
    case 'capability':
      return rights.capabilities.includes(id);
    case 'any_approver':
      return isApprover(rights);
  }
}

function isApprover({ roles, permissions }: Rights): boolean {
  return roles.includes('approver') && permissions.includes('operator.approvals');
}

/** An auditor who is not also an approver. They cannot be a delegate or a substitute. */
export function onlyAudits({ roles }: Rights): boolean {
  return roles.includes('auditor') && !roles.includes('approver');
}

export function holdsRole(
  { roles, departments }: Rights,
  { id, department, lacksDepartment }: FixedAudience,
): boolean {
  if (!roles.includes(id)) return false;
  // If the item's department field is empty, the audience is the role's holders who have no department.
  return lacksDepartment ? departments.length === 0 : !department || departments.includes(department);
}
