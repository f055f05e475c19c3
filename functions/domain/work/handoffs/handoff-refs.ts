import type { Actor } from '../../../contract/primitives.ts';
import { sha256Hex } from '../../../evidence/digest.ts';
import { canonicalJson } from '../../../evidence/encoding.ts';
import { Refusal } from '../../basics/refusal.ts';
import type { Change, Notice } from '../../items/change.ts';
import { liveHandoffsOf } from '../../items/handed-off.ts';
import type { Item } from '../../items/item.ts';
import { type HandoffChange, isVoid } from './handoff.ts';
import type { Handoff, HandoffRef } from './handoff-record.ts';
import { isSameSystem } from './permissions.ts';
import { troubleOf } from './trouble.ts';

/**
 * The item's change for a change to one of its hand-offs. It updates the item's `HandoffRef`, and puts the new hash in
 * the history.
 */
export async function itemChangeFor(
  item: Item,
  { action, handoff, fact }: HandoffChange,
  by: Actor,
): Promise<Change> {
  const { id, product, object, state } = handoff;
  const sha256 = await hashOf(handoff);
  const trouble = troubleOf(handoff);
  const ref: HandoffRef = {
    id,
    product,
    object,
    sha256,
    isVoid: isVoid(handoff) || undefined,
    trouble,
  };
  const refs = item.handoffs ?? [];
  const handoffs = action === 'open' ? [...refs, ref] : refs.map((one) => (one.id === id ? ref : one));
  return {
    action: `handoff.${action}`,
    item: { ...item, handoffs },
    events: [{ ...fact, handoff: { id, state, sha256 } }],
    notices: noticesOf(handoff, fact, by),
    opensNothing: by.kind !== 'person',
  };
}

export async function matchesRef(ref: HandoffRef, row: Handoff): Promise<boolean> {
  return (await hashOf(row)) === ref.sha256;
}

export async function requireMatchesRef(ref: HandoffRef, row: Handoff | undefined): Promise<Handoff> {
  if (row && (await matchesRef(ref, row))) return row;
  throw new Refusal(
    'handoff_tampered',
    `The record of hand-off ${ref.id} is not the one that its item sealed. Ask an operator to restore it.`,
    { details: { handoffId: ref.id } },
  );
}

/**
 * Refuses a second hand-off to the same product and object. A closed one counts, since its record is still in the
 * destination.
 */
export function requireOnlyHandoff(item: Item, wanted: Pick<Handoff, 'id' | 'product' | 'object'>): void {
  const other = liveHandoffsOf(item).find(
    ({ id, product, object }) =>
      id !== wanted.id && isSameSystem(product, wanted.product) && isSameSystem(object, wanted.object),
  );
  if (!other) return;
  throw new Refusal(
    'handoff_exists',
    `Hand-off ${other.id} already takes this item to ${other.product} as ${other.object}. Act on that one.`,
    { details: { handoffId: other.id } },
  );
}

function hashOf(handoff: Handoff): Promise<string> {
  return sha256Hex(canonicalJson(handoff));
}

function needsAPerson(fact: HandoffChange['fact']): boolean {
  if (fact.type === 'handoff.confirmed') return fact.differences.length > 0;
  return fact.type === 'handoff.failed' || fact.type === 'handoff.outcome_unknown';
}

function noticesOf({ openedBy }: Handoff, fact: HandoffChange['fact'], by: Actor): Notice[] {
  const notice = { reason: 'handoff_needs_attention', exceptId: by.id } as const;
  if (needsAPerson(fact)) return [{ ...notice, personIds: [openedBy.id], andOperators: true }];
  // The approvers are told once, when the first person agrees.
  if (fact.type !== 'handoff.agreed' || fact.agreed.length > 1 || fact.awaiting.length === 0) return [];
  return [{ ...notice, personIds: fact.awaiting.map(({ id }) => id) }];
}
