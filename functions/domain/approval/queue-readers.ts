import type { Approvers } from '../../contract/approvers.ts';
import type { FixedAudience } from '../../contract/audiences.ts';
import type { Person } from '../directory/person.ts';
import type { Rights } from '../directory/rights.ts';
import { belongsTo, rightsOf } from '../directory/rights.ts';
import type { Situation } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { departmentIn } from '../policy/departments.ts';
import { Form, understood } from '../policy/form.ts';
import type { Policy } from '../policy/policy.ts';
import { queueOf } from '../policy/policy.ts';
import { audiencesOfApprovers } from '../policy/stages.ts';
import { anyApprover } from './audiences.ts';
import { managerLevelsOf } from './managers.ts';

/** A subflow's child is read by those who read its topmost parent. */
export function readersOf({ queue, parent }: Item, policy: Policy): Approvers | undefined {
  return queueOf(policy, parent?.queue ?? queue)?.readers;
}

/** By the policy as it is now, so a change of `readers` reaches earlier items too. */
export function isQueueReader({ item, principal, policy, requester, lines, now }: Situation): boolean {
  const readers = policy && readersOf(item, policy);
  // An item gets its number at its first submit.
  if (!readers || principal.kind !== 'person' || !(item.number || item.parent)) return false;
  const rights = rightsOf(principal.person, item, lines, now);
  if (readsWholeQueue(principal.person, rights, readers)) return true;

  const [managers = []] = readers.manager && requester ? managerLevelsOf(item, requester, lines, now) : [];
  const form = new Form({ ...item, queue: item.parent?.queue ?? item.queue }, policy);
  const { roles = [], departmentField } = readers;
  const department = departmentField && understood(departmentIn(form, departmentField, rights.departments));
  const inDepartment = department ? roles.map((id): FixedAudience => ({ kind: 'role', id, department })) : [];
  return [...managers, ...inDepartment].some((audience) => belongsTo(rights, audience));
}

/**
 * Whether the person is one of the readers that are the same for every item: not `manager`, nor a role with a
 * `departmentField`.
 */
export function readsWholeQueue(person: Person, rights: Rights, readers: Approvers): boolean {
  return audiencesOfApprovers(readers).some((audience) => {
    if (audience.kind === 'manager' || audience.kind === 'chosen') return false;
    if (audience.kind === 'any_approver') return belongsTo(rights, anyApprover);
    if (audience.kind === 'role' && audience.departmentField) return false;
    const isByEmail = audience.kind === 'person' && audience.id === person.email;
    return belongsTo(rights, isByEmail ? { kind: 'person', id: person.id } : audience);
  });
}

/** Whether the readers that depend on the item could include this person. */
export function mayReadPartOfQueue({ positionIds, roles }: Rights, readers: Approvers): boolean {
  const hasRole =
    readers.departmentField !== undefined && readers.roles?.some((role) => roles.includes(role));
  return hasRole || (readers.manager === true && positionIds.length > 0);
}
