import { anyApprover } from '../../domain/approval/audiences.ts';
import { groupsGiving, underPolicy, unlistableRolesOf } from '../../domain/directory/policy-roles.ts';
import { belongsTo, rightsOf } from '../../domain/directory/rights.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { provisionedAmong } from '../directory/scim-names.ts';
import { readDirectory } from '../directory/staff.ts';

/**
 * Whether the project has no approver. Not if an unprovisioned group gives the role, since a member of it may not have
 * signed in yet.
 */
export async function lacksApprover(tx: Transaction, projectId: string, policy: Policy): Promise<boolean> {
  const provisioned = await provisionedAmong(tx, groupsGiving(policy, ['approver']));
  if (unlistableRolesOf(policy, provisioned).includes('approver')) return false;
  const filedNow = { projectId, createdAt: tx.now };
  return !(await readDirectory(tx)).some((person) =>
    belongsTo(rightsOf(underPolicy(person, projectId, policy), filedNow, [], tx.now), anyApprover),
  );
}
