import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { Claim, LastError } from '../../contract/work.ts';
import type { Offer } from '../approval/offers.ts';
import { offerFor, offerOf } from '../approval/offers.ts';
import { Refusal } from '../basics/refusal.ts';
import { actorOf, isOperator } from '../directory/principal.ts';
import { awaitsRelease } from '../intake/assignment.ts';
import type { Change } from '../items/change.ts';
import { andThen, unblock } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import { requireNotFinal } from '../items/guards.ts';
import type { Item } from '../items/item.ts';
import { endRound } from '../items/progress.ts';
import { failDraft } from './drafting.ts';

export function requireMayClaim(situation: Situation): Offer {
  const { item, dispatch } = situation;
  requireNotFinal(item);
  if (item.claim) throw new Refusal('already_claimed', 'The item has been claimed. Take another offer.');
  const offer = offerFor(situation);
  if (!offer && item.blocked?.code === 'cannot_start') {
    throw new Refusal(
      'cannot_start',
      'The workflow cannot start, so the item is blocked. Take another offer.',
    );
  }
  if (!offer) throw new Refusal('not_offered', 'The item is not on offer to you. List your offers again.');
  if (offer.kind === 'start' && awaitsRelease(item, dispatch)) {
    throw new Refusal('not_released', 'An operator has yet to release this item.');
  }
  return offer;
}

export function newClaim(
  situation: Situation,
  freshId: string,
  leaseMinutes: number = limits.leaseMinutes,
): Claim {
  const { item, principal, now } = situation;
  const { kind } = requireMayClaim(situation);
  const lease = principal.kind === 'key' ? { agentId: principal.agent?.id, leaseMinutes } : {};
  return { id: item.agentRun?.id ?? freshId, kind, worker: actorOf(principal), since: now, ...lease };
}

/** Records the claim. What follows from it, such as starting the workflow, is a second transition: see `afterClaim`. */
export function recordStart(item: Item, claim: Claim): Change {
  const change: Change = {
    action: 'claim',
    item: { ...item, claim, lastError: undefined },
    events: [{ type: 'item.claimed', claim }],
  };
  return item.blocked?.code === 'no_workers' ? andThen(change, unblock) : change;
}

/** A call for a claim that has ended gets `claim_lapsed`, however the claim ended. */
function requireLiveClaim({ claim }: Item, claimId: string | undefined): Claim {
  if (claim && claim.id === (claimId ?? claim.id)) return claim;
  throw new Refusal(
    'claim_lapsed',
    'This claim has lapsed or ended, so nothing is taken for it. Look for a new offer.',
  );
}

export function requireOwnClaim(situation: Situation, claimId?: string): Claim {
  const { item, principal } = situation;
  const claim = requireLiveClaim(item, claimId);
  const isStillCapable = offerFor({ ...situation, item: { ...item, claim: undefined } }) !== undefined;
  if (claim.worker.id === actorOf(principal).id && isStillCapable) return claim;
  throw new Refusal('not_authorised', 'The claim is not yours, or you may no longer do this work.');
}

export function requireMayDropClaim({ item, principal }: Situation, claimId?: string): Claim {
  const claim = requireLiveClaim(item, claimId);
  if (claim.worker.id === actorOf(principal).id || isOperator(principal, item.projectId)) return claim;
  throw new Refusal('not_authorised', "Only the worker and the project's operators end a claim.");
}

export function giveWorkBack(situation: Situation, claimId: string, reason: string | undefined): Change {
  const { item, principal, now } = situation;
  requireMayDropClaim(situation, claimId);
  return endClaim(
    item,
    { code: 'released', message: reason || `${actorOf(principal).name} gave the work back.` },
    now,
  );
}

export function lapse(item: Item, now: Instant): Change {
  return endClaim(
    item,
    { code: 'lapsed', message: 'The worker was not heard from before its lease ran out.' },
    now,
  );
}

/** Puts the item back as it was before the claim. */
export function endClaim(item: Item, cause: Pick<LastError, 'code' | 'message'>, now: Instant): Change {
  const { id: claimId, kind, worker } = requireLiveClaim(item, undefined);
  const lastError = { ...cause, worker, at: now };
  if (item.agentRun) return failDraft(item, lastError);

  const free = { ...item, claim: undefined, lastError };
  const events = [{ type: 'claim.ended' as const, claimId, ...lastError }];
  const ended: Change = {
    action: cause.code === 'lapsed' ? 'claim.lapse' : 'claim.drop',
    item: free,
    events,
  };
  // This claim started the round and finished no step, so the item goes back to todo.
  if (kind === 'start') return andThen(ended, (unstarted) => endRound(unstarted, 'todo'));
  const { audiences } = offerOf(free) ?? {};
  return { ...ended, notices: [{ reason: 'awaiting_you', personIds: [], audiences, exceptId: worker.id }] };
}
