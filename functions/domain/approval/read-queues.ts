import type { Instant } from '../../contract/primitives.ts';
import type { Principal } from '../directory/principal.ts';
import { rightsOf } from '../directory/rights.ts';
import type { Policy } from '../policy/policy.ts';
import { mayReadPartOfQueue, readsWholeQueue } from './queue-readers.ts';

/** The queues whose `readers` include the caller. Where it is not `isWhole`, that depends on the item. */
export function queuesReadBy(
  principal: Principal,
  projectId: string,
  { queues }: Policy,
  now: Instant,
): { id: string; isWhole: boolean }[] {
  if (principal.kind !== 'person') return [];
  const rights = rightsOf(principal.person, { projectId, createdAt: now }, [], now);
  return queues.flatMap(({ id, readers }) => {
    if (!readers) return [];
    const isWhole = readsWholeQueue(principal.person, rights, readers);
    return isWhole || mayReadPartOfQueue(rights, readers) ? [{ id, isWhole }] : [];
  });
}

/** The ids from `queuesReadBy`, or undefined where there are none. */
export function queuesOfReader(...caller: Parameters<typeof queuesReadBy>): string[] | undefined {
  const ids = queuesReadBy(...caller).map(({ id }) => id);
  return ids.length > 0 ? ids : undefined;
}
