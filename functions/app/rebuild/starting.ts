import { fieldSetOf, uniqueRulesOf } from '../../domain/checks/field-rules.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import type { Need, Rebuild } from '../../domain/rebuild/job.ts';
import { everything, isOfThisRelease, upToDate, withNeed, withRetry } from '../../domain/rebuild/job.ts';
import { changesByQueue, saysTheSame } from '../../domain/rebuild/policy-change.ts';
import { addDuty } from '../duties/duty.ts';
import { readPolicy } from '../policies/policy-rows.ts';
import { keys, partitions } from '../storage/keys.ts';
import type { Listed } from '../storage/records.ts';
import type { Transaction } from '../storage/transaction.ts';

/** Stores the job, with the duty for its next step if it has one. */
export function saveRebuild(tx: Transaction, projectId: string, job: Rebuild): void {
  tx.put(keys.rebuild(projectId), job);
  if (job.phases.length > 0) addDuty(tx, { kind: 'rebuild', projectId, step: job.step });
}

/** For a new project. */
export function markUpToDate(tx: Transaction, projectId: string): void {
  saveRebuild(tx, projectId, upToDate(tx.now));
}

/** The sweep's part: it starts the job after an upgrade, and has failed items tried again. */
export async function startRebuildIfDue(tx: Transaction, projectId: string): Promise<void> {
  const job = await tx.get(keys.rebuild(projectId));
  if (!isOfThisRelease(job)) saveRebuild(tx, projectId, await rebuildOf(tx, projectId));
  else if (job.phases.length === 0 && job.failedItemIds.length > 0)
    saveRebuild(tx, projectId, withRetry(job, tx.now));
}

/** Call it in the transaction that stores the policy, so that no check sees the new rules without the job. */
export async function rebuildForPolicy(tx: Transaction, projectId: string, need?: Need): Promise<void> {
  const job = await rebuildOf(tx, projectId);
  if (need) saveRebuild(tx, projectId, withNeed(job, need, tx.now));
  else if (job !== (await tx.get(keys.rebuild(projectId)))) saveRebuild(tx, projectId, job);
}

/** Gives nothing where the change concerns no item. */
export async function needOfChange(
  tx: Transaction,
  projectId: string,
  { before, after }: { before: Policy; after: Policy },
): Promise<Need | undefined> {
  if (saysTheSame(before, after) || !(await firstItemIn(tx, projectId))) return undefined;
  const all = changesByQueue(before, after);
  const firsts = await Promise.all(all.map(({ queue }) => firstItemIn(tx, projectId, queue)));
  const changes = all.filter((_, index) => firsts[index]);
  const queues = changes.flatMap(({ queue }) => queue ?? []);
  return {
    parts: [...new Set(changes.flatMap(({ parts }) => parts))],
    queues: queues.length === changes.length ? queues : undefined,
    unread: [...new Set(changes.flatMap(({ unread }) => unread))],
  };
}

/** The stored job. After an upgrade, until the sweep stores it, the one that the upgrade calls for. */
export async function rebuildOf(tx: Transaction, projectId: string): Promise<Rebuild> {
  const stored = await tx.get(keys.rebuild(projectId));
  if (isOfThisRelease(stored)) return stored;
  const [first, policy] = await Promise.all([firstItemIn(tx, projectId), readPolicy(tx, projectId)]);
  if (!first) return upToDate(tx.now);
  // An earlier edition spelt company names in another way, so its values would hide a duplicate.
  const unread = uniqueRulesOf(policy).map(({ fields }) => fieldSetOf(fields));
  return withNeed(stored ?? upToDate(tx.now), { ...everything, unread }, tx.now);
}

async function firstItemIn(tx: Transaction, projectId: string, queue?: string): Promise<Listed | undefined> {
  const list = queue ? partitions.queue(projectId, queue) : partitions.allItems(projectId);
  return (await tx.store.list(list, { limit: 1 })).rows[0]?.data;
}
