import type { ItemChange, WebhookEvent } from '../../contract/events.ts';
import { limits } from '../../contract/limits.ts';
import { isFinal } from '../../domain/items/item.ts';
import { later } from '../../domain/time.ts';
import type { Endpoint } from '../../domain/webhooks/endpoint.ts';
import { discharge } from '../duties/duty.ts';
import { tellDependents } from '../intake/dependents.ts';
import { recount } from '../lists/counting.ts';
import { keyIn, keys, partitions } from '../storage/keys.ts';
import type { Store } from '../storage/transaction.ts';
import { Transaction, transact } from '../storage/transaction.ts';
import { addDelivery } from './deliveries.ts';
import { readEndpoints } from './endpoint-rows.ts';

/** The projector's duty: the counters, a delivery for each endpoint that asks, then a number in the change feed. */
export async function doProjectorDuty({ store }: { store: Store }, dutyId: string): Promise<void> {
  const work = (await new Transaction(store).get(keys.duty(dutyId)))?.work;
  if (!work) return;
  if (work.kind === 'count')
    return discharge(store, dutyId, () => recount(store, work.itemId, work.partyIds));
  if (work.kind !== 'publish') throw new Error(`The projector was given a ${work.kind} duty.`);

  const [first] = work.events;
  if (first?.type === 'workitems.changed')
    await recount(store, first.data.itemId, work.partyId ? [work.partyId] : []);
  if (first?.type === 'workitems.changed' && isFinal(first.data)) await tellDependents(store, first.data);

  const endpoints = await readEndpoints(new Transaction(store), work.projectId);
  await Promise.all(endpoints.map((endpoint) => transact(store, (tx) => offer(tx, endpoint, work.events))));
  // The duty goes in the transaction that numbers its change, so that no change is numbered twice.
  await transact(store, async (tx) => {
    const [duty, head] = await Promise.all([
      tx.get(keys.duty(dutyId)),
      tx.get(keys.feedHead(work.projectId)),
    ]);
    if (!duty) return;
    tx.remove(keys.duty(dutyId));
    if (first?.type === 'workitems.changed') addToFeed(tx, (head?.number ?? 0) + 1, first.data);
  });
}

/** A delivery takes its id from its event, so that a repeated duty adds none. */
async function offer(tx: Transaction, endpoint: Endpoint, events: WebhookEvent[]): Promise<void> {
  const wanted = events.filter((event) => endpoint.events.some((type) => type === event.type));
  for (const event of wanted) {
    const id = event.id.replace('evt_', 'dlv_');
    if (!(await tx.get(keys.delivery(endpoint.id, id)))) addDelivery(tx, endpoint, { id, event });
  }
}

function addToFeed(tx: Transaction, number: number, change: ItemChange): void {
  const discardAt = later(tx.now, { days: limits.eventDays });
  tx.put(keys.feedHead(change.projectId), { number });
  tx.overwrite(keyIn(partitions.feed(change.projectId), number), change, { discardAt });
}
