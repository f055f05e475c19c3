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

/** Whose own list an act puts the item in. The requester has a list for their requests. */
export function partyIdOf({ requestedBy }: Item, actor: Actor): string | undefined {
  return actor.kind === 'system' || actor.kind === 'signer' || actor.id === requestedBy.id
    ? undefined
    : actor.id;
}

/** Each is a row in the one transaction. Only the whole history of an old item can name more than one. */
const mostAbsentees = 30;

/** Those in whose name a delegate or a substitute acted read the item as if they had acted themselves. */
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

/** The lists of others who acted earlier are kept up by the projector, so that a command's cost does not grow. */
export function updateLists(tx: Transaction, before: Item | undefined, after: Item, actor: Actor): void {
  const row = { itemId: after.id, card: cardOf(after) };
  const [was, is] = [before ? listsOf(before) : [], listsOf(after)];
  if (!isSameCard(before && cardOf(before), row.card)) {
    for (const list of was) tx.remove(keyIn(list, after.id));
    // A later write to a row replaces an earlier one.
    for (const list of is) tx.overwrite(keyIn(list, after.id), row);
  }
  const partyId = partyIdOf(after, actor);
  if (partyId) tx.overwrite(keyIn(partitions.itemsOfParty(after.projectId, partyId), after.id), row);
  updateInboxes(tx, before, after);
  updateDueRow(tx, before, after);
}

/** An item has one while its due time still counts. */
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
