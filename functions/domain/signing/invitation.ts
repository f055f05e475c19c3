import type { DocumentRef } from '../../contract/documents.ts';
import type { Contact, ContactDetails } from '../../contract/parties.ts';
import type { Instant, Language } from '../../contract/primitives.ts';
import type { SigningInvitation } from '../../contract/signing.ts';
import { requireActiveStep } from '../approval/authority.ts';
import { invalidField, Refusal } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';
import { andThen, block, type Change, type Progress, unblock } from '../items/change.ts';
import { requireOutcomeKnown, requireOwnerOrOperator, type Situation } from '../items/guards.ts';
import {
  type ActiveStep,
  activeStepOf,
  hasPassed,
  type Item,
  type Run,
  withRun,
  withVisit,
} from '../items/item.ts';
import { enterStepAgain } from '../items/progress.ts';
import { contactSlotOf } from '../policy/workflows/step-kinds.ts';
import { envelopeStepsOf, requireSignedInParaf } from './envelope.ts';
import { type Link, linksOf } from './links.ts';

/** Leads from a mailed link to its item. The link can sign only while the item's current visit has this invitation's id. */
export interface Invitation {
  id: string;
  itemId: string;
  round?: number;
  /** Which of the round's links it is. An invitation to sign has none. */
  linkId?: string;
  /** The title, message and contact are copied when it is made, so that a withdrawn link shows nothing of later rounds. */
  title: string;
  message?: string;
  contact: Omit<ContactDetails, 'slot'>;
  /** The phone number at which the signer received a code that they then entered. */
  provedPhone?: string;
  language: Language;
  expiresAt: Instant;
  signedAt?: Instant;
  declinedAt?: Instant;
  /** Once everyone has signed. A copy recipient's invitation has it from the start. */
  result?: { document: DocumentRef; certificate: DocumentRef };
  /** When the recipient's server took the mail with the result. */
  resultDeliveredAt?: Instant;
}

export function contactOf({ run, step }: ActiveStep): Contact {
  const contact = run.contacts.find(({ slot }) => slot === contactSlotOf(step));
  if (!contact) throw new Error(`Step ${step.id} has no contact.`);
  return contact;
}

/** A visit has one invitation, so that every mail carries the same link, until that is revoked. */
export function sendInvitation(item: Item, freshId: string, now: Instant): Progress {
  const active = requireActiveStep(item, 'sign_external');
  const earlier = active.visit.invitation?.revokedAt ? undefined : active.visit.invitation;
  const { id = freshId, sending = 0, codeVerifiedAt } = earlier ?? {};
  const expiresAt = later(now, { days: active.run.invitationDays });
  const invitation = { id, sending: sending + 1, sentAt: now, codeVerifiedAt, expiresAt };
  const { email } = contactOf(active);
  return {
    item: withVisit(item, { invitation, reminders: undefined }),
    events: [{ type: 'invitation.sent', stepId: active.step.id, invitationId: id, email, expiresAt }],
  };
}

export function requireMayResend(situation: Situation): void {
  requireOwnerOrOperator(situation);
  requireActiveStep(situation.item, 'sign_external');
  requireSignedInParaf(situation.item);
}

export function resendInvitation(situation: Situation, freshId: string): Change {
  requireMayResend(situation);
  return {
    action: 'invitation.resend',
    ...andThen(sendInvitation(situation.item, freshId, situation.now), unblock),
  };
}

export function requireMayCorrectContact(situation: Situation): ActiveStep {
  requireOwnerOrOperator(situation);
  const active = requireActiveStep(situation.item);
  if (openSlotsOf(active.run).length === 0)
    throw new Refusal('wrong_step', 'No outside signer is still to sign.');
  requireOutcomeKnown(situation.item);
  return active;
}

function openSlotsOf({ steps, stepsDone }: Run): string[] {
  return steps.slice(stepsDone).flatMap((step) => contactSlotOf(step) ?? []);
}

/** If the signer's step is the current one, it is entered again, so the old link and its codes stop working. */
export function correctContact(situation: Situation, given: ContactDetails): Change {
  const active = requireMayCorrectContact(situation);
  const { run } = active;
  if (!openSlotsOf(run).includes(given.slot)) {
    throw invalidField(
      'slot',
      'outdated',
      `Expected one that is still to sign: ${openSlotsOf(run).join(', ')}`,
    );
  }
  const language = given.language ?? run.contacts.find(({ slot }) => slot === given.slot)?.language;
  const contact = { ...given, language };
  const contacts = run.contacts.map(({ placement, signatureField, anchor, ...details }) => ({
    ...(details.slot === contact.slot ? contact : details),
    placement,
    signatureField,
    anchor,
  }));
  const change: Change = {
    action: 'contact.correct',
    item: withRun(situation.item, { contacts }),
    events: [{ type: 'contact.corrected', contact }],
  };
  return needsNewVisit(active, contact)
    ? andThen(change, (item) => enterStepAgain(item, situation.now))
    : change;
}

/** An envelope costs money, so it is voided only if what the provider was told has changed. */
function needsNewVisit(active: ActiveStep, { slot, name, email }: ContactDetails): boolean {
  const shared = envelopeStepsOf(active).find((step) => contactSlotOf(step) === slot);
  if (!shared) return contactSlotOf(active.step) === slot;
  const told = active.visit.envelope?.signers.find(({ stepId }) => stepId === shared.id);
  return told?.name !== name || told.email !== email;
}

