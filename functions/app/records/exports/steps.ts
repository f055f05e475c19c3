import { later } from '../../../domain/basics/time.ts';
import {
  beginTry,
  type Export,
  type ExportPart,
  failTry,
  isLive,
  nextStep,
  partsIdOf,
  restartedProgress,
  withMissing,
} from '../../../domain/records/exports/export.ts';
import { newId } from '../../basics/ids.ts';
import { addJob } from '../../basics/jobs.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import { Transaction, transact } from '../../basics/storage/transaction.ts';
import { readPolicy } from '../../directory/project-policy.ts';
import type { SealerServices } from '../evidence/sealing.ts';
import { describeFault, ItemFailure, isOutage } from './faults.ts';
import { isRebuildingLists } from './rebuilding.ts';
import { type ExportContext, findSelected } from './selection.ts';
import { writeIndex, writePart } from './writing.ts';

interface Outcome {
  progress: Partial<Export>;
  part?: ExportPart;
  /** The next step waits a little. */
  isPaused?: true;
}

/**
 * Writes one part, or at last the index, and leaves a job for the next step. Every try writes files of its own,
 * which count only once the export's row names them, so tries may repeat and overlap.
 */
export async function takeExportStep(services: SealerServices, work: JobOf<'export'>): Promise<void> {
  const { store, log } = services;
  const { exportId, step } = work;
  const update = (change: (exported: Export, tx: Transaction) => Export) =>
    transact(store, async (tx) => {
      const before = await tx.get(keys.export(exportId));
      if (!isLive(before, tx.now) || before.state !== 'building' || before.step !== step) return undefined;
      const after = change(before, tx);
      tx.put(keys.export(exportId), after, { discardAt: after.expiresAt });
      return after;
    });

  const exported = await update(beginTry);
  if (exported?.state !== 'building') return;
  try {
    const outcome = await advance({
      services,
      exported,
      policy: await readPolicy(new Transaction(store), exported.projectId),
      noteStreaming: (streamingId) => update((before) => ({ ...before, streamingId })),
    });
    await update((before, tx) => record(tx, before, outcome));
  } catch (error) {
    const { cause, itemId } = error instanceof ItemFailure ? error : { cause: error, itemId: undefined };
    const failure = { itemId, message: describeFault(cause) };
    const after = await update((before) => failTry(before, failure, { isOutage: isOutage(cause) }));
    if (after?.state === 'building') throw cause;
    log.error('A step of an export failed', { exportId, itemId, error: cause });
  }
}

async function advance(context: ExportContext): Promise<Outcome> {
  const { childIds, hasAllParts } = context.exported;
  if (!childIds) return { progress: restartedProgress(newId('exp')) };
  return hasAllParts ? { progress: { state: 'ready', index: await writeIndex(context) } } : addPart(context);
}

async function addPart(context: ExportContext): Promise<Outcome> {
  const { services, exported } = context;
  const rebuild = await new Transaction(services.store).get(keys.rebuild(exported.projectId));
  if (isRebuildingLists(rebuild)) return { progress: {}, isPaused: true };
  const { itemIds, last } = await findSelected(context);
  const { part, itemCount, missing, selectedIds, childIds } = await writePart(context, itemIds);
  for (const { itemId, code } of missing)
    services.log.error('An export left out an item', { exportId: exported.id, itemId, code });

  const lastTaken = itemIds[itemIds.length - selectedIds.length - 1] ?? exported.after;
  return {
    part,
    progress: {
      after: selectedIds.length > 0 ? lastTaken : (last ?? lastTaken),
      childIds,
      hasAllParts: !last && selectedIds.length + childIds.length === 0,
      itemCount: exported.itemCount + itemCount,
      partCount: exported.partCount + (part ? 1 : 0),
      ...withMissing(exported, missing),
    },
  };
}

function record(tx: Transaction, before: Export, { progress, part, isPaused }: Outcome): Export {
  const after = nextStep(before, progress);
  const { id: exportId, partCount, step, expiresAt: discardAt } = after;
  if (part) tx.put(keyIn(partitions.exportParts(partsIdOf(after)), partCount), part, { discardAt });
  const notBefore = isPaused && later(tx.now, { seconds: 10 });
  if (after.state === 'building') addJob(tx, { kind: 'export', exportId, step }, { notBefore });
  return after;
}
