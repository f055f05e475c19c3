import pMap from 'p-map';
import { limits } from '../../contract/limits.ts';
import { invalidField, Refusal } from '../../domain/basics/refusal.ts';
import { depend, dependencyOn, requireMaySetDependencies } from '../../domain/intake/dependencies.ts';
import type { Item } from '../../domain/items/item.ts';
import { isAtIntake, outstandingOf } from '../../domain/items/item.ts';
import type { Call, Operation } from '../basics/call.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { passTurnstile } from '../basics/storage/turnstile.ts';
import { answerWith, callerMayRead, loadSituation } from '../items/situation.ts';

export const setDependencies: Operation<'setDependencies'> = async (call, { params, body }) => {
  const { tx } = call;
  const situation = await loadSituation(call, params);
  const { item } = situation;
  requireMaySetDependencies(situation);
  await passTurnstile(tx, item.projectId, 'dependencies');
  const others = await Promise.all(
    [...new Set(body.itemIds)].map((id) => loadDependency(call, item, id, body.itemIds.indexOf(id))),
  );
  await requireNoLoop(tx, item, others);
  return answerWith(call, situation, depend(item, others.map(dependencyOn), tx.now));
};

/**
 * Holds the other item's row. So either this transaction sees that it has ended, or its ending finds this item among
 * its dependents.
 */
async function loadDependency(
  call: Call,
  { projectId, dependsOn = [] }: Item,
  itemId: string,
  index: number,
): Promise<Item> {
  const other = await call.tx.get(keys.item(itemId));
  const isKnown = dependsOn.some((one) => one.itemId === itemId);
  if (other?.projectId !== projectId || !(isKnown || (await callerMayRead(call, { projectId, itemId })))) {
    throw invalidField(
      `itemIds[${index}]`,
      'unknown_reference',
      'Expected an item of this project that you may read',
    );
  }
  call.tx.hold(keys.item(itemId));
  return other;
}

async function requireNoLoop(tx: Transaction, item: Item, others: Item[]): Promise<void> {
  const seen = new Set<string>();
  for (let level = others; level.length > 0; ) {
    if (level.some(({ id }) => id === item.id)) {
      throw new Refusal(
        'dependency_loop',
        'One of these is this item, or waits for it, so neither could start.',
      );
    }
    const next = [...new Set(level.filter(isAtIntake).flatMap(outstandingOf))].filter((id) => !seen.has(id));
    for (const id of next) seen.add(id);
    if (seen.size > limits.dependenciesSearched) {
      throw new Refusal(
        'limit_exceeded',
        `An item waits for ${limits.dependenciesSearched} others at most, however indirectly.`,
      );
    }
    level = await pMap(next, (id) => tx.require(keys.item(id)), { concurrency: 25 });
  }
}
