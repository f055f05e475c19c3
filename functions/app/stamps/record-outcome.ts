import type { Actor } from '../../contract/primitives.ts';
import { later } from '../../domain/basics/time.ts';
import type { Item } from '../../domain/items/item.ts';
import { postMovement } from '../../domain/stamps/ledger.ts';
import { reportedStamp } from '../../domain/stamps/report.ts';
import { isUnderWay, type StampOutcome } from '../../domain/stamps/stamp.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { recordChange } from '../items/record-change.ts';
import { readLedger, writeLedger } from './ledger.ts';
import { peopleToTell } from './people-to-tell.ts';

const standstill = { minutes: 10 };

/** Writes a stamp with its item and its ledger entry. A change that raises the attempt starts the machine. */
export async function recordOutcome(
  tx: Transaction,
  item: Item,
  { stamp, change, movement }: StampOutcome,
  actor: Actor,
): Promise<Item> {
  const { id: stampId, projectId, attempt } = stamp;
  const before = await tx.require(keys.stamp(stampId));
  tx.put(keys.stamp(stampId), stamp, { dueAt: isUnderWay(stamp) ? later(tx.now, standstill) : undefined });
  if (movement) writeLedger(tx, postMovement(await readLedger(tx), stamp, movement, actor, tx.now));
  if (movement?.to === 'spent') {
    for (const list of [partitions.reportedStamps(), partitions.reportedStamps(projectId)]) {
      tx.put(keyIn(list, `${tx.now}#${stampId}`), reportedStamp(stamp, item, tx.now));
    }
  }
  if (!change) return item;
  const told = { ...change, ...(await peopleToTell(tx, stamp, change)) };
  return recordChange(tx, item, told, actor, attempt > before.attempt ? { stampId, attempt } : undefined);
}
