import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { Item, Run } from '../../domain/items/item.ts';
import { requireActiveStep } from '../../domain/runs/authority.ts';
import { contactOf, type Invitation } from '../../domain/runs/invitation.ts';
import { later } from '../../domain/time.ts';
import { addDuty } from '../duties/duty.ts';
import { newId } from '../ids.ts';
import { readSettings } from '../settings.ts';
import { keys } from '../storage/keys.ts';
import type { Transaction } from '../storage/transaction.ts';

/** Mails the current step's outside signer, if it has one. */
export async function mailInvitation(
  tx: Transaction,
  item: Item,
  { isReminder }: { isReminder: boolean },
): Promise<void> {
  const active = requireActiveStep(item);
  if (!active.visit.invitation) return;
  const { id, expiresAt, codeVerifiedAt } = active.visit.invitation;
  if (!isReminder) {
    // A session outlives a resend, so what its code proved must too.
    const earlier = codeVerifiedAt ? await tx.get(keys.invitation(id)) : undefined;
    const invitation = await newInvitation(tx, item, { id, expiresAt }, contactOf(active));
    tx.overwrite(keys.invitation(id), { ...invitation, provedPhone: earlier?.provedPhone });
  }
  addDuty(tx, { kind: 'mail', mail: { about: 'signing_invitation', invitationId: id, isReminder } });
}

/** An outside signer's own link now leads to the result, and each copy recipient gets a link to it. */
export async function shareResult(
  tx: Transaction,
  item: Item,
  run: Run,
  result: Invitation['result'],
): Promise<void> {
  const expiresAt = later(tx.now, { days: limits.finishedLinkDays });
  const signerIds = run.signatures.filter(({ by }) => by.kind === 'signer').map(({ by }) => by.id);
  const invitations = await Promise.all([
    ...signerIds.map((id) => tx.require(keys.invitation(id))),
    ...run.copies.map((copy) => newInvitation(tx, item, { id: newId('inv'), expiresAt }, copy)),
  ]);
  for (const invitation of invitations) {
    tx.put(keys.invitation(invitation.id), { ...invitation, result, expiresAt });
    addDuty(tx, { kind: 'mail', mail: { about: 'signing_result', invitationId: invitation.id } });
  }
}

export async function newInvitation(
  tx: Transaction,
  { id: itemId, title, run }: Item,
  link: { id: string; expiresAt: Instant },
  { name, email, phone, language }: Invitation['contact'],
): Promise<Invitation> {
  const reading = language ?? (await readSettings(tx)).language;
  const { round, message } = run ?? {};
  return { ...link, itemId, round, title, message, contact: { name, email, phone }, language: reading };
}
