import type { Holding } from '../../contract/directory.ts';
import { invalidField } from '../../domain/basics/refusal.ts';
import { hasPosition, type ReportingLines } from '../../domain/directory/reporting-lines.ts';
import { Conflict } from '../basics/ports/store.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

export async function readLines(tx: Transaction): Promise<ReportingLines> {
  return (await tx.get(keys.reportingLines())) ?? [];
}

/** Each newly held position's row is written, so that the holding cannot pass its deletion or archiving. */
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

/** For whatever newly names positions. If one could be deleted, the lines are rewritten, so that a deletion looks again. */
export async function keepPositions(tx: Transaction, positionIds: string[]): Promise<void> {
  const rows = await Promise.all([...new Set(positionIds)].map((id) => tx.get(keys.position(id))));
  const deletable = rows.flatMap((row) => (row?.isNeverHeld && !row.archivedAt ? [row.id] : []));
  if (deletable.length === 0) return;
  const lines = await readLines(tx);
  if (!deletable.every((id) => hasPosition(lines, id)))
    throw new Conflict('A position changed as it was read.');
  tx.put(keys.reportingLines(), lines);
}
