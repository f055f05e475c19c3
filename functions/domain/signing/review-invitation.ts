import type { Instant } from '../../contract/primitives.ts';
import { requireActiveStep } from '../approval/authority.ts';
import { andThen, block, type Progress, unblock } from '../items/change.ts';
import type { Item } from '../items/item.ts';
import { sendInvitation } from './invitation.ts';

/** Invites the outside signer, or blocks the item if their link no longer works. */
export function reviewInvitation(
  item: Item,
  { freshInvitationId, now }: { freshInvitationId: string; now: Instant },
): Progress {
  const { invitation } = requireActiveStep(item).visit;
  if (!invitation) return andThen(sendInvitation(item, freshInvitationId, now), unblock);
  if (invitation.revokedAt) return block(item, 'invitation_revoked', now);
  return invitation.expiresAt <= now ? block(item, 'invitation_expired', now) : unblock(item);
}
