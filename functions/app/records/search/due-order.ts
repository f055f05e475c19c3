import { limits } from '../../../contract/limits.ts';
import type { ItemFilters } from '../../../contract/lists.ts';
import { actorOf } from '../../../domain/directory/principal.ts';
import { seesAllItems } from '../../../domain/items/guards.ts';
import { type Item, isFinal } from '../../../domain/items/item.ts';
import { type Card, cardOf, duePositionOf } from '../../../domain/records/search/card.ts';
import { type CardTest, isInView, statusesIn } from '../../../domain/records/search/filters.ts';
import { type Task, tasksOf } from '../../../domain/records/search/tasks.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import { walkTogether } from '../../basics/storage/merging.ts';
import type { Listed } from '../../basics/storage/row-contents.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { listsOf } from '../../items/list-rows.ts';
import { confirmedAtOnce, costOfConfirming, type Reach, type Scan, scanCards } from './scanning.ts';
import { type Source, sourcesFor, type View } from './sources.ts';

interface Search {
  view: View;
  filters: ItemFilters;
  test: CardTest;
}

/**
 * Soonest first, then the cards with no due time, newest first. A cursor has a `#` only while it is among the cards
 * with a due time.
 */
export async function scanByDue(tx: Transaction, search: Search, { limit, after }: Reach): Promise<Scan> {
  const { view, filters, test } = search;
  const undated = (reach: Reach) =>
    scanCards(tx, sourcesFor(view, filters, tx.now), (card) => !card.dueAt && test(card), reach);
  if (after && !after.includes('#')) return undated({ limit, after });

  const dated =
    (await sortOwnLists(tx, search, { limit, after })) ?? (await walkDueList(tx, search, { limit, after }));
  if (dated.last) return dated;
  const room = limit - dated.cards.length;
  const rest = await undated({ limit: Math.max(room, 1) });
  if (room > 0) return { cards: [...dated.cards, ...rest.cards], last: rest.last };
  return pageOf(dated.cards, limit, rest.cards.length > 0 || rest.last !== undefined);
}

function pageOf(cards: Card[], limit: number, hasMore = cards.length > limit): Scan {
  const shown = cards.slice(0, limit);
  const last = shown.at(-1);
  return { cards: shown, last: hasMore && last ? duePositionOf(last) : undefined };
}

/** Gives nothing where the caller's lists are too long to read whole. */
async function sortOwnLists(
  tx: Transaction,
  { view, filters, test }: Search,
  { limit, after = '' }: Reach,
): Promise<Scan | undefined> {
  const unfinished = statusesIn(filters.status).filter((status) => !isFinal({ status }));
  if (unfinished.length === 0) return { cards: [] };
  const positionOf = (card: Card) => duePositionOf(card) ?? '';
  // Callers who see all items may sort more rows before falling back to the project's list by due time.
  const mostRows = seesAllItems(view.principal, view.projectId) ? limits.countedRows : limits.scannedRows;
  const { cards, last } = await scanCards(
    tx,
    sourcesFor(view, { ...filters, status: unfinished.join() }, tx.now),
    (card) => positionOf(card) > after && test(card),
    { limit: mostRows, mostRows },
  );
  if (last) return undefined;
  return pageOf(
    cards.sort((one, other) => (positionOf(one) < positionOf(other) ? -1 : 1)),
    limit,
  );
}

/** The list holds the whole project's items, so each is read to see whether it is in one of the caller's lists. */
async function walkDueList(tx: Transaction, search: Search, { limit, after }: Reach): Promise<Scan> {
  const { view, filters, test } = search;
  const sources = sourcesFor(view, filters, tx.now);
  const cards: Card[] = [];
  const batch: string[] = [];
  async function settle() {
    const judge = async (itemId: string) => {
      const item = await tx.require(keys.item(itemId));
      const card = cardOf(item);
      return card.dueAt && test(card) && (await isListedIn(tx, view, sources, item)) ? [card] : [];
    };
    cards.push(...(await Promise.all(batch.splice(0).map(judge))).flat());
  }

  const range = { after, descending: false, firstRead: limit + 1 };
  let scanned = 0;
  for await (const { sk, rows } of walkTogether(tx.store, [partitions.itemsByDue(view.projectId)], range)) {
    const candidates = rows.filter(({ data }) => isInView(data.queue, filters, view.policy));
    batch.push(...candidates.map(({ data }) => data.itemId));
    scanned += candidates.length > 0 ? costOfConfirming : 1;
    const isSpent = scanned >= limits.scannedRows;
    if (isSpent || batch.length === confirmedAtOnce) await settle();
    if (cards.length > limit) break;
    if (isSpent) return { cards, last: sk };
  }
  await settle();
  return pageOf(cards, limit);
}

/**
 * Whether the item is in one of the caller's lists. That is worked out from the item, except for the list of items that
 * they acted on, which is read.
 */
async function isListedIn(tx: Transaction, view: View, sources: Source[], item: Item): Promise<boolean> {
  const { id: itemId, projectId } = item;
  const card = cardOf(item);
  const rows = new Map<string, Listed | Task>([
    ...listsOf(item).map(({ pk }) => [pk, { itemId, card }] as const),
    ...tasksOf(item).map((task) => [keys.task(projectId, task).pk, task] as const),
  ]);
  const acted = keyIn(partitions.itemsOfParty(projectId, actorOf(view.principal).id), itemId);
  for (const { list, admits, confirm } of sources) {
    const row = rows.get(list.pk) ?? (list.pk === acted.pk ? await tx.get(acted) : undefined);
    if (row && admits(row, card) && (!confirm || (await confirm(itemId)))) return true;
  }
  return false;
}
