import type { FixedAudience } from '../../../contract/audiences.ts';
import type { ItemSummary } from '../../../contract/items.ts';
import { isAllowed } from '../../basics/refusal.ts';
import { actorOf } from '../../directory/principal.ts';
import { isAuthor } from '../../items/authors.ts';
import type { Situation } from '../../items/guards.ts';
import type { Item } from '../../items/item.ts';
import { openDifferencesOf } from './handoff.ts';
import type { Handoff, HandoffRef } from './handoff-record.ts';
import { isApprovingOperator, requireApproverOrOperator } from './permissions.ts';

/** Why the hand-off needs a person, if it does, and who besides the operators should see to it. */
export function troubleOf(handoff: Handoff): HandoffRef['trouble'] {
  const { state, openedBy } = handoff;
  if (state === 'failed' || state === 'outcome_unknown') return { kind: state, personIds: [openedBy.id] };
  const open = openDifferencesOf(handoff);
  if (open.length === 0) return undefined;
  const awaited = open.flatMap(({ agreement }) => agreement?.awaiting ?? []);
  return { kind: 'difference', personIds: [...new Set([openedBy, ...awaited].map(({ id }) => id))] };
}

export function handoffTroublesOf({ handoffs = [] }: Item): ItemSummary['handoffTroubles'] {
  const troubles = handoffs.flatMap(({ id: handoffId, product, trouble }) =>
    trouble ? { handoffId, product, kind: trouble.kind } : [],
  );
  return troubles.length > 0 ? troubles : undefined;
}

/** The audiences whose inboxes show the item because a hand-off needs a person. */
export function audiencesOfTroubles(item: Item): FixedAudience[] {
  if (!handoffTroublesOf(item)) return [];
  return [
    ...calledBy(item).map((id): FixedAudience => ({ kind: 'person', id })),
    { kind: 'role', id: 'operator' },
    { kind: 'role', id: 'admin' },
  ];
}

export function troubleAwaitsCaller(situation: Situation): boolean {
  const { item, principal } = situation;
  if (!handoffTroublesOf(item) || !isAllowed(() => requireApproverOrOperator(situation))) return false;
  return calledBy(item).includes(actorOf(principal).id) || isApprovingOperator(situation);
}

function calledBy(item: Item): string[] {
  const ids = (item.handoffs ?? []).flatMap(({ trouble }) => trouble?.personIds ?? []);
  return ids.filter((id) => !isAuthor(item, id));
}
