import { limits } from '../../../contract/limits.ts';
import type { Actor } from '../../../contract/primitives.ts';
import { notFound } from '../../../domain/basics/refusal.ts';
import { later } from '../../../domain/basics/time.ts';
import { system } from '../../../domain/directory/principal.ts';
import type { Item } from '../../../domain/items/item.ts';
import { giveUpWaiting } from '../../../domain/work/handoffs/attempts.ts';
import { type HandoffChange, revised } from '../../../domain/work/handoffs/handoff.ts';
import type { Handoff } from '../../../domain/work/handoffs/handoff-record.ts';
import { itemChangeFor, requireMatchesRef } from '../../../domain/work/handoffs/handoff-refs.ts';
import { addJob } from '../../basics/jobs.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { recordChange } from '../../items/record-change.ts';
import { updateHandoffLists } from './list-rows.ts';

/**
 * Checks the row against the item's record of it, so a removed or changed row is detected, and an added one is never
 * read.
 */
export async function readHandoff(tx: Transaction, item: Item, handoffId: string): Promise<Handoff> {
  const ref = item.handoffs?.find(({ id }) => id === handoffId);
  if (!ref) throw notFound('hand-off');
  return requireMatchesRef(ref, await tx.get(keys.handoff(item.id, handoffId)));
}

/** The only way that a hand-off is written: with a transition of its item. */
export async function recordHandoffChange(
  tx: Transaction,
  before: { item: Item; handoff?: Handoff },
  change: HandoffChange,
  actor: Actor,
): Promise<{ item: Item; handoff: Handoff }> {
  const handoff = revised(change.handoff, tx.now);
  const { id: handoffId, itemId } = handoff;
  const itemChange = await itemChangeFor(before.item, { ...change, handoff }, actor);
  const item = await recordChange(tx, before.item, itemChange, actor);
  tx.put(keys.handoff(itemId, handoffId), handoff);

  updateHandoffLists(tx, item, before.handoff, handoff);
  if (change.fact.type === 'handoff.sent') {
    const notBefore = later(tx.now, { hours: limits.handoffReportHours });
    addJob(tx, { kind: 'handoffSilence', itemId, handoffId, attempt: change.fact.attempt }, { notBefore });
  }
  return { item, handoff };
}

export async function noticeSilence(tx: Transaction, work: JobOf<'handoffSilence'>): Promise<void> {
  const item = await tx.require(keys.item(work.itemId));
  const handoff = await readHandoff(tx, item, work.handoffId);
  const change = giveUpWaiting(handoff, work.attempt, tx.now);
  if (change) await recordHandoffChange(tx, { item, handoff }, change, system);
}
