import type { Project } from '../../contract/projects.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import { partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { JobOf } from '../basics/storage/row-contents.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { type Transaction, transact } from '../basics/storage/transaction.ts';
import { readPolicy, readPolicyUnder } from '../directory/project-policy.ts';
import { needOfChange, rebuildForPolicy } from './rebuild-start.ts';

/** Call it in the transaction that stores the changed project. */
export async function followProjectZone(tx: Transaction, project: Project): Promise<void> {
  const [before, after] = await Promise.all([
    readPolicy(tx, project.id),
    readPolicyUnder(tx, project.id, { project }),
  ]);
  await rebuildIfZoneChanged(tx, project.id, before, after);
}

/** It changes nothing in a project that has a zone of its own, or whose policy has one. */
export async function followDeploymentZone(store: Store, { was }: JobOf<'timeZone'>): Promise<void> {
  for (const { id } of await readAll(store, partitions.projects())) {
    await transact(store, async (tx) => {
      const [before, after] = await Promise.all([
        readPolicyUnder(tx, id, { deploymentZone: was }),
        readPolicy(tx, id),
      ]);
      await rebuildIfZoneChanged(tx, id, before, after);
    });
  }
}

/** The days that search and `unique` rules keep for each item depend on the zone. */
async function rebuildIfZoneChanged(
  tx: Transaction,
  projectId: string,
  before: Policy,
  after: Policy,
): Promise<void> {
  if (before.timezone === after.timezone) return;
  await rebuildForPolicy(tx, projectId, await needOfChange(tx, projectId, { before, after }));
}
