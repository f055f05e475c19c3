import type { DocumentRef } from '../../contract/documents.ts';
import { limits } from '../../contract/limits.ts';
import type { Instant } from '../../contract/primitives.ts';
import { requireActiveStep } from '../../domain/approval/authority.ts';
import { later } from '../../domain/basics/time.ts';
import { type Item, type Run, subjectOf } from '../../domain/items/item.ts';
import { contactOf, type Invitation } from '../../domain/signing/invitation.ts';
import { invitationIdOfSigner, type Link, linksOf } from '../../domain/signing/links.ts';
import { newId } from '../basics/ids.ts';
import { addJob } from '../basics/jobs.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { readLocale } from '../policy/locale.ts';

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
    // A signer's session stays valid after a resend, so keep the phone that their code proved.
    const earlier = codeVerifiedAt ? await tx.get(keys.invitation(id)) : undefined;
    const invitation = await newInvitation(tx, item, { id, expiresAt }, contactOf(active));
    tx.overwrite(keys.invitation(id), { ...invitation, provedPhone: earlier?.provedPhone });
  }
  addJob(tx, { kind: 'mail', mail: { about: 'signing_invitation', invitationId: id, isReminder } });
}

/** An outside signer's own link now leads to the result, and each copy recipient gets a link to it. */
export async function shareResult(
  tx: Transaction,
  item: Item,
  run: Run,
  result: Invitation['result'],
): Promise<void> {
  const links = linksOf(run).filter(({ record }) => !record.revokedAt);
  const invitations = await Promise.all(
    links.map((link) => {
      const id = invitationIdOfSigner(link);
      return id ? tx.require(keys.invitation(id)) : invitationFor(tx, item, link, newId('inv'));
    }),
  );
  for (const invitation of invitations) mailResult(tx, invitation, result);
}

/** Stores the invitation that replaces a link's earlier ones. It is mailed now if the item has its certificate. */
export async function issueLink(
  tx: Transaction,
  item: Item,
  link: Link,
  { id, certificate }: { id: string; certificate?: DocumentRef },
): Promise<void> {
  const invitation = await invitationFor(tx, item, link, id);
  if (certificate) mailResult(tx, invitation, { document: subjectOf(item), certificate });
  else tx.put(keys.invitation(id), invitation);
}

async function invitationFor(tx: Transaction, item: Item, link: Link, id: string): Promise<Invitation> {
  const invitation = await newInvitation(tx, item, { id, expiresAt: tx.now }, link.record.contact);
  return { ...invitation, linkId: link.record.id, signedAt: link.signature?.at };
}

function mailResult(tx: Transaction, invitation: Invitation, result: Invitation['result']): void {
  const expiresAt = later(tx.now, { days: limits.finishedLinkDays });
  tx.put(keys.invitation(invitation.id), { ...invitation, result, expiresAt });
  addJob(tx, { kind: 'mail', mail: { about: 'signing_result', invitationId: invitation.id } });
}

export async function newInvitation(
  tx: Transaction,
  { id: itemId, projectId, title, run }: Item,
  link: { id: string; expiresAt: Instant },
  { name, email, phone, language }: Invitation['contact'],
): Promise<Invitation> {
  const reading = language ?? (await readLocale(tx, projectId)).language;
  const { round, message } = run ?? {};
  return { ...link, itemId, round, title, message, contact: { name, email, phone }, language: reading };
}
