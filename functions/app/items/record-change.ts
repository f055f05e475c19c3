import { system } from '../../domain/directory/principal.ts';
import type { ActorWithIssuers } from '../../domain/items/authors.ts';
import type { Change } from '../../domain/items/change.ts';
import type { Item } from '../../domain/items/item.ts';
import { applyChange, type Signals } from '../../domain/items/transition.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { requireRoomInPack } from './pack-limits.ts';

/** The only way that an item is written: with its history record, and each area's reactions to the change. */
export async function recordChange(
  tx: Transaction,
  before: Item | undefined,
  change: Change,
  changedBy: ActorWithIssuers,
  affix?: Signals['affix'],
): Promise<Item> {
  await requireRoomInPack(tx, before, change, changedBy);
  const { item, transition } = await applyChange(before, change, changedBy, tx.now);
  const signals = { ...transition.signals, affix };
  tx.put(keys.item(item.id), item);
  tx.put(keys.transition(item.id, item.revision), { ...transition, signals });
  const party = change.opensNothing ? system : transition.entry.actor;
  for (const react of tx.store.itemHooks.reactions)
    await react(tx, { before, item, change, transition, party });
  return item;
}
