import type { Item as ItemView } from '../../contract/items.ts';
import { readersOf } from '../../domain/approval/queue-readers.ts';
import { mayRead, takesPart } from '../../domain/approval/visibility.ts';
import { notFound, Refusal } from '../../domain/basics/refusal.ts';
import type { Person } from '../../domain/directory/person.ts';
import { actorOf, isInProject, requireInProject } from '../../domain/directory/principal.ts';
import { viewOfItem } from '../../domain/engine/view.ts';
import { actorWithIssuersOf } from '../../domain/items/authors.ts';
import type { Change } from '../../domain/items/change.ts';
import type { Situation } from '../../domain/items/guards.ts';
import { seesAllItems } from '../../domain/items/guards.ts';
import type { Item } from '../../domain/items/item.ts';
import type { Call, Reader } from '../basics/call.ts';
import { Conflict } from '../basics/ports/store.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readIntake } from '../directory/intake-settings.ts';
import { readLines } from '../directory/positions.ts';
import { callerIn } from '../directory/project-access.ts';
import { readMember, readPolicy } from '../directory/project-policy.ts';
import { keepNamedByItem } from '../policy/workflows/deletion-guards.ts';

import { recordChange } from './record-change.ts';

export interface ItemPath {
  projectId: string;
  itemId: string;
}

/**
 * Loads an item for the caller. An out-of-date item is caught up first and the command is retried, so every rule sees
 * it as it is now.
 */
export async function loadSituation(call: Reader, { projectId, itemId }: ItemPath): Promise<Situation> {
  const { tx } = call;
  const loadItem = async () => {
    const [item] = await Promise.all([tx.get(keys.item(itemId)), readPolicy(tx, projectId)]);
    if (item?.projectId !== projectId) return undefined;
    const [behind] = await Promise.all([tx.store.itemHooks.isBehind(tx, item), loadDelegators(tx, item)]);
    return { item, behind };
  };
  // Loading the caller and loading the item each take two round trips, so run them at the same time.
  const [principal, found] = await Promise.all([call.principal(), loadItem(), readLines(tx)]);
  requireInProject(principal, projectId);
  if (!found) throw notFound('item');
  if (!found.behind) return situationOf(call, found.item);
  await tx.store.itemHooks.catchUp(tx.store, itemId);
  throw new Conflict('The item has just caught up, so what was read of it is stale.');
}

export async function situationOf(call: Reader, item: Item): Promise<Situation> {
  const { tx } = call;
  const [principal, policy, lines, delegators, intake, requester] = await Promise.all([
    callerIn(call, item.projectId),
    readPolicy(tx, item.projectId),
    readLines(tx),
    loadDelegators(tx, item),
    item.status === 'todo' ? readIntake(tx, item.projectId) : undefined,
    loadRequesterForReaders(tx, item),
  ]);
  return {
    item,
    principal,
    lines,
    delegators,
    requester,
    dispatch: intake?.dispatch,
    policy,
    policyDigest: policy.version > 0 ? policy.digest : undefined,
    now: tx.now,
  };
}

async function loadRequesterForReaders(tx: Transaction, item: Item): Promise<Person | undefined> {
  const readers = readersOf(item, await readPolicy(tx, item.projectId));
  return readers?.manager ? tx.get(keys.person(item.accountableId)) : undefined;
}

function loadDelegators(tx: Transaction, { projectId, run }: Item): Promise<Person[]> {
  return Promise.all((run?.visit?.delegations ?? []).map(({ from }) => readMember(tx, projectId, from.id)));
}

/** Adds whether the caller acted on the item earlier. That costs a read, so it is skipped if they take part now. */
export async function withPast(tx: Transaction, situation: Situation): Promise<Situation> {
  const { item, principal } = situation;
  if (takesPart(situation)) return situation;
  const actedOn = partitions.itemsOfParty(item.projectId, actorOf(principal).id);
  return { ...situation, hasActed: (await tx.get(keyIn(actedOn, item.id))) !== undefined };
}

export async function loadReadable(call: Reader, path: ItemPath): Promise<Situation> {
  const situation = await withPast(call.tx, await loadSituation(call, path));
  if (mayRead(situation)) return situation;
  throw new Refusal('not_authorised', 'This item is not yours, and does not await you.');
}

export async function callerMayRead(call: Reader, { projectId, itemId }: ItemPath): Promise<boolean> {
  const principal = await callerIn(call, projectId);
  if (isInProject(principal, projectId) && seesAllItems(principal, projectId)) return true;
  return mayRead(await withPast(call.tx, await situationOf(call, await call.tx.require(keys.item(itemId)))));
}

/** Keeps the entries whose items the caller may read now. */
export async function onlyReadable<Entry extends ItemPath>(call: Call, entries: Entry[]): Promise<Entry[]> {
  const verdicts = await Promise.all(entries.map((entry) => callerMayRead(call, entry)));
  return entries.filter((_, index) => verdicts[index]);
}

/** Records the caller's change, and shows them the item as it will be. */
export async function answerWith(
  call: Call,
  situation: Situation,
  change: Change | undefined,
): Promise<ItemView> {
  if (!change) return viewOfItem(situation);
  const item = await recordChange(call.tx, situation.item, change, actorWithIssuersOf(situation.principal));
  await keepNamedByItem(call.tx, situation.item, item);
  return viewOfItem({ ...situation, item, hasActed: true });
}
