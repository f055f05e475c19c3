import type { ItemChange, WebhookEvent } from '../../contract/events.ts';
import { limits } from '../../contract/limits.ts';
import { later } from '../../domain/basics/time.ts';
import { isFinal } from '../../domain/items/item.ts';
import type { Endpoint } from '../../domain/notices/webhooks/endpoint.ts';
import { runJob } from '../basics/jobs.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import type { Store } from '../basics/storage/transaction.ts';
import { Transaction, transact } from '../basics/storage/transaction.ts';
import { tellDependents } from '../intake/dependents.ts';
import { recount } from '../records/search/counting.ts';
import { addDelivery } from './webhooks/deliveries.ts';
import { readEndpoints } from './webhooks/endpoint-rows.ts';

/** The projector's job: the counters, a delivery for each endpoint that asks, then a number in the change feed. */
export async function doProjectorJob({ store }: { store: Store }, jobId: string): Promise<void> {
  const work = (await new Transaction(store).get(keys.job(jobId)))?.work;
  if (!work) return;
  if (work.kind === 'count') return runJob(store, jobId, () => recount(store, work.itemId, work.partyIds));
  if (work.kind !== 'publish') throw new Error(`The projector was given a ${work.kind} job.`);

  const [first] = work.events;
  if (first?.type === 'workitems.changed')
    await recount(store, first.data.itemId, work.partyId ? [work.partyId] : []);
  if (first?.type === 'workitems.changed' && isFinal(first.data)) await tellDependents(store, first.data);

  const endpoints = await readEndpoints(new Transaction(store), work.projectId);
  await Promise.all(endpoints.map((endpoint) => transact(store, (tx) => offer(tx, endpoint, work.events))));
  // Remove the job in the transaction that numbers its change, so that no change is numbered twice.
  await transact(store, async (tx) => {
    const [job, head] = await Promise.all([tx.get(keys.job(jobId)), tx.get(keys.feedHead(work.projectId))]);
    if (!job) return;
    tx.remove(keys.job(jobId));
    if (first?.type === 'workitems.changed') addToFeed(tx, (head?.number ?? 0) + 1, first.data);
  });
}

/** A delivery takes its id from its event, so that a repeated job adds none. */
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
