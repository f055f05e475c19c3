import pMap from 'p-map';
import { addJob } from '../basics/jobs.ts';
import { partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { transact } from '../basics/storage/transaction.ts';
import type { ItemPath } from '../items/situation.ts';

/** For the projector, when an item has ended. Most have no dependents, and so cost no job. */
export async function tellDependents(
  store: Store,
  { projectId, itemId: dependencyId }: ItemPath,
): Promise<void> {
  const dependents = await readAll(store, partitions.dependents(projectId, dependencyId));
  const tell = ({ itemId }: { itemId: string }) =>
    transact(store, async (tx) => addJob(tx, { kind: 'dependency', itemId, dependencyId }));
  await pMap(dependents, tell, { concurrency: 10 });
}
