import type { FixedAudience } from '../../contract/audiences.ts';
import type { ItemAction } from '../../contract/audit.ts';
import type { BlockCode } from '../../contract/blocks.ts';
import type { Notification, NotificationReason } from '../../contract/notifications.ts';
import type { Instant } from '../../contract/primitives.ts';
import type { ItemEvent } from './events.ts';
import type { Item } from './item.ts';

export interface Notice {
  reason: NotificationReason;
  personIds: string[];
  audiences?: FixedAudience[];
  andOperators?: true;
  /** Set where the notice is for an outside signer, to tell them that this invitation is withdrawn. */
  invitationId?: string;
  /** The invitations of outsiders whose signatures no longer stand. */
  signerIds?: string[];
  /** The requester had signed, and this also tells them that their signature no longer stands. */
  voidsSignature?: true;
  stage?: Notification['stage'];
  /** The person who made the change, who is not told of it. */
  exceptId?: string;
  linked?: { childId: string; stepKey?: string };
}

/** The events so far, and the item after them. */
export interface Progress {
  item: Item;
  events: ItemEvent[];
  /** People to tell that the step now awaits them. */
  awaited?: string[];
  notices?: Notice[];
  /** People who can mend a block, to tell of it besides the requester and the operators. */
  menderIds?: string[];
}

/** What a rule decided. It becomes one transition. */
export interface Change extends Progress {
  action: ItemAction;
  /** The actor does not become a party, so making this change does not let them read the item afterwards. */
  opensNothing?: boolean;
}

export function unchanged(item: Item): Progress {
  return { item, events: [] };
}

export function andThen<P extends Progress>(first: P, next: (item: Item) => Progress): P {
  const second = next(first.item);
  const notices = [...(first.notices ?? []), ...(second.notices ?? [])];
  return { ...first, ...second, events: [...first.events, ...second.events], notices };
}

export function block(item: Item, code: BlockCode, now: Instant, cause?: string): Progress {
  if (item.blocked?.code === code && item.blocked.cause === cause) return unchanged(item);
  return {
    item: { ...item, blocked: { code, since: now, cause } },
    events: [{ type: 'step.blocked', code, cause }],
  };
}

export function unblock(item: Item): Progress {
  if (!item.blocked) return unchanged(item);
  return { item: { ...item, blocked: undefined }, events: [{ type: 'step.unblocked' }] };
}
