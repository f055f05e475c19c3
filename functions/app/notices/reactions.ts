import { announcementOf, eventTypesOf } from '../../domain/engine/feed-events.ts';
import type { RecordedChange } from '../../domain/items/transition.ts';
import { noticesOf } from '../../domain/notices/notices.ts';
import { newId } from '../basics/ids.ts';
import { addJob } from '../basics/jobs.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { partyIdOf } from '../items/list-rows.ts';

/** For the change feed, the webhooks and the counters. */
export function announce(tx: Transaction, { before, item, change, party }: RecordedChange): void {
  const recorded = { ...change, item };
  const data = announcementOf(recorded);
  const events = eventTypesOf(before, recorded).map((type) => ({
    id: newId('evt'),
    type,
    timestamp: tx.now,
    data,
  }));
  addJob(tx, { kind: 'publish', projectId: data.projectId, events, partyId: partyIdOf(item, party) });
}

export function notifyPeople(tx: Transaction, { before, item, change, transition }: RecordedChange): void {
  for (const notice of noticesOf(before, change, transition.entry.actor)) {
    addJob(tx, { kind: 'notice', itemId: item.id, visit: item.visits, revision: item.revision, notice });
  }
}
