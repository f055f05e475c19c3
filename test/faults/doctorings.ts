import type { checks } from '../../scripts/faults/checks/all.ts';
import { acts, onceInAVisit } from '../../scripts/faults/checks/steps.ts';
import { dataOf, historiesOf, itemsOf, type RunRecord } from '../../scripts/faults/record.ts';

const eventsOf = (record: RunRecord) => dataOf(record, 'transition').map(({ entry }) => entry.events);
const eventsWith = (record: RunRecord, type: string) =>
  eventsOf(record).find((events) => events.some((event) => event.type === type));
const stampedIn = (record: RunRecord) => itemsOf(record).find(({ run }) => run?.stamp);
const waitingIn = (record: RunRecord) => itemsOf(record).find(({ run, blocked }) => run?.visit && !blocked);
const balanceIn = (record: RunRecord) => dataOf(record, 'balance')[0];
const attemptIn = ({ webhooks }: RunRecord) => webhooks.attempts[0];
const answered = ({ journal }: RunRecord, operation: string) =>
  journal.find((one) => one.operation === operation && one.acknowledged && !one.unanswered && !one.refusal);
const decisionIn = (record: RunRecord) => answered(record, 'decideItem');

function decidedIn(record: RunRecord) {
  const { itemId, acknowledged } = decisionIn(record);
  return historiesOf(record).get(itemId)[acknowledged.revision - 1];
}

function removeRows(record: RunRecord, isOne: (row) => boolean) {
  record.rows = record.rows.filter((row) => !isOne(row));
}

function removeFirstRow(record: RunRecord, type: string) {
  const first = record.rows.find((row) => row.type === type);
  removeRows(record, (row) => row === first);
}

function repeatEvent(record: RunRecord, type: string) {
  const events = eventsWith(record, type);
  const index = events.findIndex((event) => event.type === type);
  events.splice(index, 0, events[index]);
}

/** Makes the rows of the item that waits into those of one that has ended. */
const endWaiting = (record: RunRecord) => Object.assign(waitingIn(record), { status: 'cancelled' });

