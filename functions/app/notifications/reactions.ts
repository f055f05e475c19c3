import { announcementOf, eventTypesOf } from '../../domain/items/announcements.ts';
import { noticesOf } from '../../domain/items/notices.ts';
import type { RecordedChange } from '../../domain/items/transition.ts';
import { addDuty } from '../duties/duty.ts';
import { newId } from '../ids.ts';
import { partyIdOf } from '../items/list-rows.ts';
import type { Transaction } from '../storage/transaction.ts';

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
  addDuty(tx, { kind: 'publish', projectId: data.projectId, events, partyId: partyIdOf(item, party) });
}

export function notifyPeople(tx: Transaction, { before, item, change, transition }: RecordedChange): void {
  for (const notice of noticesOf(before, change, transition.entry.actor)) {
    addDuty(tx, { kind: 'notice', itemId: item.id, visit: item.visits, revision: item.revision, notice });
  }
}
