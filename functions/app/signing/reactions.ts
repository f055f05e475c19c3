import type { ItemEvent } from '../../domain/items/events.ts';
import type { RecordedChange } from '../../domain/items/transition.ts';
import { envelopeOf } from '../../domain/signing/envelope.ts';
import { addJob } from '../basics/jobs.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { mailInvitation } from './invitations.ts';

export async function inviteOutsideSigner(tx: Transaction, { item, change }: RecordedChange): Promise<void> {
  const happened = (type: ItemEvent['type']) => change.events.some((event) => event.type === type);
  if (happened('invitation.sent')) await mailInvitation(tx, item, { isReminder: false });
  if (happened('step.reminded')) await mailInvitation(tx, item, { isReminder: true });
}

/** When the item's envelope changes, a job voids the old one and a job sends the new one. */
export function sendOrVoidEnvelopes(tx: Transaction, { before, item }: RecordedChange): void {
  const ids = [envelopeOf(before)?.id, envelopeOf(item)?.id];
  if (ids[0] === ids[1]) return;
  for (const envelopeId of ids) {
    if (envelopeId) addJob(tx, { kind: 'envelope', itemId: item.id, envelopeId });
  }
}
