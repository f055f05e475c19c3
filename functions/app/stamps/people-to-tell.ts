import { requireActiveStep } from '../../domain/approval/authority.ts';
import { staffStep } from '../../domain/approval/staffing.ts';
import { whoMayActOn } from '../../domain/approval/who-may-act.ts';
import { hasPermission, membershipOf } from '../../domain/directory/person.ts';
import type { Change } from '../../domain/items/change.ts';
import type { Item } from '../../domain/items/item.ts';
import { isHeld, isUnderWay, type Stamp } from '../../domain/stamps/stamp.ts';
import { partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { loadStaff } from '../directory/staff.ts';

/** Those who must act next on a stamp that has stopped. */
export async function peopleToTell(
  tx: Transaction,
  stamp: Stamp,
  { item, events }: Change,
): Promise<Pick<Change, 'menderIds' | 'awaited'>> {
  if (events.some(({ type }) => type === 'step.blocked')) {
    const settlerIds = isHeld(stamp) ? await settlersIn(tx, item.projectId) : [];
    return { menderIds: [stamp.by.id, ...settlerIds] };
  }
  const needsAnotherStamp = events.some(({ type }) => type === 'stamp.settled') && !isUnderWay(stamp);
  return needsAnotherStamp ? { awaited: await affixersOf(tx, item) } : {};
}

async function settlersIn(tx: Transaction, projectId: string): Promise<string[]> {
  const people = await readAll(tx.store, partitions.people());
  return people
    .filter((person) => membershipOf(person, projectId) && hasPermission(person, 'meterai.manage'))
    .map(({ id }) => id);
}

/** The people who may affix the stamp. If there are none, the step's next review blocks it. */
async function affixersOf(tx: Transaction, item: Item): Promise<string[]> {
  const { step, visit } = requireActiveStep(item, 'meterai');
  const staffing = staffStep(item, whoMayActOn(step, visit), await loadStaff(tx, item, [step]), tx.now);
  return 'awaited' in staffing ? staffing.awaited : [];
}
