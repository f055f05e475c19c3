import type { Audience, FixedAudience, NamedAudience } from '../../contract/audiences.ts';
import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { RunStepOf } from '../../contract/runs.ts';
import { Refusal } from '../basics/refusal.ts';
import { withoutRepeats } from '../basics/without-repeats.ts';
import { type Person, projectRolesOf } from '../directory/person.ts';
import { openRolesOf } from '../directory/policy-roles.ts';
import type { ReportingLines } from '../directory/reporting-lines.ts';
import { authorsOf } from '../items/authors.ts';
import type { Item } from '../items/item.ts';
import { undetermined } from '../policy/conditions.ts';
import { departmentIn } from '../policy/departments.ts';
import { Form } from '../policy/form.ts';
import type { Policy } from '../policy/policy.ts';
import { managerLevelsOf } from './managers.ts';

export const anyApprover: NamedAudience = { kind: 'any_approver', id: 'any_approver', name: 'Any approver' };

export interface AudienceFacts {
  item: Item;
  /** With the roles and departments that the policy adds. */
  requester: Person;
  /** The project's members, active or not. Read only where a role is asked for. */
  members: Person[];
  policy: Policy;
  lines: ReportingLines;
  now: Instant;
}

/**
 * Turns `manager`, `chosen` and `departmentField` into positions and departments for this item. Who holds a position or
 * a role is looked up later, when someone acts.
 */
export function fixAudiences(
  audiences: Audience[],
  facts: AudienceFacts,
  choice: { positionId?: string; managerLevel?: number; missing: () => Refusal },
): FixedAudience[] {
  const fixed = audiences.flatMap((audience): FixedAudience[] => {
    switch (audience.kind) {
      case 'manager':
        return managersOf(facts, choice.managerLevel ?? 0);
      case 'chosen':
        if (!choice.positionId) throw choice.missing();
        return [{ kind: 'position', id: choice.positionId }];
      case 'role':
        return [roleIn(audience, facts)];
      case 'any_approver':
        return [anyApprover];
      default:
        return [audience];
    }
  });
  if (fixed.length > limits.audiencesPerStep) {
    throw new Refusal(
      'limit_exceeded',
      `With the requester's managers, a step has over ${limits.audiencesPerStep} audiences.`,
    );
  }
  return withoutRepeats(fixed);
}

function roleIn(
  { id, department, departmentField }: Audience & { kind: 'role' },
  { item, policy, requester, members }: AudienceFacts,
): FixedAudience {
  if (!departmentField) return { kind: 'role', id, department };
  const own = projectRolesOf(requester, item.projectId).departments;
  const known =
    own.length > 0 ? own : members.flatMap((member) => projectRolesOf(member, item.projectId).departments);
  const reading = departmentIn(new Form(item, policy), departmentField, known);
  if (!reading) return { kind: 'role', id, lacksDepartment: true };
  if ('value' in reading) return { kind: 'role', id, department: reading.value };
  throw undetermined([{ field: `source.fields.${departmentField}`, ...reading.fault }]);
}

/**
 * The requester's managers at this level. If the tree is not that high, the top level is asked again, and another of
 * its holders must approve.
 */
function managersOf({ item, requester, lines, now }: AudienceFacts, level: number): FixedAudience[] {
  const levels = managerLevelsOf(item, requester, lines, now);
  const managers = levels[level] ?? levels.at(-1);
  if (managers) return managers;
  throw new Refusal(
    'no_manager',
    `The workflow asks for the manager, and no position is above that of ${requester.name}.`,
  );
}

/**
 * Under `fallback: any_approver`, opens a role that nobody has to any approver. An inactive member's role still counts,
 * so that someone's leaving does not open a stage.
 */
export function withFallback(
  audiences: NamedAudience[],
  { item, policy, members }: AudienceFacts,
): NamedAudience[] {
  const open = openRolesOf(
    policy,
    members.flatMap((member) => projectRolesOf(member, item.projectId).roles),
  );
  return audiences.map((audience) =>
    audience.kind === 'role' && open.includes(audience.id) ? { ...audience, isFallback: true } : audience,
  );
}

export function isAnyApprover({ kind, isFallback }: FixedAudience): boolean {
  return kind === 'any_approver' || isFallback === true;
}

/** With `separationOfDuties: false`, an author approves the fallback stage with no role. */
export function authorsAskedBy(
  { requesterMayApprove }: Pick<RunStepOf<'approve'>, 'requesterMayApprove'>,
  item: Item,
): { kind: 'person'; id: string }[] {
  const authorIds = requesterMayApprove ? authorsOf(item).slice(0, limits.audiencesPerStep - 1) : [];
  return authorIds.map((id) => ({ kind: 'person', id }));
}
