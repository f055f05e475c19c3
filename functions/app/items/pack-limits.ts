import pMap from 'p-map';
import type { DocumentRef } from '../../contract/documents.ts';
import type { Actor } from '../../contract/primitives.ts';
import type { Change } from '../../domain/items/change.ts';
import type { ItemEvent } from '../../domain/items/events.ts';
import { documentOf, type Item } from '../../domain/items/item.ts';
import {
  requireRoomForVersions,
  requireRoomInHistory,
  versionsNamedIn,
} from '../../domain/items/pack-limits.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Store, Transaction } from '../basics/storage/transaction.ts';

/**
 * The events that can be repeated without limit. A decision, signature, stamp or cancel is never refused for lack of
 * room.
 */
const repeatable: ItemEvent['type'][] = ['item.changed', 'item.commented', 'item.triaged', 'link.resent'];

/** Refuses a change after which the item's pack might be too large to build. It reads only if a version is added. */
export async function requireRoomInPack(
  tx: Transaction,
  before: Item | undefined,
  { item, events }: Change,
  actor?: Actor,
): Promise<void> {
  const isRepeatable = actor?.kind !== 'system' && events.some(({ type }) => repeatable.includes(type));
  if (before && isRepeatable) requireRoomInHistory(before);

  const content = events.filter(({ type }) => type === 'item.filed' || type === 'item.changed');
  const isAdded = ({ documentId, version }: DocumentRef) =>
    !before || documentOf(before, documentId)?.start.version !== version;
  // A subflow's child has only versions that its parent had room for.
  if (item.parent || !versionsNamedIn(content).some(isAdded)) return;
  const earlier = before ? await readEvents(tx.store, before.id) : [];
  requireRoomForVersions(await sizesOf(tx, versionsNamedIn([...earlier, ...content])));
}

/** For versions that are still to be made. `sizes` has the bytes of each. */
export async function requireRoomForMore(tx: Transaction, item: Item, sizes: number[]): Promise<void> {
  const earlier = item.revision > 0 ? await readEvents(tx.store, item.id) : [];
  const held = item.documents.map(({ current }) => current);
  requireRoomForVersions([...(await sizesOf(tx, versionsNamedIn(earlier, held))), ...sizes]);
}

export async function readEvents(store: Store, itemId: string): Promise<ItemEvent[]> {
  return (await readAll(store, partitions.history(itemId))).flatMap(({ entry }) => entry.events);
}

function sizesOf(tx: Transaction, refs: DocumentRef[]): Promise<number[]> {
  const sizeOf = async (ref: DocumentRef) => (await tx.latest(keys.version(ref)))?.file.size ?? 0;
  return pMap(refs, sizeOf, { concurrency: 50 });
}
