import { Refusal } from '../basics/refusal.ts';
import type { HandoffAnchor } from '../work/handoffs/handoff-record.ts';
import type { Item } from './item.ts';

/** Cancelling would free the item's unique values, and its twin could then be entered too. */
export function requireNotHandedOff(item: Item): void {
  const [anchor] = standingAnchorsOf(item);
  if (!anchor) return;
  throw new Refusal(
    'handoff_exists',
    `The item has been handed to ${anchor.product}. It can be cancelled only if that hand-off is withdrawn.`,
    { details: { handoffId: anchor.id } },
  );
}

export function standingAnchorsOf({ handoffs = [] }: Item): HandoffAnchor[] {
  return handoffs.filter((anchor) => !anchor.isVoid);
}
