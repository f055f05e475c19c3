import type { Holding } from '../../contract/directory.ts';
import { invalidField } from '../../domain/basics/refusal.ts';
import { hasPosition, type ReportingLines } from '../../domain/directory/reporting-lines.ts';
import { Conflict } from '../basics/ports/store.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

export async function readLines(tx: Transaction): Promise<ReportingLines> {
  return (await tx.get(keys.reportingLines())) ?? [];
}

/**
 * Checks that the positions exist. It writes the row of each newly held one, so that deleting or archiving it at the
 * same time conflicts.
 */
export async function fillPositions(
  tx: Transaction,
  holdings: Holding[] = [],
  held: Holding[] = [],
): Promise<void> {
  const rows = await Promise.all(holdings.map(({ positionId }) => tx.get(keys.position(positionId))));
  for (const [index, position] of rows.entries()) {
    if (!position || position.archivedAt)
      throw invalidField(`positions[${index}].positionId`, 'unknown_reference', 'There is no such position');
    if (!held.some(({ positionId }) => positionId === position.id))
      tx.put(keys.position(position.id), { ...position, isNeverHeld: undefined });
  }
}

/**
 * Call it when something starts to name these positions. If one could still be deleted, it rewrites the reporting
 * lines, so that a deletion at the same time conflicts.
 */
export async function keepPositions(tx: Transaction, positionIds: string[]): Promise<void> {
  const rows = await Promise.all([...new Set(positionIds)].map((id) => tx.get(keys.position(id))));
  const deletable = rows.flatMap((row) => (row?.isNeverHeld && !row.archivedAt ? [row.id] : []));
  if (deletable.length === 0) return;
  const lines = await readLines(tx);
  if (!deletable.every((id) => hasPosition(lines, id)))
    throw new Conflict('A position changed as it was read.');
  tx.put(keys.reportingLines(), lines);
}
