import { limits } from '../../contract/limits.ts';
import { LinkAction, type OutsideLink, UndeliveredCause } from '../../contract/links.ts';
import type { Instant } from '../../contract/primitives.ts';
import { isAllowed } from '../basics/refusal.ts';
import { later } from '../basics/time.ts';
import type { Situation } from '../items/guards.ts';
import { activeStepOf } from '../items/item.ts';
import { hasLiveLinks, requireMayChangeLink } from './link-changes.ts';
import type { Link } from './links.ts';

type LinkStatus = Pick<OutsideLink, 'state' | 'cause' | 'sentAt' | 'expiresAt' | 'revokedAt'>;

/** `sharedAt` is when the run mailed the finished document, if it has. */
export function viewOfLink(situation: Situation, link: Link, sharedAt: Instant | undefined): OutsideLink {
  const { role, slot, record } = link;
  const status = statusOf(situation, link, sharedAt);
  const allowedActions = LinkAction.options
    .filter((action) => action !== 'revoke' || status.state !== 'revoked')
    .filter((action) => isAllowed(() => requireMayChangeLink(situation, link, action)));
  return { id: record.id, role, slot, ...record.contact, ...status, allowedActions };
}

function statusOf(situation: Situation, link: Link, sharedAt: Instant | undefined): LinkStatus {
  const { revokedAt, undelivered, sentAt = sharedAt } = link.record;
  if (revokedAt) return { state: 'revoked', revokedAt };
  if (!hasLiveLinks(situation.item)) return { state: 'closed' };
  if (undelivered) return { state: 'undelivered', cause: undelivered, sentAt };
  if (sentAt) return untilItExpires(sentAt, later(sentAt, { days: limits.finishedLinkDays }), situation.now);
  if (link.signature) return { state: 'signed' };
  return link.role === 'signer' ? statusOfInvitation(situation, link.stepId) : { state: 'not_sent' };
}

function statusOfInvitation({ item, now }: Situation, stepId: string): LinkStatus {
  const active = activeStepOf(item);
  if (active?.visit.envelope?.signers.some((one) => one.stepId === stepId)) return { state: 'at_provider' };
  const invitation = active?.step.id === stepId ? active.visit.invitation : undefined;
  if (!invitation) return { state: 'not_sent' };
  const { sentAt, expiresAt, revokedAt } = invitation;
  if (revokedAt) return { state: 'revoked', revokedAt };
  // A refused phone number blocks the step too, but its link has arrived.
  const cause = UndeliveredCause.options.find((one) => one === item.blocked?.cause);
  if (cause) return { state: 'undelivered', cause, sentAt };
  return item.blocked?.code === 'signer_declined'
    ? { state: 'closed', sentAt }
    : untilItExpires(sentAt, expiresAt, now);
}

function untilItExpires(sentAt: Instant, expiresAt: Instant, now: Instant): LinkStatus {
  return { state: expiresAt <= now ? 'expired' : 'open', sentAt, expiresAt };
}
