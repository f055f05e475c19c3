import { exportLimits } from '../../contract/limits.ts';
import {
  beginTry,
  type Export,
  type ExportPart,
  type Failure,
  failTry,
  isLive,
  nextStep,
} from '../../domain/exports/export.ts';
import { cardTestOf, statusesIn } from '../../domain/lists/filters.ts';
import { BrokenLink } from '../../evidence/broken-link.ts';
import { addDuty } from '../duties/duty.ts';
import type { SealerServices } from '../evidence/sealing.ts';
import { scanCards } from '../lists/scanning.ts';
import { readPolicy } from '../policies/policy-rows.ts';
import { keyIn, keys, partitions } from '../storage/keys.ts';
import type { WorkOf } from '../storage/records.ts';
import { Transaction, transact } from '../storage/transaction.ts';
import { ItemFailure } from './item-files.ts';
import { type Job, writeIndex, writePart } from './writing.ts';

interface Outcome {
  progress: Partial<Export>;
  part?: ExportPart;
}

/**
 * Writes one part, or at last the index, and leaves a duty for the next step. Every try writes files of its own,
 * which count only once the export's row names them, so tries may repeat and overlap.
 */
export async function takeExportStep(services: SealerServices, work: WorkOf<'export'>): Promise<void> {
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
    const job = { services, exported, policy: await readPolicy(new Transaction(store), exported.projectId) };
    const outcome = await (exported.hasAllParts ? finish(job) : addPart(job));
    await update((before, tx) => record(tx, before, outcome));
  } catch (error) {
    const { cause, itemId } = error instanceof ItemFailure ? error : { cause: error, itemId: undefined };
    const failure: Failure = { itemId, message: describe(cause) };
    const after = await update((before) =>
      failTry(before, failure, { isLasting: cause instanceof BrokenLink }),
    );
    if (after?.state === 'building') throw cause;
    log.error('A step of an export failed', { exportId, itemId, error: cause });
  }
}

async function addPart(job: Job): Promise<Outcome> {
  const { services, exported, policy } = job;
  const { projectId, order, after, itemCount, partCount } = exported;
  const tx = new Transaction(services.store);
  const [passes, statuses] = [cardTestOf(order, policy, tx.now), statusesIn(order.status)];
  const { cards, last } = await scanCards(
    tx,
    [{ list: partitions.allItems(projectId), admits: () => true }],
    (card) => statuses.includes(card.status) && passes(card),
    { limit: exportLimits.partItems, mostRows: exportLimits.searchedRows, after, descending: false },
  );
  const [first, ...others] = cards.map(({ itemId }) => itemId);
  if (!first) return { progress: { after: last, hasAllParts: !last } };

  const { part, taken } = await writePart(job, [first, ...others]);
  const reached = taken < cards.length ? cards[taken - 1]?.itemId : last;
  return {
    part,
    progress: {
      after: reached,
      hasAllParts: !reached,
      itemCount: itemCount + taken,
      partCount: partCount + 1,
    },
  };
}

async function finish(job: Job): Promise<Outcome> {
  return { progress: { state: 'ready', index: await writeIndex(job) } };
}

function record(tx: Transaction, before: Export, { progress, part }: Outcome): Export {
  const after = nextStep(before, progress);
  const { id: exportId, partCount, step, expiresAt } = after;
  if (part) tx.put(keyIn(partitions.exportParts(exportId), partCount), part, { discardAt: expiresAt });
  if (after.state === 'building') addDuty(tx, { kind: 'export', exportId, step });
  return after;
}

/** AWS's messages may name the account and its roles, so they stay in the log. */
function describe(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  return '$metadata' in cause ? `AWS answered ${cause.name}. The sealer's log has more.` : cause.message;
}
