import pMap from 'p-map';
import { addDuty } from '../duties/duty.ts';
import type { ItemPath } from '../items/situation.ts';
import { partitions } from '../storage/keys.ts';
import { readAll } from '../storage/paging.ts';
import type { Store } from '../storage/transaction.ts';
import { transact } from '../storage/transaction.ts';

/** For the projector, when an item has ended. Most have no dependents, and so cost no duty. */
export async function tellDependents(
  store: Store,
  { projectId, itemId: dependencyId }: ItemPath,
): Promise<void> {
  const dependents = await readAll(store, partitions.dependents(projectId, dependencyId));
  const tell = ({ itemId }: { itemId: string }) =>
    transact(store, async (tx) => addDuty(tx, { kind: 'dependency', itemId, dependencyId }));
  await pMap(dependents, tell, { concurrency: 10 });
}
