import { limits } from '../../../functions/contract/limits.ts';
import { ParafRefusal } from '../../client/index.ts';

export interface ClaimPath {
  itemId: string;
  claimId: string;
}

/** Half of the shortest lease. */
const heartbeatMs = 30_000;

/** How long a claim is kept for a model that does not mention it. */
export const quietMinutes = limits.draftingMinutes;

export interface ClaimKeeper {
  /** Renews the claim until the model has not mentioned it for `quietMinutes`. */
  keep(claim: ClaimPath): void;
  forget(claim: ClaimPath): void;
}

/**
 * A model cannot call a tool while it thinks, so its heartbeats are sent for it. They end with this process,
 * and the lease then runs out. Nothing is dropped at exit, since a client may start a process for each call.
 */
export function claimKeeper(renew: (claim: ClaimPath) => Promise<unknown>): ClaimKeeper {
  const timers = new Map<string, NodeJS.Timeout>();

  function forget(claim: ClaimPath): void {
    clearInterval(timers.get(nameOf(claim)));
    timers.delete(nameOf(claim));
  }

  async function beat(claim: ClaimPath, until: number): Promise<void> {
    if (Date.now() > until) return forget(claim);
    try {
      await renew(claim);
    } catch (error) {
      // Keep trying after an outage. Stop after a refusal, which the model will get at its next call.
      if (error instanceof ParafRefusal && error.status < 500) forget(claim);
    }
  }

  function keep(claim: ClaimPath): void {
    forget(claim);
    const until = Date.now() + quietMinutes * 60_000;
    timers.set(nameOf(claim), setInterval(() => beat(claim, until), heartbeatMs).unref());
  }

  return { keep, forget };
}

/** The name includes the item's id, so that a call with one claim's item and another's id affects neither. */
function nameOf({ itemId, claimId }: ClaimPath): string {
  return `${itemId}/${claimId}`;
}
