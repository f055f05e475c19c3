import pMap from 'p-map';
import type { RebuildPhase } from '../../contract/policies.ts';
import type { Card } from '../../domain/lists/card.ts';
import { afterPage, everything, type Rebuild, type Scope } from '../../domain/rebuild/job.ts';
import { addDuty } from '../duties/duty.ts';
import { catchUp } from '../items/catching-up.ts';
import type { Log } from '../ports/background.ts';
import type { Partition } from '../ports/store.ts';
import { keyIn, keys, partitions } from '../storage/keys.ts';
import type { WorkOf } from '../storage/records.ts';
import type { Store } from '../storage/transaction.ts';
import { transact } from '../storage/transaction.ts';
import { deriveAgain } from './deriving.ts';
import { saveRebuild } from './starting.ts';

const itemsPerStep = 50;
const failuresShown = 20;

type Entry = { itemId: string; card?: Card };

interface Phase {
  list(projectId: string): Partition<Entry>;
  visit(store: Store, entry: Entry, job: Rebuild, projectId: string): Promise<void>;
}

const phases: Record<RebuildPhase, Phase> = {
  items: {
    list: partitions.allItems,
    async visit(store, { itemId, card }, { scope, gaps }) {
      if (isInScope(scope, card)) await deriveAgain(store, itemId, scope.parts, gaps);
    },
  },
  failed: {
    list: partitions.unrebuilt,
    async visit(store, { itemId }, { gaps }, projectId) {
      await deriveAgain(store, itemId, everything.parts, gaps);
      await lookAgain(store, itemId);
      await transact(store, async (tx) => tx.remove(keyIn(partitions.unrebuilt(projectId), itemId)));
    },
  },
  // Last, so that no item records a `unique` rule's wait unless someone opens it meanwhile.
  unfinished: { list: partitions.openItems, visit: (store, { itemId }) => lookAgain(store, itemId) },
};

/** One page of items, each in transactions of its own. Doing a page twice changes nothing more. */
export async function doRebuildStep(
  { store, log }: { store: Store; log: Log },
  { projectId, step }: WorkOf<'rebuild'>,
): Promise<void> {
  const job = (await store.get(keys.rebuild(projectId)))?.data;
  const name = job?.step === step ? job.phases[0] : undefined;
  if (!job || !name) return;
  const failed = partitions.unrebuilt(projectId);
  const { list, visit } = phases[name];
  const { rows, last } = await store.list(list(projectId), { limit: itemsPerStep, after: job.after });

  const attempt = async ({ data: entry }: { data: Entry }) => {
    const { itemId } = entry;
    try {
      await visit(store, entry, job, projectId);
    } catch (error) {
      await transact(store, async (tx) => tx.overwrite(keyIn(failed, itemId), { itemId }));
      log.error('The rebuild could not do this item', { projectId, itemId, phase: name, error });
    }
  };
  await pMap(rows, attempt, { concurrency: 5 });

  const failedItemIds = (await store.list(failed, { limit: failuresShown })).rows.map(({ sk }) => sk);
  await transact(store, async (tx) => {
    // A repeat of this duty, or a new policy, may have moved the job on.
    const current = await tx.require(keys.rebuild(projectId));
    if (current.step !== step) return;
    saveRebuild(tx, projectId, afterPage(current, { count: rows.length, last, failedItemIds }, tx.now));
  });
}

function isInScope({ queues }: Scope, card: Card | undefined): boolean {
  return !queues || queues.includes(card?.queue ?? '');
}

/** Records what the new rules say of the item, and has its step checked for people who can act. */
async function lookAgain(store: Store, itemId: string): Promise<void> {
  await catchUp(store, itemId);
  await transact(store, async (tx) => {
    const { run } = await tx.require(keys.item(itemId));
    if (run?.visit?.openedAt) addDuty(tx, { kind: 'review', itemId });
  });
}
