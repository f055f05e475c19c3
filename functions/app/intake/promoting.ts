import pMap from 'p-map';
import { invalidField } from '../../domain/basics/refusal.ts';
import { system } from '../../domain/directory/principal.ts';
import { requireNotCompleted } from '../../domain/intake/cycles.ts';
import { applyPromotionRule } from '../../domain/intake/promotion.ts';
import type { Change } from '../../domain/items/change.ts';
import { andThen } from '../../domain/items/change.ts';
import { isFinal } from '../../domain/items/item.ts';
import { triage } from '../../domain/items/triage.ts';
import { addJob } from '../basics/jobs.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import type { JobOf } from '../basics/storage/row-contents.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { type Transaction, transact } from '../basics/storage/transaction.ts';
import { readIntake } from '../directory/intake-settings.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { recordChange } from '../items/record-change.ts';

const itemsPerJob = 25;

/**
 * Holds the cycle's row, so that an item that joins while the cycle is being activated is still promoted. The first
 * item to join writes the row, so that deleting the cycle at the same time conflicts.
 */
export async function requireOpenCycle(
  tx: Transaction,
  projectId: string,
  cycleId: string,
  field = 'cycleId',
): Promise<void> {
  const cycle = await tx.get(keys.cycle(projectId, cycleId));
  if (!cycle) throw invalidField(field, 'unknown_reference', 'The project has no such cycle');
  requireNotCompleted(cycle);
  if (cycle.hasHadItems) tx.hold(keys.cycle(projectId, cycleId));
  else tx.put(keys.cycle(projectId, cycleId), { ...cycle, hasHadItems: true });
}

/** Applies the project's promotion rule to an item that has just been filed or changed. */
export async function withPromotion(tx: Transaction, change: Change): Promise<Change> {
  const { projectId, cycleId, status } = change.item;
  if (status !== 'backlog') return change;
  const [{ promotion: rule }, policy, cycle] = await Promise.all([
    readIntake(tx, projectId),
    readPolicy(tx, projectId),
    cycleId ? tx.get(keys.cycle(projectId, cycleId)) : undefined,
  ]);
  return andThen(change, (item) => applyPromotionRule(item, { rule, cycle, policy }));
}

/** A page of the cycle's items at a time, each in its own transaction, so that a cycle of any size is done. */
export async function passThroughCycle(store: Store, jobId: string, work: JobOf<'cycle'>): Promise<void> {
  const members = partitions.cycleItems(work.projectId, work.cycleId);
  const { rows, last } = await store.list(members, { limit: itemsPerJob, after: work.after });
  const concerned = rows.filter(({ data: { card } }) =>
    work.moveTo ? !isFinal(card) : card.status === 'backlog',
  );
  await pMap(concerned, ({ data }) => transact(store, (tx) => followCycle(tx, data.itemId, work)), {
    concurrency: 5,
  });

  // Replace this job with the next page's in one transaction, so that a repeat does not start a second pass.
  await transact(store, async (tx) => {
    if (!last || !(await tx.get(keys.job(jobId)))) return;
    tx.remove(keys.job(jobId));
    addJob(tx, { ...work, after: last });
  });
}

async function followCycle(
  tx: Transaction,
  itemId: string,
  { projectId, cycleId, moveTo }: JobOf<'cycle'>,
): Promise<void> {
  const item = await tx.require(keys.item(itemId));
  if (item.cycleId !== cycleId || isFinal(item)) return;
  if (moveTo) {
    const [from, to] = await Promise.all([cycleId, moveTo].map((id) => tx.get(keys.cycle(projectId, id))));
    // A cycle that has been reopened keeps the items that it still has.
    if (from?.status !== 'completed' || !to) return;
    tx.hold(keys.cycle(projectId, moveTo));
  }
  const change = await withPromotion(tx, {
    action: moveTo ? 'carry_over' : 'promote',
    ...triage(item, { cycleId: moveTo }),
  });
  if (change.events.length > 0) await recordChange(tx, item, change, system);
}
