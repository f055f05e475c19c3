import { activeStepOf, type Item } from '../../domain/items/item.ts';
import { type Invitation, stateOfInvitation } from '../../domain/signing/invitation.ts';
import { resultSending } from '../../domain/signing/link-delivery.ts';
import { tokenFor } from '../basics/secrets.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readAskedAgain } from '../signing/asked-again.ts';
import { type About, type Draft, type Letterhead, replyAddressOf } from './letter-draft.ts';

export async function outsidersLink(
  tx: Transaction,
  { signerUrl, mac }: Letterhead,
  mail: About<'signing_invitation' | 'signing_result'>,
): Promise<Draft | undefined> {
  const invitation = await tx.require(keys.invitation(mail.invitationId));
  const item = await tx.require(keys.item(invitation.itemId));
  const state = stateOfInvitation(invitation, item, tx.now);
  if (state !== (mail.about === 'signing_result' ? 'completed' : 'open')) return undefined;

  const { title, message: note, expiresAt, signedAt, contact } = invitation;
  const link = `${signerUrl}/sign#${await tokenFor(mac, 'signing_link', invitation.id)}`;
  const request = { title, requester: item.requestedBy.name, note, link, expiresAt };
  const envelope = { ...addressOf(invitation, item), replyTo: await replyAddressOf(tx, item) };
  if (mail.about === 'signing_result') {
    const tracking = { invitationId: invitation.id, sending: resultSending };
    return { ...envelope, tracking, message: { kind: 'finished', ...request, isCopy: !signedAt } };
  }
  const again = await readAskedAgain(tx, item, { email: contact.email });
  return {
    ...envelope,
    message: { kind: 'signing_invitation', ...request, isReminder: mail.isReminder, again },
  };
}

/**
 * Tells an outsider that a request was withdrawn or their signature voided. It gives no reason, since comments are for
 * colleagues, and uses the title that they were shown.
 */
export async function endOfRequest(
  tx: Transaction,
  mail: About<'signing_withdrawn' | 'signature_voided'>,
): Promise<Draft> {
  const invitation = await tx.require(keys.invitation(mail.invitationId));
  const item = await tx.require(keys.item(invitation.itemId));
  return {
    ...addressOf(invitation, item),
    replyTo: await replyAddressOf(tx, item),
    message: { kind: mail.about, title: invitation.title, requester: item.requestedBy.name },
  };
}

/** Mail to the signer whom a step awaits is tracked. */
function addressOf(
  { id, contact, language }: Invitation,
  item: Item,
): Pick<Draft, 'to' | 'tracking' | 'projectId'> {
  const awaited = activeStepOf(item)?.visit.invitation;
  const tracking = awaited?.id === id ? { invitationId: id, sending: awaited.sending } : undefined;
  return { to: { ...contact, language }, tracking, projectId: item.projectId };
}
