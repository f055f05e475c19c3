import pMap from 'p-map';
import { limits } from '../../../contract/limits.ts';
import { isLate } from '../../../domain/approval/deadlines.ts';
import { mayRead } from '../../../domain/approval/visibility.ts';
import type { Situation } from '../../../domain/items/guards.ts';
import type { Item } from '../../../domain/items/item.ts';
import type { Card } from '../../../domain/records/search/card.ts';
import { cardOf, isPast } from '../../../domain/records/search/card.ts';
import type { CardTest } from '../../../domain/records/search/filters.ts';
import type { Task } from '../../../domain/records/search/tasks.ts';
import type { Reader } from '../../basics/call.ts';
import type { Rows } from '../../basics/ports/store.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { walkTogether } from '../../basics/storage/merging.ts';
import type { Deadline, Listed } from '../../basics/storage/row-contents.ts';
import { Transaction } from '../../basics/storage/transaction.ts';
import { situationOf, withPast } from '../../items/situation.ts';
import type { Source } from './sources.ts';

export interface Reach {
  limit: number;
  after?: string;
  descending?: boolean;
  /** How many rows to look at before giving up. */
  mostRows?: number;
}

export interface Scan {
  cards: Card[];
  /** Where to go on from, if there may be more. */
  last?: string;
}

/** The first cards that pass the test. However long the lists are, it looks at a bounded number of rows. */
export async function scanCards(
  tx: Transaction,
  sources: Source[],
  test: CardTest,
  { limit, after, descending = true, mostRows = limits.scannedRows }: Reach,
): Promise<Scan> {
  const walk = walkTogether(
    tx.store,
    sources.map(({ list }) => list),
    { after, descending, firstRead: limit + 1 },
  );
  const cards: Card[] = [];
  let scanned = 0;
  let last: string | undefined;
  for await (const { sk, card, isWanted, cost } of judged(tx, walk, sources, test)) {
    scanned += cost;
    if ((isWanted && cards.length === limit) || scanned > mostRows) return { cards, last };
    if (isWanted) cards.push(card);
    last = sk;
  }
  return { cards };
}

export const confirmedAtOnce = 50;
/** Reading an item takes about as long as looking at this many cards. */
export const costOfConfirming = 3;

/**
 * Gives each card in order, with whether it is wanted. Cards that need their item read to decide are checked in
 * batches.
 */
async function* judged(
  tx: Transaction,
  walk: ReturnType<typeof walkTogether<Listed | Task>>,
  sources: Source[],
  test: CardTest,
) {
  const batch: { sk: string; card: Card; admitting: Source[] }[] = [];
  const isDoubtful = (admitting: Source[]) =>
    admitting.length > 0 && admitting.every(({ confirm }) => confirm);
  const settle = () =>
    Promise.all(
      batch
        .splice(0)
        .map(async ({ sk, card, admitting }) =>
          isDoubtful(admitting)
            ? { sk, card, isWanted: await admitting[0]?.confirm?.(sk), cost: costOfConfirming }
            : { sk, card, isWanted: admitting.length > 0, cost: 1 },
        ),
    );
  for await (const { sk, rows } of walk) {
    const copies = rows
      .flatMap(({ data }) => data.card ?? [])
      .sort((one, other) => other.revision - one.revision);
    const card = copies[0] ?? cardOf(await tx.require(keys.item(sk)));
    const admitting = test(card)
      ? rows.flatMap(({ list, data }) => (sources[list]?.admits(data, card) ? sources[list] : []))
      : [];
    const mayWait = batch.length > 0 || isDoubtful(admitting);
    batch.push({ sk, card, admitting });
    if (!mayWait || batch.length === confirmedAtOnce) yield* await settle();
  }
  yield* await settle();
}

export async function readableItems(
  call: Reader,
  itemIds: string[],
  test: (situation: Situation) => boolean,
): Promise<Item[]> {
  return (await readableSituations(call, itemIds)).filter(test).map(({ item }) => item);
}

/**
 * List rows grant no access. So this reads each item, brings it up to date, and keeps those that the caller may read.
 */
export async function readableSituations(call: Reader, itemIds: string[]): Promise<Situation[]> {
  const { tx } = call;
  const read = async (itemId: string) => {
    let item = await tx.require(keys.item(itemId));
    if (isLate(item, tx.now)) {
      await tx.store.itemHooks.catchUp(tx.store, itemId);
      item = await new Transaction(tx.store).require(keys.item(itemId));
    }
    const situation = await situationOf(call, item);
    const isReadable = mayRead(situation) || mayRead(await withPast(tx, situation));
    return isReadable ? [situation] : [];
  };
  return (await pMap(itemIds, read, { concurrency: 50 })).flat();
}

const marksPerRequest = 25;

/**
 * Records passed deadlines before inboxes are read, since escalation puts an item in new inboxes. The sweep does any
 * beyond `marksPerRequest`.
 */
export async function markPassedDeadlines(tx: Transaction, projectId: string): Promise<void> {
  const { rows } = await passedDeadlines(tx, projectId, marksPerRequest);
  const isNews = ({ card: { stage }, at }: Deadline) =>
    [stage?.dueAt, stage?.escalatesAt].some((deadline) => isPast(deadline, tx.now) && !isPast(deadline, at));
  await Promise.all(
    rows
      .filter(({ data }) => isNews(data))
      .map(({ data }) => tx.store.itemHooks.catchUp(tx.store, data.card.itemId)),
  );
}

export function passedDeadlines(tx: Transaction, projectId: string, limit: number): Promise<Rows<Deadline>> {
  return tx.store.list(partitions.deadlines(projectId), { limit, after: `${tx.now}~`, descending: true });
}
