import type { Status } from '../../contract/items.ts';
import type { RebuildPhase, RebuildProgress } from '../../contract/policies.ts';
import { isFinal } from '../../domain/items/item.ts';
import { fieldSetOf, uniqueRulesOf } from '../../domain/policy/checks/field-rules.ts';
import type { UniqueGaps } from '../../domain/policy/checks/finding.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import { isOfThisRelease } from '../../domain/records/rebuild/rebuild.ts';
import { countByStatus } from '../../domain/records/search/counters.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { rebuildOf } from './rebuild-start.ts';

/**
 * Policies under which the index of unique values was found complete. Only a new policy can open a gap, so these need
 * no second read.
 */
const withoutGaps = new WeakSet<Policy>();

/**
 * Where the index of unique values is incomplete, if anywhere. Read this before the values, so that they are at least
 * as complete as it says.
 */
export async function uniqueGapsOf(tx: Transaction, projectId: string): Promise<UniqueGaps | undefined> {
  const policy = await readPolicy(tx, projectId);
  if (withoutGaps.has(policy)) return undefined;
  const { gaps } = await rebuildOf(tx, projectId);
  if (gaps.unread.length + gaps.unreadable.length > 0) return gaps;
  withoutGaps.add(policy);
  return undefined;
}

export async function progressOf(tx: Transaction, projectId: string): Promise<RebuildProgress> {
  const [stored, rebuild, policy] = await Promise.all([
    tx.get(keys.rebuild(projectId)),
    rebuildOf(tx, projectId),
    readPolicy(tx, projectId),
  ]);
  const { phases, done, gaps, failedItemIds, startedAt, updatedAt } = rebuild;
  const [phase] = phases;
  const heldRuleIds = uniqueRulesOf(policy)
    .filter(({ fields }) => gaps.unread.includes(fieldSetOf(fields)))
    .map(({ id }) => id);
  if (!isOfThisRelease(stored)) return { state: phase ? 'waiting' : 'done', heldRuleIds, failedItemIds };
  const always = { heldRuleIds, failedItemIds, startedAt, updatedAt };
  if (!phase) return { state: 'done', ...always };
  const total = phase === 'failed' ? failedItemIds.length : await countItems(tx, projectId, phase);
  return { state: 'running', phase, done, total: Math.max(total, done), ...always };
}

async function countItems(tx: Transaction, projectId: string, phase: RebuildPhase): Promise<number> {
  const counts = countByStatus(await readAll(tx.store, partitions.counts(projectId)));
  return Object.entries(counts)
    .filter(([status]) => phase === 'items' || !isFinal({ status: status as Status }))
    .reduce((total, [, count]) => total + count, 0);
}
