import pMap from 'p-map';
import type { RebuildPhase } from '../../contract/policies.ts';
import { afterPage, everything, type Rebuild, type Scope } from '../../domain/records/rebuild/rebuild.ts';
import type { Card } from '../../domain/records/search/card.ts';
import { addJob } from '../basics/jobs.ts';
import type { Log } from '../basics/ports/background.ts';
import type { Partition } from '../basics/ports/store.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { JobOf } from '../basics/storage/row-contents.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { transact } from '../basics/storage/transaction.ts';
import { saveRebuild } from '../policy/rebuild-start.ts';
import { catchUp } from './catching-up.ts';
import { deriveAgain } from './rebuild-item.ts';

const itemsPerStep = 50;
const failuresShown = 20;

type Entry = { itemId: string; card?: Card };

interface Phase {
  list(projectId: string): Partition<Entry>;
  visit(store: Store, entry: Entry, rebuild: Rebuild, projectId: string): Promise<void>;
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
  // This phase runs last, so that it does not record on each item that a `unique` rule is still waiting for the
  // rebuild.
  unfinished: { list: partitions.openItems, visit: (store, { itemId }) => lookAgain(store, itemId) },
};

/** One page of items, each in transactions of its own. Doing a page twice changes nothing more. */
export async function doRebuildStep(
  { store, log }: { store: Store; log: Log },
  { projectId, step }: JobOf<'rebuild'>,
): Promise<void> {
  const rebuild = (await store.get(keys.rebuild(projectId)))?.data;
  const name = rebuild?.step === step ? rebuild.phases[0] : undefined;
  if (!rebuild || !name) return;
  const failed = partitions.unrebuilt(projectId);
  const { list, visit } = phases[name];
  const { rows, last } = await store.list(list(projectId), { limit: itemsPerStep, after: rebuild.after });

  const attempt = async ({ data: entry }: { data: Entry }) => {
    const { itemId } = entry;
    try {
      await visit(store, entry, rebuild, projectId);
    } catch (error) {
      await transact(store, async (tx) => tx.overwrite(keyIn(failed, itemId), { itemId }));
      log.error('The rebuild could not do this item', { projectId, itemId, phase: name, error });
    }
  };
  await pMap(rows, attempt, { concurrency: 5 });

  const failedItemIds = (await store.list(failed, { limit: failuresShown })).rows.map(({ sk }) => sk);
  await transact(store, async (tx) => {
    // A repeat of this job, or a new policy, may have moved the rebuild on.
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
    if (run?.visit?.openedAt) addJob(tx, { kind: 'review', itemId });
  });
}
