import type { Instant } from '../../contract/primitives.ts';
import type { Change } from '../items/change.ts';
import type { Item } from '../items/item.ts';
import { type Invitation, isInvitationOf, type MailReport, stateOfInvitation } from './invitation.ts';
import type { LinkRecord } from './link-record.ts';
import { type Link, linksOf, withLinkRecord } from './links.ts';

/** The `sending` of a mail with the finished document. An invitation to sign counts its own from 1. */
export const resultSending = 0;

/** A report may come twice, or about a link that has been replaced. A soft bounce may be an out-of-office reply. */
export function recordResultOutcome(
  item: Item,
  invitation: Invitation,
  { outcome }: MailReport,
  now: Instant,
): Change | undefined {
  const { run } = item;
  const link = linkOf(item, invitation);
  if (!run || !link || stateOfInvitation(invitation, item, now) !== 'completed') return undefined;
  const { id: linkId, contact, undelivered: known } = link.record;
  const marked = (undelivered: LinkRecord['undelivered']) => ({
    ...item,
    run: withLinkRecord(run, link.role, { ...link.record, undelivered }),
  });

  if (outcome === 'delivered') {
    if (known !== 'soft_bounced') return undefined;
    const events: Change['events'] = [{ type: 'invitation.delivered', invitationId: invitation.id }];
    return { action: 'invitation.deliver', item: marked(undefined), events };
  }
  const isReply = outcome === 'soft_bounced' && invitation.resultDeliveredAt !== undefined;
  if (known || isReply || outcome === 'sms_refused') return undefined;
  return {
    action: 'link.bounce',
    item: marked(outcome),
    events: [{ type: 'link.undelivered', linkId, email: contact.email, cause: outcome }],
    notices: [{ reason: 'link_undelivered', personIds: [item.accountableId] }],
  };
}

/** A copy's invitation from 0.1.0 names no link, so it is found by its address. */
function linkOf({ run }: Item, invitation: Invitation): Link | undefined {
  const links = linksOf(run);
  return (
    links.find((link) => isInvitationOf(link, invitation)) ??
    links.find(({ role, record }) => role === 'copy' && record.contact.email === invitation.contact.email)
  );
}
