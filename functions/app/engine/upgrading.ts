import { authorsAskedBy } from '../../domain/approval/audiences.ts';
import { system } from '../../domain/directory/principal.ts';
import type { UpgradeFacts } from '../../domain/engine/upgrade.ts';
import { needsUpgrade, underTodaysRules, withMissingFacts } from '../../domain/engine/upgrade.ts';
import { makesAuthor } from '../../domain/items/authors.ts';
import type { Item } from '../../domain/items/item.ts';
import type { Transition } from '../../domain/items/transition.ts';
import { readPinned } from '../approval/definition-choice.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { nameAudiences } from '../directory/audience-names.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { listForAbsentees, updateLists } from '../items/list-rows.ts';
import { recordChange } from '../items/record-change.ts';
import { upgradeHandoffs } from '../work/handoffs/upgrading.ts';

/** Brings an item of 0.1.0 up to date, once. Any other item comes back as it is. */
export async function upgradeItem(tx: Transaction, stored: Item): Promise<Item> {
  if (!needsUpgrade(stored)) return stored;
  const facts = await loadUpgradeFacts(tx, stored);
  const change = underTodaysRules(withMissingFacts(await upgradeHandoffs(tx, stored), facts), facts, tx.now);
  listForAbsentees(
    tx,
    change.item,
    facts.history.flatMap(({ events }) => events),
  );
  if (change.events.length > 0) return recordChange(tx, stored, change, system);
  tx.put(keys.item(stored.id), change.item);
  updateLists(tx, stored, change.item, system);
  return change.item;
}

async function loadUpgradeFacts(tx: Transaction, item: Item): Promise<UpgradeFacts> {
  const top = await topmostOf(tx, item);
  const [history, policy, definition] = await Promise.all([
    readEntries(tx, item),
    readPolicy(tx, item.projectId),
    item.run?.definition && readPinned(tx, item, item.run.definition),
  ]);
  const subflows = await Promise.all(
    (item.run?.steps ?? []).flatMap((step) =>
      step.kind === 'subflow' ? readPinned(tx, item, step.subflow) : [],
    ),
  );
  const authorIds =
    top.authorIds ?? (await authorsIn(tx, top, top === item ? history : await readEntries(tx, top)));
  const asked = authorsAskedBy({ requesterMayApprove: true }, { ...item, authorIds });
  return {
    authorIds,
    history,
    policy,
    workflows: definition ? [definition, ...subflows] : [],
    authors: await nameAudiences(tx, asked, undefined),
    parentQueue: top.queue,
  };
}

async function topmostOf(tx: Transaction, item: Item): Promise<Item> {
  return item.parent ? topmostOf(tx, await tx.require(keys.item(item.parent.itemId))) : item;
}

async function readEntries({ store }: Transaction, { id }: Item): Promise<Transition['entry'][]> {
  return (await readAll(store, partitions.history(id))).map(({ entry }) => entry);
}

/** History does not say which of a key's tokens was used, so each issuer that the key still names counts. */
async function authorsIn(tx: Transaction, item: Item, history: Transition['entry'][]): Promise<string[]> {
  const actors = history.filter(({ events }) => makesAuthor(events)).map(({ actor }) => actor);
  const people = await Promise.all(
    actors.map(async ({ kind, id }) => {
      if (kind === 'person') return [id];
      const key = await tx.get(keys.apiKey(item.projectId, id));
      return key ? [key.secret.issuerId, key.previousSecret?.issuerId ?? key.secret.issuerId] : [];
    }),
  );
  return [...new Set([item.accountableId, ...people.flat()])];
}
