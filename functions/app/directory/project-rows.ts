import { notFound } from '../../domain/basics/refusal.ts';
import { requireTakesRequests, type StoredProject } from '../../domain/directory/project.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

export async function requireProject(tx: Transaction, projectId: string): Promise<StoredProject> {
  const project = await tx.get(keys.project(projectId));
  if (!project) throw notFound('project');
  return project;
}

export async function hasItems(tx: Transaction, project: StoredProject): Promise<boolean> {
  return (
    project.hasItems ?? (await tx.store.list(partitions.allItems(project.id), { limit: 1 })).rows.length > 0
  );
}

/**
 * Checks that the project takes requests. The first item writes the project's row, so that deleting the project or
 * changing its currency at the same time conflicts.
 */
export async function admitItem(tx: Transaction, projectId: string): Promise<void> {
  const project = await requireProject(tx, projectId);
  requireTakesRequests(project);
  if (project.hasItems) return;
  tx.put(keys.project(projectId), { ...project, hasItems: true });
  await tx.get(keys.policy(projectId));
  tx.hold(keys.policy(projectId));
}

/**
 * Call it when adding a member, group, key or webhook. It rewrites the row of a project that has no items, so that
 * deleting it at the same time conflicts.
 */
export async function keepProject(tx: Transaction, projectId: string): Promise<void> {
  const project = await requireProject(tx, projectId);
  if (!project.hasItems) tx.put(keys.project(projectId), project);
}
