import pMap from 'p-map';
import type { Instant } from '../../../contract/primitives.ts';
import { withoutRepeats } from '../../../domain/basics/without-repeats.ts';
import { cardOf, isSameCard, nextDeadlineOf } from '../../../domain/records/search/card.ts';
import type { CounterRow } from '../../../domain/records/search/counters.ts';
import { countersOf, negated, sumOf } from '../../../domain/records/search/counters.ts';
import { addJob } from '../../basics/jobs.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import type { Counted } from '../../basics/storage/row-contents.ts';
import type { Store, Transaction } from '../../basics/storage/transaction.ts';
import { transact } from '../../basics/storage/transaction.ts';

/** Brings the counters and earlier parties' lists into line with the item as it is now. A repeat changes nothing. */
export async function recount(store: Store, itemId: string, newPartyIds: string[] = []): Promise<void> {
  const { projectId, card, partyIds } = await transact(store, (tx) =>
    updateCounters(tx, itemId, newPartyIds),
  );
  const refresh = (id: string) =>
    transact(store, async (tx) => {
      const key = keyIn(partitions.itemsOfParty(projectId, id), itemId);
      const listed = (await tx.get(key))?.card;
      if (!listed || listed.revision > card.revision || isSameCard(listed, card)) return;
      // A rebuild changes a card without a new revision, so when the revisions are equal, take the card from the item.
      const isRebuilt = listed.revision === card.revision;
      tx.put(key, { itemId, card: isRebuilt ? cardOf(await tx.require(keys.item(itemId))) : card });
    });
  await pMap(partyIds, refresh, { concurrency: 10 });
}

async function updateCounters(
  tx: Transaction,
  itemId: string,
  newPartyIds: string[],
): Promise<Counted & { projectId: string }> {
  // In this order, so that the item is never older than what was counted of it.
  const was = await tx.get(keys.counted(itemId));
  const item = await tx.require(keys.item(itemId));
  const { projectId } = item;
  const partyIds = [...new Set([...(was?.partyIds ?? []), ...newPartyIds])];
  const is = { card: cardOf(item), at: tx.now, partyIds };
  const [oldDeadline, deadline] = [was, is].map(
    (counted) => counted && nextDeadlineOf(counted.card, counted.at),
  );
  const isSame = isSameCard(was?.card, is.card) && oldDeadline === deadline;
  if (isSame && partyIds.length === was?.partyIds.length) return { ...is, projectId };

  tx.put(keys.counted(itemId), is);
  await addCounters(tx, projectId, [
    ...countersOf(is.card, is.at),
    ...negated(was ? countersOf(was.card, was.at) : []),
  ]);
  const deadlineKey = (at: Instant) => keyIn(partitions.deadlines(projectId), `${at}#${itemId}`);
  if (oldDeadline) tx.remove(deadlineKey(oldDeadline));
  if (deadline) tx.overwrite(deadlineKey(deadline), { card: is.card, at: is.at });
  if (deadline && deadline !== oldDeadline) addJob(tx, { kind: 'count', itemId }, { notBefore: deadline });
  return { ...is, projectId };
}

async function addCounters(tx: Transaction, projectId: string, counters: CounterRow[]): Promise<void> {
  const places = withoutRepeats(counters.map(({ queue, day }) => ({ queue, day })));
  await Promise.all(
    places.map(async ({ queue, day }) => {
      const added = sumOf(
        counters
          .filter((counter) => counter.queue === queue && counter.day === day)
          .map(({ figures }) => figures),
      );
      if (Object.keys(added).length === 0) return;
      const key = day
        ? keyIn(partitions.approvalTimes(projectId), `${day}#${queue ?? ''}`)
        : keyIn(partitions.counts(projectId), `#${queue ?? ''}`);
      tx.put(key, { queue, day, figures: sumOf([(await tx.get(key))?.figures ?? {}, added]) });
    }),
  );
}
