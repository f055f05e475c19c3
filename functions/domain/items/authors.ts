import type { Actor } from '../../contract/primitives.ts';
import { Refusal } from '../basics/refusal.ts';
import type { Principal } from '../directory/principal.ts';
import { actorOf } from '../directory/principal.ts';
import type { Progress } from './change.ts';
import type { ItemEvent } from './events.ts';
import type { Item } from './item.ts';

/** Who made a change. For an API key, it also names the people who may hold the token, since they become authors. */
export type ActorWithIssuers = Actor & { issuerId?: string; formerIssuerIds?: string[] };

const authoring: ItemEvent['type'][] = ['item.filed', 'item.changed', 'agent.assigned'];

export function actorWithIssuersOf(principal: Principal): ActorWithIssuers {
  if (principal.kind === 'person') return actorOf(principal);
  return { ...actorOf(principal), issuerId: principal.issuerId, formerIssuerIds: principal.formerIssuerIds };
}

/** The people whom separation of duties treats as the requester. */
export function authorsOf({ authorIds, accountableId }: Item): string[] {
  return authorIds ?? [accountableId];
}

export function isAuthor(item: Item, personId: string): boolean {
  return authorsOf(item).includes(personId);
}

/** Filing, changing the content and instructing an agent make an author. Submitting, promoting and claiming do not. */
export function makesAuthor(events: readonly ItemEvent[]): boolean {
  return events.some(({ type }) => authoring.includes(type));
}

/**
 * An item stored by 0.1.0 has no `authorIds`, and is left so. Its upgrade reads them from its history, with this
 * change.
 */
export function authorsAfter(
  { item, events }: Progress,
  { kind, id, issuerId, formerIssuerIds = [] }: ActorWithIssuers,
): string[] | undefined {
  const personId = kind === 'person' ? id : issuerId;
  if (!item.authorIds || !personId || !makesAuthor(events)) return item.authorIds;
  return [...new Set([...item.authorIds, personId, ...formerIssuerIds])];
}

/** `action` completes "someone else must …". */
export function requireNoAuthor(item: Item, personId: string, action: string): void {
  if (!isAuthor(item, personId)) return;
  throw new Refusal(
    'separation_of_duties',
    `You asked for this item or changed it, so someone else must ${action}.`,
  );
}
