import { fieldFault } from '../../contract/faults.ts';
import type { Trial } from '../../contract/policies.ts';
import { itemOfTrial, policyToTry, tryItem } from '../../domain/approval/policy-dry-run.ts';
import { projectRolesOf } from '../../domain/directory/person.ts';
import { underPolicy } from '../../domain/directory/policy-roles.ts';
import { seesAllItems } from '../../domain/items/guards.ts';
import { departmentChoicesOf } from '../../domain/policy/department-choices.ts';
import { readPolicyText } from '../../domain/policy/file/read-policy.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import type { Call, Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { enterAsAdmin, enterProject } from '../directory/project-access.ts';
import { localeOf, readPolicy } from '../directory/project-policy.ts';
import { withDuplicatesNamed } from '../items/duplicate-names.ts';
import { impactOf } from '../policy/impact.ts';
import { lacksApprover } from '../policy/lacking-approver.ts';
import { needOfChange } from '../policy/rebuild-start.ts';
import { findDuplicates } from '../policy/unique-values.ts';
import { warningsOf } from '../policy/warnings.ts';

export const dryRunPolicy: Operation<'dryRunPolicy'> = async (
  call,
  { params: { projectId }, body: { text, item } },
) => {
  const { tx } = call;
  const principal = await enterProject(call, projectId);
  const { policy, ...findings } =
    text === undefined ? await storedTrial(tx, projectId) : await textTrial(call, projectId, text);
  const sound = findings.valid ? policy : undefined;
  const verdict = {
    ...findings,
    queues: sound?.queues,
    departmentChoices: sound && departmentChoicesOf(sound),
  };
  if (sound && text === undefined && !item && seesAllItems(principal, projectId))
    return { ...verdict, lacksApprover: await lacksApprover(tx, projectId, sound) };
  if (!policy || !item) return verdict;

  const caller = await call.principal();
  const departments =
    caller.kind === 'person'
      ? projectRolesOf(underPolicy(caller.person, projectId, policy), projectId).departments
      : [];
  const facts = { now: tx.now, departments };
  const alone = tryItem(item, policy, facts);
  // Only callers who see all items get the duplicate check. It would tell others what has been filed.
  if (!alone.type || !seesAllItems(principal, projectId)) return { ...verdict, item: alone };
  const { duplicates, uniqueGaps } = await findDuplicates(
    tx,
    { ...itemOfTrial(item, policy, departments), id: '', projectId },
    policy,
  );
  const tried = tryItem(item, policy, { ...facts, duplicates, uniqueGaps });
  return { ...verdict, item: { ...tried, checks: await withDuplicatesNamed(call, projectId, tried.checks) } };
};

async function storedTrial(tx: Transaction, projectId: string): Promise<Trial & { policy?: Policy }> {
  const policy = await readPolicy(tx, projectId);
  const errors = policy.fault ? [{ field: 'policy', ...fieldFault('policy_unreadable', policy.fault) }] : [];
  return {
    policy,
    valid: !policy.fault,
    digest: policy.version > 0 ? policy.digest : undefined,
    errors,
    warnings: [],
  };
}

async function textTrial(call: Call, projectId: string, text: string): Promise<Trial & { policy?: Policy }> {
  const { tx } = call;
  await enterAsAdmin(call, projectId);
  const project = await tx.require(keys.project(projectId));
  const reading = await readPolicyText(text, project);
  const [before, locale] = await Promise.all([readPolicy(tx, projectId), localeOf(tx, project)]);
  const policy = policyToTry(reading, locale, project);
  const need = policy && (await needOfChange(tx, projectId, { before, after: policy }));
  return {
    policy,
    impact: policy && (await impactOf(tx.store, projectId, policy, need)),
    valid: reading.sound !== undefined,
    digest: reading.digest,
    errors: reading.errors,
    warnings: await warningsOf(tx, projectId, reading),
  };
}
