import type { Actor } from '../../contract/primitives.ts';
import type { ItemEvent } from '../../domain/items/events.ts';
import type { Item } from '../../domain/items/item.ts';
import { isFinal } from '../../domain/items/item.ts';
import { cardOf, duePositionOf, isSameCard } from '../../domain/records/search/card.ts';
import type { Task } from '../../domain/records/search/tasks.ts';
import { tasksOf } from '../../domain/records/search/tasks.ts';
import { addJob } from '../basics/jobs.ts';
import type { Key, Partition } from '../basics/ports/store.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Listed, ListedByDue } from '../basics/storage/row-contents.ts';
import type { Transaction } from '../basics/storage/transaction.ts';

/**
 * The id of the actor, if acting adds the item to their list. Not the requester, who already has it in their list of
 * requests.
 */
export function partyIdOf({ requestedBy }: Item, actor: Actor): string | undefined {
  return actor.kind === 'system' || actor.kind === 'signer' || actor.id === requestedBy.id
    ? undefined
    : actor.id;
}

/**
 * Each absentee takes a write in the transaction. More than one occurs only when an old item's whole history is listed.
 */
const mostAbsentees = 30;

/** Adds the item to the list of each person that a delegate or a substitute acted for, which lets them read it. */
export function listForAbsentees(tx: Transaction, item: Item, events: ItemEvent[]): void {
  const named = events.flatMap((event) => ('onBehalfOf' in event && event.onBehalfOf?.id) || []);
  const partyIds = [...new Set(named)].slice(-mostAbsentees);
  for (const id of partyIds)
    tx.overwrite(keyIn(partitions.itemsOfParty(item.projectId, id), item.id), {
      itemId: item.id,
      card: cardOf(item),
    });
  if (partyIds.length > 0) addJob(tx, { kind: 'count', itemId: item.id, partyIds });
}

/**
 * Updates the item's list rows. The projector updates the lists of those who acted earlier, so that a command's cost
 * does not grow.
 */
export function updateLists(tx: Transaction, before: Item | undefined, after: Item, actor: Actor): void {
  const row = { itemId: after.id, card: cardOf(after) };
  const [was, is] = [before ? listsOf(before) : [], listsOf(after)];
  if (!isSameCard(before && cardOf(before), row.card)) {
    for (const list of was) tx.remove(keyIn(list, after.id));
    // For a list that the item stays in, this write replaces the removal above.
    for (const list of is) tx.overwrite(keyIn(list, after.id), row);
  }
  const partyId = partyIdOf(after, actor);
  if (partyId) tx.overwrite(keyIn(partitions.itemsOfParty(after.projectId, partyId), after.id), row);
  updateInboxes(tx, before, after);
  updateDueRow(tx, before, after);
}

/** The item's row in the list by due time, if its due time still counts. */
export function dueRowOf(item: Item): { key: Key<ListedByDue>; row: ListedByDue } | undefined {
  const position = duePositionOf(cardOf(item));
  if (!position) return undefined;
  const key = keyIn(partitions.itemsByDue(item.projectId), position);
  return { key, row: { itemId: item.id, queue: item.queue } };
}

function updateDueRow(tx: Transaction, before: Item | undefined, after: Item): void {
  const [was, is] = [before && dueRowOf(before), dueRowOf(after)];
  if (JSON.stringify(was) === JSON.stringify(is)) return;
  if (was) tx.remove(was.key);
  if (is) tx.overwrite(is.key, is.row);
}

export function listsOf(item: Item): Partition<Listed>[] {
  const { projectId, queue, cycleId, requestedBy, filedBy } = item;
  return [
    partitions.allItems(projectId),
    partitions.requestsOf(projectId, requestedBy.id),
    ...(item.successor ? [partitions.requestsOf(projectId, item.successor.id)] : []),
    ...(filedBy.id === requestedBy.id ? [] : [partitions.itemsOfParty(projectId, filedBy.id)]),
    ...(queue ? [partitions.queue(projectId, queue)] : []),
    ...(cycleId ? [partitions.cycleItems(projectId, cycleId)] : []),
    ...(isFinal(item) ? [] : [partitions.openItems(projectId)]),
  ];
}

/** Writes only the difference. */
function updateInboxes(tx: Transaction, before: Item | undefined, after: Item): void {
  const was = before ? tasksOf(before) : [];
  const is = tasksOf(after);
  const textOf = (task: Task) =>
    JSON.stringify({ ...task, card: task.card && { ...task.card, revision: 0 } });
  const missingFrom = (tasks: Task[]) => {
    const texts = new Set(tasks.map(textOf));
    return (task: Task) => !texts.has(textOf(task));
  };
  for (const task of was.filter(missingFrom(is))) tx.remove(keys.task(after.projectId, task));
  for (const task of is.filter(missingFrom(was))) tx.overwrite(keys.task(after.projectId, task), task);
}
