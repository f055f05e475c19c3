import type { ItemAction } from '../../contract/audit.ts';
import type { Actor } from '../../contract/primitives.ts';
import { system } from '../../domain/directory/principal.ts';
import { envelopeOf } from '../../domain/envelopes/envelope.ts';
import { announcementOf, eventTypesOf } from '../../domain/items/announcements.ts';
import type { Doer } from '../../domain/items/authors.ts';
import type { Change } from '../../domain/items/change.ts';
import type { ItemEvent } from '../../domain/items/events.ts';
import { awaitedChildOf, hasPassed, type Item, isFinal } from '../../domain/items/item.ts';
import { noticesOf } from '../../domain/items/notices.ts';
import type { Transition } from '../../domain/items/transition.ts';
import { applyChange, authorOf, type Signals } from '../../domain/items/transition.ts';
import { auditItem } from '../directory/audit.ts';
import { addDuty } from '../duties/duty.ts';
import { expectEngine, scheduleReview } from '../engine/timers.ts';
import { requireRoomInPack } from '../evidence/pack-room.ts';
import { newId } from '../ids.ts';
import { updateDependents } from '../intake/dependents.ts';
import { updateUniqueValues } from '../policies/unique-values.ts';
import { mailInvitation } from '../signing/invitations.ts';
import { keyIn, keys, partitions } from '../storage/keys.ts';
import type { Transaction } from '../storage/transaction.ts';
import { updateLease } from '../work/leases.ts';
import { listForAbsentees, partyIdOf, updateLists } from './list-rows.ts';

/** The only way that an item is written: with its history record, and all that follows from the change. */
export async function recordChange(
  tx: Transaction,
  before: Item | undefined,
  change: Change,
  doer: Doer,
  affix?: Signals['affix'],
): Promise<Item> {
  await requireRoomInPack(tx, before, change, doer);
  const { item, transition } = await applyChange(before, change, doer, tx.now);
  const { actor } = transition.entry;
  const { id: itemId, revision: sequence } = item;
  const signals = { ...transition.signals, affix };
  tx.put(keys.item(itemId), item);
  tx.put(keys.transition(itemId, sequence), { ...transition, signals });
  const party = change.opensNothing ? system : actor;
  updateLists(tx, before, item, party);
  listForAbsentees(tx, item, change.events);
  updateDependents(tx, before, item);
  updateLease(tx, before, item);
  keepSendBack(tx, transition);
  await updateUniqueValues(tx, before, item);
  auditTransition(tx, transition, change.action);

  if (signals.start || signals.wake) expectEngine(tx, itemId);
  if (reviewStateOf(before) !== reviewStateOf(item)) scheduleReview(tx, item);

  // Whoever is left may be too few.
  if (before?.claim && !item.claim && before.visits === item.visits && item.run?.visit)
    addDuty(tx, { kind: 'review', itemId });
  addDuty(tx, { kind: 'seal', itemId, sequence });
  // A later bundle is locked until later, and a pack that holds it needs the documents for as long.
  if (hasPassed(item) || isFinal(item)) addDuty(tx, { kind: 'retain', itemId });
  announce(tx, before, { ...change, item }, party);
  for (const notice of noticesOf(before, change, actor)) {
    addDuty(tx, { kind: 'notice', itemId, visit: item.visits, revision: sequence, notice });
  }
  const happened = (type: ItemEvent['type']) => change.events.some((event) => event.type === type);
  if (happened('invitation.sent')) await mailInvitation(tx, item, { isReminder: false });
  if (happened('step.reminded')) await mailInvitation(tx, item, { isReminder: true });
  if (item.linkedTo && isFinal(item) && item.status !== before?.status)
    addDuty(tx, { kind: 'advancePlan', itemId: item.linkedTo.itemId, childId: itemId, endedById: actor.id });
  tellRelatives(tx, before, item);
  tendEnvelopes(tx, before, item);
  return item;
}

/** An agent's next draft is told why, without reading the whole history. */
function keepSendBack(tx: Transaction, { entry }: Transition): void {
  const isSendBack = entry.events.some(
    (event) =>
      event.type === 'step.returned' || (event.type === 'round.ended' && event.status === 'sent_back'),
  );
  const { by = entry.actor, comment } = authorOf(entry);
  if (!isSendBack || !comment) return;
  tx.put(keyIn(partitions.sendBacks(entry.itemId), entry.sequence), { by: by.name, at: entry.at, comment });
}

function auditTransition(tx: Transaction, { entry, root }: Transition, action: ItemAction): void {
  const { projectId, itemId: subjectId, sequence, actor, events } = entry;
  const common = { actor, subjectId, outcome: 'ok' as const, evidence: { sequence, root } };
  auditItem(tx, projectId, { ...common, action: `workitem.${action}` });
  const override = events.find((event) => event.type === 'checks.overridden');
  if (!override) return;
  const { reason, checkIds, outcome } = override;
  auditItem(tx, projectId, { ...common, action: 'workitem.override', after: { reason, checkIds, outcome } });
}

function announce(tx: Transaction, before: Item | undefined, change: Change, actor: Actor): void {
  const data = announcementOf(change);
  const events = eventTypesOf(before, change).map((type) => ({
    id: newId('evt'),
    type,
    timestamp: tx.now,
    data,
  }));
  addDuty(tx, { kind: 'publish', projectId: data.projectId, events, partyId: partyIdOf(change.item, actor) });
}

function reviewStateOf(item: Item | undefined): 'none' | 'open' | 'blocked' {
  if (!item?.run?.visit?.openedAt) return 'none';
  return item.blocked ? 'blocked' : 'open';
}

/** A child that ends tells its parent, and a parent that stops waiting tells its child. */
function tellRelatives(tx: Transaction, before: Item | undefined, item: Item): void {
  if (item.parent && before?.run?.visit && !item.run?.visit) {
    addDuty(tx, { kind: 'follow', itemId: item.parent.itemId, relativeId: item.id });
  }
  const childId = before && awaitedChildOf(before);
  if (childId && childId !== awaitedChildOf(item))
    addDuty(tx, { kind: 'follow', itemId: childId, relativeId: item.id });
}

/** Whatever ends a visit voids its envelope, and a new one is sent. */
function tendEnvelopes(tx: Transaction, before: Item | undefined, item: Item): void {
  const ids = [envelopeOf(before)?.id, envelopeOf(item)?.id];
  if (ids[0] === ids[1]) return;
  for (const envelopeId of ids) {
    if (envelopeId) addDuty(tx, { kind: 'envelope', itemId: item.id, envelopeId });
  }
}
