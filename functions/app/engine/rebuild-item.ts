import { isOpenToChecks } from '../../domain/approval/assessment.ts';
import { type Item, isFinal } from '../../domain/items/item.ts';
import { hasUnreadableUniqueValue } from '../../domain/policy/checks/field-rules.ts';
import type { UniqueGaps } from '../../domain/policy/checks/finding.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import type { Part } from '../../domain/records/rebuild/rebuild.ts';
import { cardOf, isSameCard } from '../../domain/records/search/card.ts';
import { searchFactsOf, searchFactsOfRecord } from '../../domain/records/search/search-facts.ts';
import { type Task, tasksOf } from '../../domain/records/search/tasks.ts';
import { addJob } from '../basics/jobs.ts';
import type { Key } from '../basics/ports/store.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Listed, ListedByDue } from '../basics/storage/row-contents.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { type Transaction, transact } from '../basics/storage/transaction.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { dueRowOf, listsOf } from '../items/list-rows.ts';
import { holdsValues, restoreUniqueValues, uniqueHashesOf } from '../policy/unique-values.ts';
import { upgradeItem } from './upgrading.ts';

const rowsPerCommit = 50;

type Derived = Listed | Task | ListedByDue;

/**
 * Derives the item's search facts, unique values and list rows again, and writes those that differ. It adds no
 * transition for that.
 */
export async function deriveAgain(
  store: Store,
  itemId: string,
  parts: Part[],
  gaps: UniqueGaps,
): Promise<void> {
  if (parts.includes('lists'))
    await transact(store, async (tx) => upgradeItem(tx, await tx.require(keys.item(itemId))));
  await transact(store, (tx) => deriveMembers(tx, itemId, parts, gaps));
  for (let isLeft = parts.includes('lists'); isLeft; )
    isLeft = await transact(store, (tx) => mendRows(tx, itemId));
}

async function deriveMembers(
  tx: Transaction,
  itemId: string,
  parts: Part[],
  gaps: UniqueGaps,
): Promise<void> {
  const before = await tx.require(keys.item(itemId));
  const policy = await readPolicy(tx, before.projectId);
  // Skip an unreadable policy. Storing a readable one starts the rebuild again.
  if (policy.fault) return;
  const item = { ...before };
  if (parts.includes('lists'))
    item.search = (isOpenToChecks(item) ? searchFactsOf : searchFactsOfRecord)(item, policy);
  if (parts.includes('unique') && holdsValues(item) && !item.parent) {
    item.uniqueHashes = hashesToHold(item, policy);
    await restoreUniqueValues(tx, before, item, { mayReorder: gaps.unread.length > 0 });
  }
  if (JSON.stringify(item) !== JSON.stringify(before)) tx.put(keys.item(itemId), item);
  tx.hold(keys.item(itemId));
  // Fail if the policy has changed meanwhile, so that facts derived under the old one are not written.
  tx.hold(keys.policy(item.projectId));
}

/**
 * An item that is past its checks keeps its old hashes if today's policy cannot read one of its values, such as a
 * renamed option.
 */
function hashesToHold(item: Item, policy: Policy): string[] {
  const kept = !isOpenToChecks(item) && hasUnreadableUniqueValue(item, policy) ? item.uniqueHashes : [];
  return [...new Set([...uniqueHashesOf(item, policy), ...kept])];
}

/** Says whether rows are left for another commit. */
async function mendRows(tx: Transaction, itemId: string): Promise<boolean> {
  const item = await tx.require(keys.item(itemId));
  const { projectId } = item;
  const card = cardOf(item);
  const due = dueRowOf(item);
  const wanted: { key: Key<Derived>; row: Derived }[] = [
    ...(due ? [due] : []),
    ...listsOf(item).map((list) => ({ key: keyIn(list, itemId), row: { itemId, card } })),
    ...tasksOf(item).map((task) => ({ key: keys.task(projectId, task), row: task })),
  ];
  const open = keyIn(partitions.openItems(projectId), itemId);
  const [counted, listedAsOpen, stored] = await Promise.all([
    tx.get(keys.counted(itemId)),
    tx.get(open),
    Promise.all(wanted.map(({ key }) => tx.get(key))),
  ]);
  const wrong = wanted.filter(({ row }, index) => textOf(row) !== textOf(stored[index]));
  for (const { key, row } of wrong.slice(0, rowsPerCommit)) tx.put(key, row);
  if (listedAsOpen && isFinal(item)) tx.remove(open);
  // The projector keeps the counters, and the lists of those who have acted.
  if (!isSameCard(counted?.card, card)) addJob(tx, { kind: 'count', itemId });
  tx.hold(keys.item(itemId));
  return wrong.length > rowsPerCommit;
}

function textOf(row: Derived | undefined): string {
  const card = row && 'card' in row ? row.card : undefined;
  return JSON.stringify({ ...row, card: card && { ...card, revision: 0 } });
}