/** For each check, what it must find after a change to the record. */
export const doctorings: Record<keyof typeof checks, Record<string, (record: RunRecord) => unknown>> = {
  'no acknowledged command is lost': {
    'decideItem was acknowledged, and is in no history': (record) => decidedIn(record).entry.events.splice(0),
    'signAsOutsider was acknowledged, and is in no history': (record) =>
      record.journal.push({ operation: 'signAsOutsider', story: 'Another', acknowledged: {} }),
    'decideItem was answered with a revision': (record) =>
      Object.assign(decisionIn(record).acknowledged, { root: 'other' }),
    'claimItem was answered with a revision': (record) => {
      const { itemId } = record.journal.find(({ operation }) => operation === 'claimItem');
      for (const transition of historiesOf(record).get(itemId)) transition.root = 'other';
    },
    'was refused, and took effect': (record) => delete decisionIn(record).acknowledged,
    'both acknowledged and refused': (record) => Object.assign(decisionIn(record), { refusal: 'terminal' }),
    'was refused with not_found': (record) => Object.assign(decisionIn(record), { refusal: 'not_found' }),
    'took effect 2 times': (record) => record.rows.push({ type: 'transition', data: decidedIn(record) }),
  },
  'no step advanced twice': {
    ...Object.fromEntries(
      [...acts, ...onceInAVisit].map((type) => [
        `${type} at revision`,
        (record) => repeatEvent(record, type),
      ]),
    ),
    'is out of turn': (record) => repeatEvent(record, 'step.entered'),
    'does not follow from its steps': (record) => repeatEvent(record, 'round.ended'),
    'came during a round': (record) => {
      const events = eventsWith(record, 'round.started');
      events.push(events.find(({ type }) => type === 'round.started'));
    },
    'certified more than once': (record) => repeatEvent(record, 'item.certified'),
    'it has 0 children': (record) => delete itemsOf(record).find(({ parent }) => parent).parent,
    'does not follow the one before': (record) =>
      Object.assign(decidedIn(record).entry, { previousRoot: null }),
    'is not where its history ends': (record) => itemsOf(record)[0].revision--,
  },
  'no item is stuck without being blocked': {
    'never opened': (record) => delete waitingIn(record).run.visit.openedAt,
    'with no step': (record) => delete waitingIn(record).run,
    'would never be swept': (record) => removeRows(record, ({ type }) => type === 'engineDue'),
    'is in no inbox': (record) => removeRows(record, ({ type }) => type === 'task'),
    'nobody was told': (record) => record.mailedAbout.delete(waitingIn(record).id),
    'a stamp that never settled': (record) =>
      Object.assign(waitingIn(record).run.visit, { stampId: 'stp_1' }),
    'has outlived its parent': (record) =>
      Object.assign(waitingIn(record), { parent: { itemId: stampedIn(record).id } }),
    'a child that is not running': (record) =>
      Object.assign(waitingIn(record).run.steps[0], { kind: 'subflow' }),
    'its run has not finished': endWaiting,
    'is still in an inbox': endWaiting,
    'Story 0 stays': (record) => record.abandoned.push('Story 0 stays awaiting_review.'),
    'with no certificate': (record) => delete stampedIn(record).certificate,
    'A rebuild stopped': (record) => dataOf(record, 'rebuild')[0].phases.push('items'),
    'was never rebuilt': (record) => dataOf(record, 'rebuild')[0].failedItemIds.push(waitingIn(record).id),
    'job dut_1 was never done': (record) =>
      record.rows.push({
        type: 'duty',
        data: { id: 'dut_1', work: { kind: 'mail' }, createdAt: record.now },
      }),
  },
  'every pack verifies': {
    'its stored evidence is': (record) =>
      Object.assign(record.sealing[stampedIn(record).id], { state: 'pending' }),
    'its pack fails': (record) => {
      const pack = record.packs[stampedIn(record).id];
      pack.fill(0, pack.length / 2, pack.length / 2 + 200);
    },
    'its pack ends elsewhere': (record) => {
      const [one, other] = itemsOf(record);
      record.packs[one.id] = record.packs[other.id];
    },
    'signatures are valid': (record) => stampedIn(record).run.signatures.pop(),
    'another stamp than it records': (record) =>
      Object.assign(stampedIn(record).run.stamp, { serial: 'OTHER' }),
  },
  'the counters equal a recount': {
    'byStatus is': (record) => Object.values(record.stats)[0].byStatus.done++,
    'byQueue is': (record) => delete itemsOf(record).find(({ queue }) => queue).queue,
    'waiting is': (record) => delete waitingIn(record).run,
    'blocked is': (record) => delete itemsOf(record).find(({ blocked }) => blocked).blocked,
    'approved is': (record) => Object.values(record.stats)[0].timeToApprove.count++,
    'A list has': endWaiting,
    'the same number': (record) =>
      Object.assign(stampedIn(record), { number: itemsOf(record).find(({ number }) => number).number }),
    'in the feed 0 times': (record) => removeFirstRow(record, 'change'),
    'in the feed 2 times': (record) => record.rows.push(record.rows.find(({ type }) => type === 'change')),
  },
  "the ledger accounts for the provider's books": {
    'units bought': (record) => record.units++,
    'units available': (record) => record.books.balance--,
    'units held': (record) => balanceIn(record).balance.unknown++,
    'serials sold': (record) =>
      record.books.serials.push({ serial: 'STRAY', documentNumber: 'x', status: 'NOTSTAMP' }),
    'stamps on documents': (record) => delete stampedIn(record).run.stamp,
    'entries add up': (record) => removeFirstRow(record, 'ledgerEntry'),
    'The reconciliation': (record) => Object.assign(record.reconciliation, { result: 'differs' }),
    'does not have the stamp': (record) => Object.assign(stampedIn(record).run.stamp, { serial: 'OTHER' }),
    'is kept as unused': (record) => balanceIn(record).unusedSerials.push(stampedIn(record).run.stamp),
    'serials after': (record) =>
      record.books.serials.push(...Array(9).fill({ serial: 'AGAIN', documentNumber: stampedIn(record).id })),
  },
  'every change reaches the webhook': {
    'was never delivered': (record) => {
      const { body } = attemptIn(record);
      for (const attempt of record.webhooks.attempts.filter((one) => one.body === body)) attempt.status = 500;
    },
    'is not so in the feed': (record) => removeFirstRow(record, 'change'),
    'under two ids': (record) =>
      record.webhooks.attempts.push({ ...attemptIn(record), headers: { 'webhook-id': 'evt_other' } }),
    'a wrong signature': (record) => Object.assign(attemptIn(record), { body: `${attemptIn(record).body} ` }),
  },
};
