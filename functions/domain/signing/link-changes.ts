import type { ItemAction } from '../../contract/audit.ts';
import type { LinkAction } from '../../contract/links.ts';
import { invalidField, notFound, Refusal } from '../basics/refusal.ts';
import { andThen, block, type Change } from '../items/change.ts';
import type { ItemEvent } from '../items/events.ts';
import { requireOwnerOrOperator, type Situation } from '../items/guards.ts';
import { activeStepOf, hasPassed, type Item, withRun, withVisit } from '../items/item.ts';
import {
  correctContact,
  requireMayCorrectContact,
  requireMayResend,
  resendInvitation,
} from './invitation.ts';
import type { Addressee, LinkAct, LinkRecord } from './link-record.ts';
import { isResultShared, type Link, linksOf, withLinkRecord } from './links.ts';

export function requireLink(situation: Situation, linkId: string): Link {
  requireOwnerOrOperator(situation);
  const link = linksOf(situation.item.run).find(({ record }) => record.id === linkId);
  if (!link) throw notFound('link in the latest round');
  return link;
}

export function hasLiveLinks(item: Item): boolean {
  return activeStepOf(item) !== undefined || hasPassed(item) || isResultShared(item);
}

export function requireMayChangeLink(situation: Situation, link: Link, action: LinkAction): void {
  const { item } = situation;
  requireOwnerOrOperator(situation);
  if (!hasLiveLinks(item))
    throw new Refusal('wrong_status', `The item is ${item.status}, so none of its links works.`);
  if (isStillToSign(link)) requireMayChangeInvitation(situation, link, action);
  else if (action === 'resend' && !isResultShared(item))
    throw new Refusal('wrong_step', 'The finished document is sent once everyone has signed.');
}

function isStillToSign(link: Link): link is Link & { role: 'signer' } {
  return link.role === 'signer' && !link.signature;
}

function requireMayChangeInvitation(situation: Situation, { stepId }: Link, action: LinkAction): void {
  if (action === 'correct') {
    requireMayCorrectContact(situation);
    return;
  }
  const active = activeStepOf(situation.item);
  const nothingSent = new Refusal('wrong_step', 'This signer has not been invited yet.');
  if (!active || active.step.id !== stepId) throw nothingSent;
  requireMayResend(situation);
  if (!active.visit.invitation) throw nothingSent;
}

/** Changes where the link goes. A signature that has been made keeps the address that it recorded. */
export function correctLink(situation: Situation, link: Link, given: Addressee, freshId: string): Change {
  requireMayChangeLink(situation, link, 'correct');
  if (isStillToSign(link)) return correctContact(situation, { slot: link.slot, ...given });
  if (link.role === 'copy' && given.phone) throw invalidField('phone', 'copy_by_mail');

  const was = link.record.contact;
  const contact = { ...given, language: given.language ?? was.language };
  const record = { ...renewed(situation, link, freshId), contact };
  const change = recordLink(situation.item, link, record, 'link.correct', {
    type: 'link.corrected',
    formerEmail: was.email,
    invitationId: record.invitationId,
  });
  return { ...change, item: withContactForNextRound(change.item, link, contact) };
}

export function resendLink(situation: Situation, link: Link, freshId: string): Change {
  requireMayChangeLink(situation, link, 'resend');
  if (isStillToSign(link)) return resendInvitation(situation, freshId);
  return recordLink(situation.item, link, renewed(situation, link, freshId), 'link.resend', {
    type: 'link.resent',
    invitationId: freshId,
  });
}

/** Gives nothing for a link that is revoked already. */
export function revokeLink(situation: Situation, link: Link): Change | undefined {
  const { item, now } = situation;
  requireMayChangeLink(situation, link, 'revoke');
  const fact = { type: 'link.revoked' } as const;
  if (!isStillToSign(link)) {
    if (link.record.revokedAt) return undefined;
    return recordLink(item, link, { ...withFirstMail(item, link), revokedAt: now }, 'link.revoke', fact);
  }
  const invitation = activeStepOf(item)?.visit.invitation;
  if (!invitation || invitation.revokedAt) return undefined;
  const revoked: Change = {
    action: 'link.revoke',
    item: withVisit(item, { invitation: { ...invitation, revokedAt: now } }),
    events: [factOf(link, link.record, fact)],
  };
  return andThen(revoked, (stopped) => block(stopped, 'invitation_revoked', now));
}

export function changesLink(event: ItemEvent, { record, slot }: Link): boolean {
  if (event.type === 'contact.corrected') return event.contact.slot === slot;
  return 'linkId' in event && event.type !== 'link.undelivered' && event.linkId === record.id;
}

/**
 * The record with a new invitation id, which stops the earlier links. A copy recipient gets none until the finished
 * document is shared.
 */
function renewed({ item, now }: Situation, link: Link, freshId: string): LinkRecord {
  const isShared = isResultShared(item);
  return {
    ...withFirstMail(item, link),
    invitationId: isShared || link.signature ? freshId : undefined,
    sentAt: isShared ? now : undefined,
    revokedAt: undefined,
    undelivered: undefined,
  };
}

function withFirstMail(item: Item, { role, record }: Link): LinkRecord {
  const wasMailedByRun = role === 'copy' && isResultShared(item) && !record.invitationId && !record.revokedAt;
  const { name, email } = record.contact;
  return wasMailedByRun ? { ...record, firstSentTo: { name, email } } : record;
}

type Particulars = Pick<LinkAct, 'type' | 'formerEmail' | 'invitationId'>;

function recordLink(
  item: Item,
  link: Link,
  record: LinkRecord,
  action: ItemAction,
  fact: Particulars,
): Change {
  const run = item.run && withLinkRecord(item.run, link.role, record);
  return { action, item: { ...item, run }, events: [factOf(link, record, fact)] };
}

function factOf({ role }: Link, { id, contact }: LinkRecord, particulars: Particulars): LinkAct {
  return { ...particulars, linkId: id, role, name: contact.name, email: contact.email };
}

function withContactForNextRound(item: Item, { slot }: Link, contact: Addressee): Item {
  const contacts = activeStepOf(item)?.run.contacts.map((one) =>
    one.slot === slot ? { ...one, ...contact, phone: contact.phone } : one,
  );
  return contacts ? withRun(item, { contacts }) : item;
}
