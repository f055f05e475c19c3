import { limits } from '../../contract/limits.ts';
import { later } from '../../domain/basics/time.ts';
import type { RecordedChange } from '../../domain/items/transition.ts';
import { actorAndCommentOf } from '../../domain/items/transition.ts';
import { addJob } from '../basics/jobs.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { renewLease } from './leases.ts';

/** A claim's expiry is in a lease row of its own, so that renewing it adds no transition to the item. */
export function updateLease(tx: Transaction, { before, item: after }: RecordedChange): void {
  const { id: itemId, projectId, claim } = after;
  if (after.agentRun && after.agentRun.id !== before?.agentRun?.id) {
    const notBefore = later(tx.now, { hours: limits.draftOfferHours });
    addJob(tx, { kind: 'lapse', itemId, claimId: after.agentRun.id }, { notBefore });
  }
  if (before?.claim?.id === claim?.id) return;
  if (before?.claim) tx.remove(keys.lease(projectId, before.claim.id));
  const expiresAt = claim && renewLease(tx, projectId, claim);
  if (expiresAt) addJob(tx, { kind: 'lapse', itemId, claimId: claim.id }, { notBefore: expiresAt });
}

/** A worker dropped the claim, so check that the step still has someone who can take it. */
export function reviewAfterDroppedClaim(tx: Transaction, { before, item }: RecordedChange): void {
  if (before?.claim && !item.claim && before.visits === item.visits && item.run?.visit)
    addJob(tx, { kind: 'review', itemId: item.id });
}

/** Stores a send-back's comment, so that an agent's next brief can give it without reading the whole history. */
export function keepSendBack(tx: Transaction, { transition: { entry } }: RecordedChange): void {
  const isSendBack = entry.events.some(
    (event) =>
      event.type === 'step.returned' || (event.type === 'round.ended' && event.status === 'sent_back'),
  );
  const { by = entry.actor, comment } = actorAndCommentOf(entry);
  if (!isSendBack || !comment) return;
  tx.put(keyIn(partitions.sendBacks(entry.itemId), entry.sequence), { by: by.name, at: entry.at, comment });
}
