import { limits } from '../../../contract/limits.ts';
import type { Page, PageQuery } from '../../../contract/primitives.ts';
import type { Delivery } from '../../../contract/webhooks.ts';
import { later } from '../../../domain/basics/time.ts';
import type { Endpoint } from '../../../domain/notices/webhooks/endpoint.ts';
import { addJob } from '../../basics/jobs.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import { walkTogether } from '../../basics/storage/merging.ts';
import { cursorOf, positionOf } from '../../basics/storage/paging.ts';
import type { Store, Transaction } from '../../basics/storage/transaction.ts';

/** For a disabled endpoint it is only logged, so that it can be replayed. */
export function addDelivery(
  tx: Transaction,
  endpoint: Endpoint,
  { id, event }: Pick<Delivery, 'id' | 'event'>,
): Delivery {
  const start = endpoint.disabled
    ? ({ state: 'skipped' } as const)
    : ({ state: 'pending', nextAttemptAt: tx.now } as const);
  const delivery = { id, event, attempts: [], createdAt: tx.now, ...start };
  saveDelivery(tx, endpoint.id, delivery);
  return delivery;
}

/** Each attempt is a job of its own. */
export function saveDelivery(tx: Transaction, webhookId: string, delivery: Delivery): void {
  const { id: deliveryId, event, attempts, nextAttemptAt, createdAt } = delivery;
  const discardAt = later(createdAt, { days: limits.eventDays });
  tx.put(keys.delivery(webhookId, deliveryId), delivery, { discardAt });
  if (!nextAttemptAt) return;
  const { projectId } = event.data;
  const work = { kind: 'deliver', projectId, webhookId, deliveryId, attemptsMade: attempts.length } as const;
  addJob(tx, work, { notBefore: nextAttemptAt });
}

/** Newest first. After `limits.scannedRows` rows the page ends early, with a cursor. */
export async function findDeliveries(
  store: Store,
  webhookId: string,
  { state, limit, cursor }: PageQuery & { state?: Delivery['state'] | 'failing' },
): Promise<Page<Delivery>> {
  const walk = { after: positionOf(cursor), descending: true, firstRead: limit + 1 };
  const entries: Delivery[] = [];
  let [scanned, last] = [0, walk.after];
  for await (const { sk, rows } of walkTogether(store, [partitions.deliveries(webhookId)], walk)) {
    const found = rows.map(({ data }) => data).filter((delivery) => !state || isIn(state, delivery));
    const isFull = entries.length + found.length > limit;
    if (isFull || ++scanned > limits.scannedRows) return { entries, nextCursor: cursorOf(last) };
    entries.push(...found);
    last = sk;
  }
  return { entries };
}

/** A delivery is retried for days before it is `failed`, and is `failing` from its first failed attempt. */
function isIn(wanted: Delivery['state'] | 'failing', { state, attempts }: Delivery): boolean {
  return wanted === 'failing'
    ? state === 'failed' || (state === 'pending' && attempts.length > 0)
    : state === wanted;
}