/** What became of a tracked mail, or of a code's SMS. A soft bounce may be no more than an out-of-office reply. */
export interface MailReport {
  invitationId: string;
  /** Which of the invitation's sendings this belongs to. */
  sending: number;
  outcome: 'delivered' | 'bounced' | 'soft_bounced' | 'complained' | 'sms_refused' | 'given_up';
}

/** A report may come twice, or about a mail that has been replaced. */
export function recordMailOutcome(item: Item, report: MailReport, now: Instant): Change | undefined {
  const invitation = activeStepOf(item)?.visit.invitation;
  if (invitation?.id !== report.invitationId || invitation.sending !== report.sending) return undefined;
  if (invitation.revokedAt) return undefined;
  if (report.outcome === 'delivered') {
    if (invitation.deliveredAt) return undefined;
    const delivered: Change = {
      action: 'invitation.deliver',
      item: withVisit(item, { invitation: { ...invitation, deliveredAt: now } }),
      events: [{ type: 'invitation.delivered', invitationId: invitation.id }],
    };
    // An out-of-office reply may be reported before the delivery that it answers.
    return item.blocked?.cause === 'soft_bounced' ? andThen(delivered, unblock) : delivered;
  }
  const isSoft = report.outcome === 'soft_bounced';
  if (item.blocked?.code === 'signer_declined' || (isSoft && (invitation.deliveredAt || item.blocked)))
    return undefined;
  const blocked = block(item, 'contact_undeliverable', now, report.outcome);
  return blocked.events.length > 0 ? { action: 'invitation.bounce', ...blocked } : undefined;
}

export function recordCodeVerified(item: Item, now: Instant): Change | undefined {
  const { invitation } = requireActiveStep(item, 'sign_external').visit;
  if (!invitation || invitation.codeVerifiedAt) return undefined;
  return {
    action: 'invitation.verify',
    item: withVisit(item, { invitation: { ...invitation, codeVerifiedAt: now } }),
    events: [{ type: 'invitation.code_verified', invitationId: invitation.id }],
  };
}

export function stateOfInvitation(
  invitation: Invitation,
  item: Item,
  now: Instant,
): SigningInvitation['state'] {
  const stopped = whyStopped(invitation, item);
  if (stopped) return stopped;
  const isExpired = invitation.expiresAt <= now;
  if (invitation.result) return isExpired ? 'expired' : 'completed';
  const goesOn = roundGoesOn(invitation, item);
  if (invitation.signedAt) return goesOn ? 'signed' : 'withdrawn';
  if (invitation.declinedAt) return 'declined';
  if (activeStepOf(item)?.visit.invitation?.id !== invitation.id) return goesOn ? 'replaced' : 'withdrawn';
  return isExpired ? 'expired' : 'open';
}

/** Whether the link was revoked or replaced. The item records that, so stopping a link needs no write to its invitation. */
function whyStopped(invitation: Invitation, { run }: Item): 'revoked' | 'replaced' | undefined {
  if (!run || run.round !== invitation.round) return undefined;
  const awaited = run.visit?.invitation;
  if (awaited?.id === invitation.id) return awaited.revokedAt ? 'revoked' : undefined;
  const records = linksOf(run)
    .filter((link) => isInvitationOf(link, invitation))
    .map(({ record }) => record);
  if (records.some(({ revokedAt }) => revokedAt)) return 'revoked';
  const isReplaced = records.some(({ invitationId = invitation.id }) => invitationId !== invitation.id);
  return isReplaced ? 'replaced' : undefined;
}

export function isInvitationOf(
  { record, signature }: Link,
  { id, linkId, contact, signedAt }: Invitation,
): boolean {
  if (linkId) return linkId === record.id;
  if (signedAt) return signature?.by.id === id;
  return record.firstSentTo?.email === contact.email && record.firstSentTo.name === contact.name;
}

export function leadsToCode(invitation: Invitation, item: Item, now: Instant): boolean {
  return ['open', 'completed'].includes(stateOfInvitation(invitation, item, now));
}

export function requireNotStopped(invitation: Invitation, item: Item): void {
  const stopped = whyStopped(invitation, item);
  if (stopped) throw stoppedLink(stopped);
}

function stoppedLink(why: 'revoked' | 'replaced'): Refusal {
  return new Refusal(
    'invitation_closed',
    why === 'revoked'
      ? 'The sender has revoked this link.'
      : 'The sender has corrected the details, or a new link was mailed in place of this one.',
  );
}

export function requireOpenInvitation(
  invitation: Invitation,
  item: Item,
  now: Instant,
): ActiveStep<'sign_external'> {
  const state = stateOfInvitation(invitation, item, now);
  switch (state) {
    case 'open':
      return requireActiveStep(item, 'sign_external');
    case 'expired':
      throw new Refusal('invitation_expired', 'This link has expired. Ask the sender to send it again.');
    case 'signed':
      throw new Refusal('invitation_closed', 'You have already signed this document.');
    case 'completed':
      throw new Refusal('invitation_closed', 'Everyone has signed this document. You can download it.');
    case 'declined':
      throw new Refusal('invitation_closed', 'You have declined to sign this document.');
    case 'replaced':
    case 'revoked':
      throw stoppedLink(state);
    case 'withdrawn':
      throw new Refusal('invitation_closed', 'The sender has withdrawn this request.');
  }
}

function roundGoesOn({ round }: Invitation, item: Item): boolean {
  return item.run?.round === round && (activeStepOf(item) !== undefined || hasPassed(item));
}
