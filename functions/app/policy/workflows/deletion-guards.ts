import type { Definition } from '../../../contract/definitions.ts';
import { positionsInItem, positionsInSteps } from '../../../domain/directory/position.ts';
import type { Item } from '../../../domain/items/item.ts';
import { definitionsPinnedBy } from '../../../domain/policy/workflows/stored.ts';
import { subflowIdsOf } from '../../../domain/policy/workflows/subflows.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { keepPositions } from '../../directory/positions.ts';

// Marks the subflows and positions that a workflow names as in use, so that deleting one fails, even at the same
// moment.

export async function keepNamedByDefinition(tx: Transaction, definition: Definition): Promise<void> {
  await Promise.all([
    markUsed(tx, definition.projectId, subflowIdsOf(definition)),
    keepPositions(tx, positionsInSteps(definition.steps)),
  ]);
}

/** The same for what an item's change newly names. It reads nothing if there is none, as with most approvals. */
export async function keepNamedByItem(tx: Transaction, before: Item, after: Item): Promise<void> {
  const added = (idsIn: (item: Item) => string[]) => {
    const known = new Set(idsIn(before));
    return idsIn(after).filter((id) => !known.has(id));
  };
  await Promise.all([
    markUsed(
      tx,
      after.projectId,
      added((item) => definitionsPinnedBy(item).map(({ id }) => id)),
    ),
    keepPositions(tx, added(positionsInItem)),
  ]);
}

async function markUsed(tx: Transaction, projectId: string, definitionIds: string[]): Promise<void> {
  for (const id of definitionIds) {
    const definition = await tx.get(keys.definition(projectId, id));
    if (definition?.isUnused) tx.put(keys.definition(projectId, id), { ...definition, isUnused: undefined });
  }
}
