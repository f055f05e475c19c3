import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openCompany } from '../company.ts';

const policy = `
version: 1
queues:
  - id: spending
    department: finance
    name: Spending
    types: [request]
    fields:
      - { id: department, type: department, label: Department }
      - { id: quotation, type: text, label: Quotation }
rules:
  - { id: duplicate, kind: unique, fields: [quotation] }
routes:
  - id: spending
    name: Spending
    queues: [spending]
    stages:
      - { id: manager, name: Manager, approvers: { positions: [manager] }, delegation: true }
`;

/** The longest chain of calls to the store in which each began after the one before had ended. */
async function roundTripsOf(store, work) {
  const real = { get: store.get, list: store.list, commit: store.commit };
  let ended = 0;
  for (const [name, call] of Object.entries(real)) {
    store[name] = async (...input) => {
      const place = ended + 1;
      await nextTurn();
      const answer = await call(...input);
      await nextTurn();
      ended = Math.max(ended, place);
      return answer;
    };
  }
  const answer = await work().finally(() => Object.assign(store, real));
  return { roundTrips: ended, answer };
}

test.each(['manager', 'substitute', 'delegate', 'director'])(
  'an approval by the %s takes three round trips',
  async (who) => {
    const { hire, submit, settle, stored, store } = await openCompany({ policy });
    const requester = await hire('requester', { departments: ['sales'] });
    const people = {
      manager: await hire('manager', { post: 'manager' }),
      director: await hire('director', { post: 'director' }),
      substitute: await hire('substitute'),
      delegate: await hire('delegate'),
    };
    const { manager, substitute, delegate } = people;
    const [from, until] = ['2027-01-01T00:00:00Z', '2027-01-20T00:00:00Z'];
    const substitutes = [{ personId: substitute.id, from, until }];
    await manager.setSubstitutes({ personId: manager.id, body: { substitutes } });
    const item = await submit(requester, {
      queue: 'spending',
      type: 'request',
      fields: { quotation: 'Q-1' },
    });
    await settle();
    await manager.delegateItem({ ...item, body: { to: delegate.id, reason: 'On leave', expiresAt: until } });

    const override = who === 'director' ? { reason: 'The manager is on leave.' } : undefined;
    const body = { decision: 'approve', expectedRevision: (await stored(item)).revision, override };
    const { roundTrips, answer } = await roundTripsOf(store, () =>
      people[who].decideItem({ ...item, body, headers: { 'idempotency-key': 'once' } }),
    );

    expect(answer.status).toBe('approved');
    expect(roundTrips).toBe(3);
  },
);

/** The content of the rows that some work reads and writes. */
async function bytesOf(store, work) {
  const { get, list, commit } = store;
  let bytes = 0;
  const weighed = (content) => {
    bytes += JSON.stringify(content ?? '').length;
    return content;
  };
  Object.assign(store, {
    get: async (key) => weighed(await get(key)),
    list: async (partition, range) => weighed(await list(partition, range)),
    commit: (writes) => commit(weighed(writes)),
  });
  await work().finally(() => Object.assign(store, { get, list, commit }));
  return bytes;
}

test('a decision after 50 rounds, comments and delegations moves no more bytes than after 5', async () => {
  const { hire, submit, settle, decide, store } = await openCompany({ policy });
  const requester = await hire('requester', { departments: ['sales'] });
  const manager = await hire('manager', { post: 'manager' });
  const item = await submit(requester, { queue: 'spending', type: 'request', fields: { quotation: 'Q-1' } });

  const bytes = [];
  for (let round = 0; round <= 50; round += 1) {
    const delegate = await hire(`delegate${round}`);
    await settle();
    await requester.addComment({ ...item, body: { text: 'The quotation is attached.' } });
    const body = { to: delegate.id, reason: 'On leave', expiresAt: '2027-01-20T00:00:00Z' };
    await manager.delegateItem({ ...item, body });
    bytes.push(await bytesOf(store, () => decide(delegate, item, 'send_back')));
    await requester.submitItem({ ...item, body: {} });
  }

  expect(bytes[5]).toBeGreaterThan(5000);
  expect(bytes[50] / bytes[5]).toBeLessThan(1.02);
});
