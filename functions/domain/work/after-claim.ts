import type { OfferKind } from '../../contract/work.ts';
import type { Change } from '../items/change.ts';
import type { Item } from '../items/item.ts';
import { startDrafting } from './drafting.ts';

export interface ClaimFacts {
  /** Whether the claimant is capable of what the item would then offer. */
  isCapable(item: Item): boolean;
  /** The first round of the item's workflow, by the path that a submit takes. */
  startWorkflow(item: Item): Promise<Change>;
}

type AfterClaim = (claimed: Item, facts: ClaimFacts) => Promise<Change | undefined>;

/** What follows from each kind of claim. Each is a transition of its own, made by the system. */
export const afterClaim: Record<OfferKind, AfterClaim> = {
  async start(claimed, { startWorkflow, isCapable }) {
    const started = await startWorkflow(claimed);
    const claim = isCapable(started.item) ? claimed.claim : undefined;
    return { ...started, action: 'start', item: { ...started.item, claim } };
  },
  draft: async (claimed) => startDrafting(claimed),
  step: async () => undefined,
};
