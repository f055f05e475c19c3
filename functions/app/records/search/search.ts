import type { Status } from '../../../contract/items.ts';
import { limits } from '../../../contract/limits.ts';
import type { ItemFilters, ItemOrder } from '../../../contract/lists.ts';
import type { Instant, Page, PageQuery } from '../../../contract/primitives.ts';
import { tidy } from '../../../domain/basics/values/reading.ts';
import { actorOf } from '../../../domain/directory/principal.ts';
import { summaryOfItem } from '../../../domain/engine/view.ts';
import type { Situation } from '../../../domain/items/guards.ts';
import { seesAllItems } from '../../../domain/items/guards.ts';
import type { Item } from '../../../domain/items/item.ts';
import type { Card } from '../../../domain/records/search/card.ts';
import { cardOf } from '../../../domain/records/search/card.ts';
import type { Figures } from '../../../domain/records/search/counters.ts';
import { countByStatus, sumOf } from '../../../domain/records/search/counters.ts';
import { detailsOf } from '../../../domain/records/search/details.ts';
import type { CardTest } from '../../../domain/records/search/filters.ts';
import { cardTestOf, isInView, statusesIn } from '../../../domain/records/search/filters.ts';
import { isCallersTurn } from '../../../domain/records/search/tasks.ts';
import type { Call, Operation, Reader } from '../../basics/call.ts';
import type { Key } from '../../basics/ports/store.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { cursorOf, positionOf, readAll } from '../../basics/storage/paging.ts';
import { enterProject } from '../../directory/project-access.ts';
import { readPolicy } from '../../directory/project-policy.ts';
import { callerMayRead } from '../../items/situation.ts';
import { scanByDue } from './due-order.ts';
import { markPassedDeadlines, type Reach, readableItems, scanCards } from './scanning.ts';
import type { View } from './sources.ts';
import { sourcesFor } from './sources.ts';

export async function openView(call: Reader, projectId: string): Promise<View> {
  const principal = await enterProject(call, projectId);
  await markPassedDeadlines(call.tx, projectId);
  const mayRead = (itemId: string) => callerMayRead(call, { projectId, itemId });
  return { principal, projectId, policy: await readPolicy(call.tx, projectId), mayRead };
}

export const listItems: Operation<'listItems'> = async (call, { params: { projectId }, query }) => {
  const { limit, cursor, totals, order, details, ...filters } = query;
  const view = await openView(call, projectId);
  const { entries: items, nextCursor } = await findItems(call, view, filters, { limit, cursor }, order);
  const entries = items.map((item) => ({
    ...summaryOfItem(item),
    details: details === 'true' ? detailsOf(item, view.policy, call.tx.now) : undefined,
  }));
  const page = { entries, nextCursor };
  if ((totals ?? String(cursor === undefined)) === 'false') return page;

  const isWholeList = !cursor && !nextCursor && !filters.status;
  const { counts, isExact } = isWholeList
    ? { counts: countsOf(items), isExact: true }
    : await countItems(call, view, filters);
  const total = statusesIn(filters.status).reduce((sum, status) => sum + (counts[status] ?? 0), 0);
  return { ...page, total, counts, isExact };
};

export async function findItems(
  call: Reader,
  view: View,
  filters: ItemFilters,
  { limit, cursor }: PageQuery,
  order?: ItemOrder,
): Promise<Page<Item>> {
  const reach = { limit, after: positionOf(cursor) };
  const { itemIds, last } = await findItemIds(call, view, filters, reach, order);
  return { entries: await readFound(call, view, filters, itemIds), nextCursor: cursorOf(last) };
}

/** Candidates only: `readFound` decides which of them the caller gets. */
export async function findItemIds(
  { tx }: Reader,
  view: View,
  filters: ItemFilters,
  reach: Reach,
  order?: ItemOrder,
): Promise<{ itemIds: string[]; last?: string }> {
  const test = testOf(view, filters, tx.now);
  const key = keyNamedBy(view.projectId, filters);
  if (key) {
    const found = await tx.get(key);
    return { itemIds: found ? [found.itemId] : [] };
  }
  const { cards, last } =
    order === 'due'
      ? await scanByDue(tx, { view, filters, test }, reach)
      : await scanCards(tx, sourcesFor(view, filters, tx.now), test, reach);
  return { itemIds: cards.map(({ itemId }) => itemId), last };
}

export function readFound(
  call: Reader,
  view: View,
  filters: ItemFilters,
  itemIds: string[],
): Promise<Item[]> {
  const test = testOf(view, filters, call.tx.now);
  const isWanted = (situation: Situation) =>
    test(cardOf(situation.item)) && (filters.awaitingMe !== 'true' || isCallersTurn(situation));
  return readableItems(call, itemIds, isWanted);
}

/** The matching cards, up to `limits.countedRows`, and whether that is all of them. */
export async function findCards(
  { tx }: Call,
  view: View,
  filters: ItemFilters,
): Promise<{ cards: Card[]; isExact: boolean }> {
  const sources = sourcesFor(view, filters, tx.now);
  const { cards, last } = await scanCards(tx, sources, testOf(view, filters, tx.now), {
    limit: limits.countedRows,
  });
  return { cards, isExact: last === undefined };
}

async function countItems(
  call: Call,
  view: View,
  { status: _, ...filters }: ItemFilters,
): Promise<{ counts: Figures; isExact: boolean }> {
  if (keyNamedBy(view.projectId, filters)) {
    return { counts: countsOf((await findItems(call, view, filters, { limit: 1 })).entries), isExact: true };
  }
  const isCounted = Object.keys(filters).every((name) =>
    ['queue', 'department', 'type', 'priority'].includes(name),
  );
  if (isCounted && seesAllItems(view.principal, view.projectId)) {
    const counters = await readAll(call.tx.store, partitions.counts(view.projectId));
    return {
      counts: countByStatus(
        counters.filter(({ queue }) => isInView(queue, filters, view.policy)),
        filters,
      ),
      isExact: true,
    };
  }
  const { cards, isExact } = await findCards(call, view, filters);
  return { counts: countsOf(cards), isExact };
}

function countsOf(items: { status: Status }[]): Figures {
  return sumOf(items.map(({ status }) => ({ [status]: 1 })));
}

function testOf({ principal, policy }: View, filters: ItemFilters, now: Instant): CardTest {
  const passes = cardTestOf(filters, policy, now);
  const statuses = statusesIn(filters.status);
  const isMine = (card: Card) =>
    filters.mine !== 'true' || [card.requesterId, card.successorId].includes(actorOf(principal).id);
  return (card) => statuses.includes(card.status) && isMine(card) && passes(card);
}

/** A reference or a number leads straight to its item. */
function keyNamedBy(
  projectId: string,
  { externalRef, number }: ItemFilters,
): Key<{ itemId: string }> | undefined {
  if (externalRef) return keys.externalRef(projectId, externalRef);
  return number ? keys.numbered(projectId, tidy(number).toUpperCase() || number) : undefined;
}
