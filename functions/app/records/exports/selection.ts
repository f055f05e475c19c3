import { exportLimits } from '../../../contract/limits.ts';
import type { Item } from '../../../domain/items/item.ts';
import type { Policy } from '../../../domain/policy/policy.ts';
import type { Export } from '../../../domain/records/exports/export.ts';
import { cardOf } from '../../../domain/records/search/card.ts';
import { type CardTest, cardTestOf, statusesIn } from '../../../domain/records/search/filters.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { readEvents } from '../../items/pack-limits.ts';
import type { SealerServices } from '../evidence/sealing.ts';
import { scanCards } from '../search/scanning.ts';

export interface ExportContext {
  services: SealerServices;
  exported: Export;
  policy: Policy;
  /** Called before a large pack is streamed, so that if this try is cut off, the next knows which item it was on. */
  noteStreaming(itemId: string): Promise<unknown>;
}

/** The next items that the order's filters select. `last` is where to go on from, if there may be more. */
export async function findSelected(context: ExportContext): Promise<{ itemIds: string[]; last?: string }> {
  const { projectId, after } = context.exported;
  const tx = new Transaction(context.services.store);
  const { cards, last } = await scanCards(
    tx,
    [{ list: partitions.allItems(projectId), admits: () => true }],
    selectionOf(context, tx),
    { limit: exportLimits.partItems, mostRows: exportLimits.searchedRows, after, descending: false },
  );
  return { itemIds: cards.map(({ itemId }) => itemId), last };
}

/**
 * Whether the filters select one of the item's ancestors. A subflow's child is exported with its parent, and not a
 * second time.
 */
export async function comesWithAncestor(context: ExportContext, { parent }: Item): Promise<boolean> {
  if (!parent) return false;
  const tx = new Transaction(context.services.store);
  const ancestor = await tx.require(keys.item(parent.itemId));
  return selectionOf(context, tx)(cardOf(ancestor)) || comesWithAncestor(context, ancestor);
}

/** The subflow children of every round, from the history. The item itself names only those of its last round. */
export async function childIdsOf({ services }: ExportContext, { id, run }: Item): Promise<string[]> {
  const events = run ? await readEvents(services.store, id) : [];
  return events.flatMap((event) => (event.type === 'subflow.started' ? event.childId : []));
}

function selectionOf({ exported: { order }, policy }: ExportContext, { now }: Transaction): CardTest {
  const [passes, statuses] = [cardTestOf(order, policy, now), statusesIn(order.status)];
  return (card) => statuses.includes(card.status) && passes(card);
}
