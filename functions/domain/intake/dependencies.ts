import type { Dependency } from '../../contract/intake.ts';
import type { Instant } from '../../contract/primitives.ts';
import { canonicalJson } from '../../evidence/encoding.ts';
import { Refusal } from '../basics/refusal.ts';
import type { Change } from '../items/change.ts';
import { andThen, block, unblock } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import { requireOwnerOrOperator, requireStatus } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { isAtIntake, isFinal, outstandingOf } from '../items/item.ts';

export function requireMaySetDependencies(situation: Situation): void {
  requireOwnerOrOperator(situation);
  requireStatus(situation.item, 'backlog', 'todo');
}

export function dependencyOn(other: Item): Dependency {
  if (!isFinal(other)) return { itemId: other.id, state: 'open' };
  return { itemId: other.id, state: other.status === 'done' ? 'done' : 'failed' };
}

export function requireDependenciesDone(item: Item): void {
  const itemIds = outstandingOf(item);
  if (itemIds.length === 0) return;
  throw new Refusal(
    'dependencies_open',
    `The item waits for ${itemIds.join(', ')}. Finish that first, or remove the dependency.`,
    { details: { itemIds } },
  );
}

export function depend(item: Item, wanted: Dependency[], now: Instant): Change | undefined {
  if (canonicalJson(wanted) === canonicalJson(item.dependsOn ?? [])) return undefined;
  const change: Change = {
    action: 'depend',
    item: { ...item, dependsOn: wanted.length > 0 ? wanted : undefined },
    events: [{ type: 'dependencies.changed', dependsOn: wanted }],
  };
  const failed = wanted.find(({ state }) => state === 'failed');
  if (failed) return andThen(change, (waiting) => block(waiting, 'dependency_failed', now, failed.itemId));
  return item.blocked?.code === 'dependency_failed' ? andThen(change, unblock) : change;
}

export function followDependency(item: Item, other: Item, now: Instant): Change | undefined {
  if (!isAtIntake(item)) return undefined;
  const current = (item.dependsOn ?? []).map((one) => (one.itemId === other.id ? dependencyOn(other) : one));
  return depend(item, current, now);
}
