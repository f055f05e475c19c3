import { isHeldAt } from '../../domain/directory/person.ts';
import { standingOf } from '../../domain/directory/standing.ts';
import { activeStepOf } from '../../domain/items/item.ts';
import { isCallersTurn } from '../../domain/lists/tasks.ts';
import { authorityAsSubstitute } from '../../domain/runs/authority.ts';
import { authorityOver, isAsked, remitOf } from '../../domain/runs/remit.ts';
import { principalOf } from '../directory/identify.ts';
import { addDuty } from '../duties/duty.ts';
import { situationOf } from '../items/situation.ts';
import { addNotice, tellEachOnce } from '../notifications/spread.ts';
import { readMember } from '../policies/policy-rows.ts';
import { keys } from '../storage/keys.ts';
import type { WorkOf } from '../storage/records.ts';
import type { Store } from '../storage/transaction.ts';
import { Transaction, transact } from '../storage/transaction.ts';
import { itemIdsInInboxes } from './inboxes.ts';

/** Tells a substitute of the steps that were open before their dates began. A step that opens later tells them itself. */
export async function beginAbsence(store: Store, dutyId: string, work: WorkOf<'absence'>): Promise<void> {
  const { absenteeId, period } = work;
  const { personId, from, grantedAt } = period;
  const reads = new Transaction(store);
  const absentee = await reads.require(keys.person(absenteeId));
  const stands = absentee.substitutes.some(
    (held) =>
      held.personId === personId &&
      held.from === from &&
      held.until === period.until &&
      held.grantedAt === grantedAt,
  );
  // A queue's delay may end a moment early.
  if (stands && reads.now < from)
    return transact(store, async (tx) => addDuty(tx, work, { notBefore: from }));
  if (!stands || !isHeldAt(period, reads.now)) return;

  await tellEachOnce(
    store,
    dutyId,
    await itemIdsInInboxes(reads, absentee, reads.now),
    async (tx, itemId) => {
      const item = await tx.require(keys.item(itemId));
      const active = activeStepOf(item);
      if (!active?.visit.openedAt || item.blocked) return;
      const [substitute, away] = await Promise.all([
        readMember(tx, item.projectId, personId),
        readMember(tx, item.projectId, absenteeId),
      ]);
      const situation = await situationOf({ tx, principal: () => principalOf(tx, substitute) }, item);
      const remit = remitOf(active.step, active.visit);
      const standing = standingOf(substitute, item, situation.lines, tx.now);
      const openedSince = active.visit.openedAt >= from && active.visit.openedAt >= grantedAt;
      const knows =
        active.visit.told?.includes(personId) && (openedSince || isAsked(authorityOver(remit, standing)));
      if (!knows && isCallersTurn(situation) && authorityAsSubstitute(situation, remit, standing, away))
        addNotice(tx, item, { reason: 'awaiting_you', personIds: [personId] });
    },
  );
}
