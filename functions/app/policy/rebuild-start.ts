import { fieldSetOf, uniqueRulesOf } from '../../domain/policy/checks/field-rules.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import { changesByQueue, saysTheSame } from '../../domain/records/rebuild/policy-change.ts';
import type { Need, Rebuild } from '../../domain/records/rebuild/rebuild.ts';
import {
  everything,
  isOfThisRelease,
  upToDate,
  withNeed,
  withRetry,
} from '../../domain/records/rebuild/rebuild.ts';
import { addJob } from '../basics/jobs.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import type { Listed } from '../basics/storage/row-contents.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readPolicy } from '../directory/project-policy.ts';

/** Stores the rebuild, with the job for its next step if it has one. */
export function saveRebuild(tx: Transaction, projectId: string, rebuild: Rebuild): void {
  tx.put(keys.rebuild(projectId), rebuild);
  if (rebuild.phases.length > 0) addJob(tx, { kind: 'rebuild', projectId, step: rebuild.step });
}

/** Records that a new project needs no rebuild. */
export function markUpToDate(tx: Transaction, projectId: string): void {
  saveRebuild(tx, projectId, upToDate(tx.now));
}

/** Called by the sweep: starts the rebuild after an upgrade, or retries the items that failed. */
export async function startRebuildIfDue(tx: Transaction, projectId: string): Promise<void> {
  const rebuild = await tx.get(keys.rebuild(projectId));
  if (!isOfThisRelease(rebuild)) saveRebuild(tx, projectId, await rebuildOf(tx, projectId));
  else if (rebuild.phases.length === 0 && rebuild.failedItemIds.length > 0)
    saveRebuild(tx, projectId, withRetry(rebuild, tx.now));
}

/** Call it in the transaction that stores the policy, so that no check sees the new rules without the rebuild. */
export async function rebuildForPolicy(tx: Transaction, projectId: string, need?: Need): Promise<void> {
  const rebuild = await rebuildOf(tx, projectId);
  if (need) saveRebuild(tx, projectId, withNeed(rebuild, need, tx.now));
  else if (rebuild !== (await tx.get(keys.rebuild(projectId)))) saveRebuild(tx, projectId, rebuild);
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

/** The stored rebuild. After an upgrade, until the sweep stores it, the one that the upgrade calls for. */
export async function rebuildOf(tx: Transaction, projectId: string): Promise<Rebuild> {
  const stored = await tx.get(keys.rebuild(projectId));
  if (isOfThisRelease(stored)) return stored;
  const [first, policy] = await Promise.all([firstItemIn(tx, projectId), readPolicy(tx, projectId)]);
  if (!first) return upToDate(tx.now);
  // An earlier release normalised company names differently, so its stored values could miss a duplicate.
  const unread = uniqueRulesOf(policy).map(({ fields }) => fieldSetOf(fields));
  return withNeed(stored ?? upToDate(tx.now), { ...everything, unread }, tx.now);
}

async function firstItemIn(tx: Transaction, projectId: string, queue?: string): Promise<Listed | undefined> {
  const list = queue ? partitions.queue(projectId, queue) : partitions.allItems(projectId);
  return (await tx.store.list(list, { limit: 1 })).rows[0]?.data;
}
