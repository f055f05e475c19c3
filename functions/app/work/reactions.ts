import { limits } from '../../contract/limits.ts';
import type { RecordedChange } from '../../domain/items/transition.ts';
import { authorOf } from '../../domain/items/transition.ts';
import { later } from '../../domain/time.ts';
import { addDuty } from '../duties/duty.ts';
import { keyIn, keys, partitions } from '../storage/keys.ts';
import type { Transaction } from '../storage/transaction.ts';
import { renewLease } from './leases.ts';

/** Each claim has a row beside its item, so that a heartbeat is no transition. */
export function updateLease(tx: Transaction, { before, item: after }: RecordedChange): void {
  const { id: itemId, projectId, claim } = after;
  if (after.agentRun && after.agentRun.id !== before?.agentRun?.id) {
    const notBefore = later(tx.now, { hours: limits.draftOfferHours });
    addDuty(tx, { kind: 'lapse', itemId, claimId: after.agentRun.id }, { notBefore });
  }
  if (before?.claim?.id === claim?.id) return;
  if (before?.claim) tx.remove(keys.lease(projectId, before.claim.id));
  const expiresAt = claim && renewLease(tx, projectId, claim);
  if (expiresAt) addDuty(tx, { kind: 'lapse', itemId, claimId: claim.id }, { notBefore: expiresAt });
}

/** A worker dropped the claim, so check that the step still has someone who can take it. */
export function reviewAfterDroppedClaim(tx: Transaction, { before, item }: RecordedChange): void {
  if (before?.claim && !item.claim && before.visits === item.visits && item.run?.visit)
    addDuty(tx, { kind: 'review', itemId: item.id });
}

/** An agent's next draft is told why, without reading the whole history. */
export function keepSendBack(tx: Transaction, { transition: { entry } }: RecordedChange): void {
  const isSendBack = entry.events.some(
    (event) =>
      event.type === 'step.returned' || (event.type === 'round.ended' && event.status === 'sent_back'),
  );
  const { by = entry.actor, comment } = authorOf(entry);
  if (!isSendBack || !comment) return;
  tx.put(keyIn(partitions.sendBacks(entry.itemId), entry.sequence), { by: by.name, at: entry.at, comment });
}
