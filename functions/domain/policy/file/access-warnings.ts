import { fieldFault } from '../../../contract/faults.ts';
import type { PolicyFile } from '../../../contract/policy-file.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { readChoice } from '../../basics/values/reading.ts';
import type { Person } from '../../directory/person.ts';
import { hasPermission, isHeldAt } from '../../directory/person.ts';
import { hasProvisionedEmail } from '../../directory/policy-roles.ts';
import type { ReportingLines } from '../../directory/reporting-lines.ts';
import { hasPosition } from '../../directory/reporting-lines.ts';
import { stepKinds } from '../workflows/step-kinds.ts';
import type { PolicyFault } from './policy-faults.ts';
import { inEach, under } from './policy-faults.ts';

/** A misspelt role would otherwise show only when a request is blocked at its stage. */
export function unheldRoles(file: PolicyFile, heldInDirectory: string[]): PolicyFault[] {
  const { fallback, members, groups } = file.access;
  // Such roles are then open to any approver, which has its own warning.
  if (fallback === 'any_approver') return [];
  const given = [...members, ...Object.values(groups)].flatMap(({ roles = [] }) => roles);
  const held = new Set([...given, ...heldInDirectory]);
  const unheld = (roles: string[] | undefined, within: string[]) =>
    inEach('roles', roles, (role) =>
      held.has(role) ? [] : [{ path: [], ...fieldFault('role_unheld', { name: role }) }],
    ).map(under(within));
  return inEach('routes', file.routes, ({ stages }) =>
    inEach('stages', stages, ({ approvers, escalation }) => [
      ...unheld(approvers?.roles, ['approvers']),
      ...unheld(escalation?.to.roles, ['escalation', 'to']),
    ]),
  );
}

/** The role `admin` where it has no effect, because SCIM decides who would get it. */
export function provisionedAdmins({ access }: PolicyFile, groups: string[], people: Person[]): PolicyFault[] {
  const emails = people.filter(hasProvisionedEmail).map(({ email }) => email);
  return [
    ...groups.map((id) => ({
      path: ['groups', id],
      ...fieldFault('scim_group_admin'),
    })),
    ...inEach('members', access.members, ({ principal, roles = [] }) =>
      roles.includes('admin') && emails.includes(principal)
        ? [{ path: [], ...fieldFault('scim_email_admin') }]
        : [],
    ),
  ].map(under(['access']));
}

/** An approver of a department that no item can name is never asked. */
export function unofferedDepartments({ queues, routes, access }: PolicyFile): PolicyFault[] {
  const narrowed = routes
    .flatMap(({ stages }) => stages)
    .flatMap(({ approvers }) => (approvers?.departmentField ? (approvers.roles ?? []) : []));
  const fields = queues.flatMap(({ fields = [] }) => fields).filter(({ type }) => type === 'department');
  if (fields.length === 0 || fields.some(({ options }) => !options)) return [];
  const offered = fields.flatMap(({ options = [] }) => options);
  return inEach('members', access.members, ({ roles = [], departments }) =>
    inEach('departments', roles.some((role) => narrowed.includes(role)) ? departments : [], (department) =>
      'fault' in readChoice(department, offered)
        ? [{ path: [], ...fieldFault('department_unoffered', { name: department }) }]
        : [],
    ),
  ).map(under(['access']));
}

/** A stage whose positions exist, but that no member could act on, would block every request that reaches it. */
export function unstaffedStages(
  file: PolicyFile,
  members: Person[],
  lines: ReportingLines,
  now: Instant,
): PolicyFault[] {
  const holdersOf = (id: string) =>
    members.filter(({ holdings }) =>
      holdings.some((holding) => holding.positionId === id && isHeldAt(holding, now)),
    );
  return inEach('routes', file.routes, ({ stages }) =>
    inEach('stages', stages, ({ kind = 'approve', approvers }) =>
      inEach('positions', approvers?.positions, (id) => {
        const [holders, permission] = [holdersOf(id), stepKinds[kind].permission];
        if (!hasPosition(lines, id) || holders.some((one) => !permission || hasPermission(one, permission)))
          return [];
        const fault =
          holders.length === 0
            ? fieldFault('position_vacant', { name: id })
            : fieldFault('position_lacks_permission', { name: id, permission: String(permission) });
        return [{ path: [], ...fault }];
      }).map(under(['approvers'])),
    ),
  );
}
