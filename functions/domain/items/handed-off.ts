import { Refusal } from '../basics/refusal.ts';
import type { HandoffRef } from '../work/handoffs/handoff-record.ts';
import type { Item } from './item.ts';

/** Cancelling would free the item's `unique` values, so a duplicate could then be approved and handed off too. */
export function requireNotHandedOff(item: Item): void {
  const [ref] = liveHandoffsOf(item);
  if (!ref) return;
  throw new Refusal(
    'handoff_exists',
    `The item has been handed to ${ref.product}. It can be cancelled only if that hand-off is withdrawn.`,
    { details: { handoffId: ref.id } },
  );
}

export function liveHandoffsOf({ handoffs = [] }: Item): HandoffRef[] {
  return handoffs.filter((ref) => !ref.isVoid);
}
