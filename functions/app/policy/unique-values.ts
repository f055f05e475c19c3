import { isOpenToChecks } from '../../domain/approval/assessment.ts';
import type { Item } from '../../domain/items/item.ts';
import { hasPassed, isFinal } from '../../domain/items/item.ts';
import { uniqueValuesOf } from '../../domain/policy/checks/field-rules.ts';
import type { UniqueGaps } from '../../domain/policy/checks/finding.ts';
import type { Submitted } from '../../domain/policy/form.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import { hashOf } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { uniqueGapsOf } from './rebuild-progress.ts';

/** The most items that one value's row lists. Later duplicates are not listed, but still fail the check. */
const mostHolders = 100;

export async function findDuplicates(
  tx: Transaction,
  item: Submitted & Pick<Item, 'id' | 'projectId'>,
  policy: Policy,
): Promise<{ uniqueHashes: string[]; duplicates: Record<string, string>; uniqueGaps?: UniqueGaps }> {
  const own = uniqueValuesOf(item, policy);
  const uniqueGaps = own.length > 0 ? await uniqueGapsOf(tx, item.projectId) : undefined;
  const wanted = await Promise.all(
    own.map(async ({ ruleId, values }) => {
      const hash = hashOf(values);
      const [first = item.id] = (await tx.get(keys.uniqueValue(item.projectId, hash)))?.itemIds ?? [];
      return { ruleId, hash, first };
    }),
  );
  return {
    uniqueHashes: [...new Set(wanted.map(({ hash }) => hash))],
    duplicates: Object.fromEntries(
      wanted.filter(({ first }) => first !== item.id).map(({ ruleId, first }) => [ruleId, first]),
    ),
    uniqueGaps,
  };
}

export function uniqueHashesOf(item: Submitted, policy: Policy): string[] {
  return [...new Set(uniqueValuesOf(item, policy).map(({ values }) => hashOf(values)))];
}

/** Rejected and cancelled items do not count. */
export function holdsValues(item: Item): boolean {
  return !isFinal(item) || hasPassed(item);
}

/**
 * Only the first item listed for a value passes the check. An approved item moves to the front, so that its duplicate
 * cannot be paid too.
 */
export async function updateUniqueValues(
  tx: Transaction,
  before: Item | undefined,
  after: Item,
): Promise<void> {
  const heldBy = (item?: Item) => (item && holdsValues(item) ? item.uniqueHashes : []);
  const [was, is] = [heldBy(before), heldBy(after)];
  const hasJustPassed = hasPassed(after) && !(before && hasPassed(before));
  const touched = [...new Set([...was, ...is])].filter(
    (hash) => hasJustPassed || was.includes(hash) !== is.includes(hash),
  );

  await Promise.all(
    touched.map(async (hash) => {
      const key = keys.uniqueValue(after.projectId, hash);
      const others = (await tx.get(key))?.itemIds.filter((id) => id !== after.id) ?? [];
      const own = is.includes(hash) ? [after.id] : [];
      putHolders(tx, key, hasJustPassed ? [...own, ...others] : [...others, ...own]);
    }),
  );
}

/**
 * Lists the item under its values, for the rebuild. With `mayReorder`, it may also move ahead of a duplicate that the
 * rebuild reached first.
 */
export async function restoreUniqueValues(
  tx: Transaction,
  before: Item,
  item: Item,
  { mayReorder }: { mayReorder: boolean },
): Promise<void> {
  await Promise.all(
    [...new Set([...before.uniqueHashes, ...item.uniqueHashes])].map(async (hash) => {
      const key = keys.uniqueValue(item.projectId, hash);
      const holders = (await tx.get(key))?.itemIds ?? [];
      const isHeld = item.uniqueHashes.includes(hash);
      if (isHeld && holders.includes(item.id) && !mayReorder) return;
      const others = holders.filter((id) => id !== item.id);
      const placed = isHeld ? await placeAmong(tx, item, others) : others;
      if (placed.slice(0, mostHolders).join() !== holders.join()) putHolders(tx, key, placed);
    }),
  );
}

/** Approved items come first, then those that no check will stop any more, then the rest by age. */
async function placeAmong(tx: Transaction, item: Item, others: string[]): Promise<string[]> {
  const [firstId, ...rest] = others;
  if (!firstId) return [item.id];
  const first = await tx.require(keys.item(firstId));
  const rankOf = (one: Item) => (hasPassed(one) ? 0 : 1 + Number(isOpenToChecks(one)));
  if ((rankOf(item) - rankOf(first) || (item.id < firstId ? -1 : 1)) < 0) return [item.id, ...others];
  return isOpenToChecks(item) ? [...others, item.id] : [firstId, item.id, ...rest];
}

function putHolders(tx: Transaction, key: ReturnType<typeof keys.uniqueValue>, itemIds: string[]): void {
  if (itemIds.length > 0) tx.put(key, { itemIds: itemIds.slice(0, mostHolders) });
  else tx.remove(key);
}
