import { Refusal } from '../basics/refusal.ts';
import { actorOf } from '../directory/principal.ts';
import type { Change } from '../items/change.ts';
import type { Situation } from '../items/guards.ts';
import { requireNotFinal } from '../items/guards.ts';
import { takesPart } from './visibility.ts';

export function requireMayComment(situation: Situation): void {
  if (!takesPart(situation))
    throw new Refusal('not_authorised', 'Only those who take part in an item comment on it.');
  requireNotFinal(situation.item);
}

export function comment(situation: Situation, text: string): Change {
  const { item, principal } = situation;
  requireMayComment(situation);
  const requester = item.requestedBy.kind === 'person' ? [item.requestedBy.id] : [];
  const personIds = [...requester, ...(item.run?.visit?.told ?? [])];
  return {
    action: 'comment',
    item,
    events: [{ type: 'item.commented', text }],
    notices: [{ reason: 'commented', personIds, exceptId: actorOf(principal).id }],
  };
}
