import { authorityAsSubstitute } from '../../../domain/approval/authority.ts';
import { authorityOver, isAsked, whoMayActOn } from '../../../domain/approval/who-may-act.ts';
import { isHeldAt } from '../../../domain/directory/person.ts';
import { rightsOf } from '../../../domain/directory/rights.ts';
import { activeStepOf } from '../../../domain/items/item.ts';
import { isCallersTurn } from '../../../domain/records/search/tasks.ts';
import { addJob } from '../../basics/jobs.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import type { Store } from '../../basics/storage/transaction.ts';
import { Transaction, transact } from '../../basics/storage/transaction.ts';
import { principalOf } from '../../directory/identify.ts';
import { readMember } from '../../directory/project-policy.ts';
import { situationOf } from '../../items/situation.ts';
import { addNotice, tellEachOnce } from '../../notices/fan-out.ts';
import { itemIdsInInboxes } from './inboxes.ts';

/** Tells a substitute of the steps that were open before their dates began. A step that opens later tells them itself. */
export async function beginAbsence(store: Store, jobId: string, work: JobOf<'absence'>): Promise<void> {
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
  // SQS may deliver a delayed message a moment early, so wait again.
  if (stands && reads.now < from) return transact(store, async (tx) => addJob(tx, work, { notBefore: from }));
  if (!stands || !isHeldAt(period, reads.now)) return;

  await tellEachOnce(store, jobId, await itemIdsInInboxes(reads, absentee, reads.now), async (tx, itemId) => {
    const item = await tx.require(keys.item(itemId));
    const active = activeStepOf(item);
    if (!active?.visit.openedAt || item.blocked) return;
    const [substitute, away] = await Promise.all([
      readMember(tx, item.projectId, personId),
      readMember(tx, item.projectId, absenteeId),
    ]);
    const situation = await situationOf({ tx, principal: () => principalOf(tx, substitute) }, item);
    const whoMayAct = whoMayActOn(active.step, active.visit);
    const rights = rightsOf(substitute, item, situation.lines, tx.now);
    const openedSince = active.visit.openedAt >= from && active.visit.openedAt >= grantedAt;
    const knows =
      active.visit.told?.includes(personId) && (openedSince || isAsked(authorityOver(whoMayAct, rights)));
    if (!knows && isCallersTurn(situation) && authorityAsSubstitute(situation, whoMayAct, rights, away))
      addNotice(tx, item, { reason: 'awaiting_you', personIds: [personId] });
  });
}
