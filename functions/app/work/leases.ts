import type { Instant } from '../../contract/primitives.ts';
import type { Claim } from '../../contract/work.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { later } from '../../domain/basics/time.ts';
import type { Item } from '../../domain/items/item.ts';
import { isPast } from '../../domain/records/search/card.ts';
import { keys, partitions } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { passTurnstile } from '../basics/storage/turnstile.ts';
import { readIntake } from '../directory/intake-settings.ts';

export function renewLease(
  tx: Transaction,
  projectId: string,
  { id, leaseMinutes: minutes }: Claim,
): Instant | undefined {
  const expiresAt = minutes ? later(tx.now, { minutes }) : undefined;
  tx.overwrite(keys.lease(projectId, id), { expiresAt });
  return expiresAt;
}

export async function leaseEndOf(tx: Transaction, { projectId, claim }: Item): Promise<Instant | undefined> {
  return claim?.leaseMinutes ? (await tx.latest(keys.lease(projectId, claim.id)))?.expiresAt : undefined;
}

export async function hasLapsed(tx: Transaction, item: Item): Promise<boolean> {
  return isPast(await leaseEndOf(tx, item), tx.now);
}

/** `exceptId` is a claim that is about to end. */
export async function isAtCapacity(tx: Transaction, projectId: string, exceptId?: string): Promise<boolean> {
  const { maxInProgress } = (await readIntake(tx, projectId)).dispatch;
  if (!maxInProgress) return false;
  const { rows } = await tx.store.list(partitions.leases(projectId), { limit: maxInProgress + 1 });
  return rows.filter(({ sk }) => sk !== exceptId).length >= maxInProgress;
}

export async function requireCapacity(tx: Transaction, projectId: string, exceptId?: string): Promise<void> {
  const { maxInProgress } = (await readIntake(tx, projectId)).dispatch;
  if (!maxInProgress) return;
  await passTurnstile(tx, projectId, 'claims');
  if (!(await isAtCapacity(tx, projectId, exceptId))) return;
  throw new Refusal(
    'wip_limit_reached',
    `The project allows ${maxInProgress} claims at once. Try again when one has ended.`,
  );
}
