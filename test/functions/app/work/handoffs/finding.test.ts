import { describe, expect, it } from 'vitest';
import { keyIn, keys, partitions } from '../../../../../functions/app/basics/storage/keys.ts';
import { transact } from '../../../../../functions/app/basics/storage/transaction.ts';
import { startRebuildIfDue } from '../../../../../functions/app/policy/rebuild-start.ts';
import { codeOf, idsIn, projectId } from '../../company.ts';
import { openFinance } from './finance.ts';
import { openPayables, payablesPolicy, reason } from './payables.ts';

const unsettled = (by, query = {}) => by.listProjectHandoffs({ query: { state: 'unsettled', ...query } });
const troublesOf = async (by) =>
  (await by.listWholeInbox()).entries.map(({ handoffTroubles }) =>
    handoffTroubles.map(({ kind }) => kind).join(),
  );

it('finance opens, finds and settles an invoice that someone else approved', async () => {
  const { invoice, accountant, deputy } = await openFinance();
  const handoff = await invoice('A-1');
  await handoff.confirm();
  const { itemId, handoffId } = handoff.path;
  expect((await accountant.getItem({ itemId })).status).toBe('approved');
  expect(await idsIn(accountant.listItems({ query: { counterparty: 'Yamada' } }))).toEqual([itemId]);
  expect((await accountant.getConfig()).viewer.readerOf).toContain('fin-invoice');
  expect((await unsettled(accountant)).entries).toMatchObject([
    { id: handoffId, item: { title: 'Invoice A-1' }, allowedObjectives: ['payment_settled'] },
  ]);
  expect(await codeOf(handoff.attest(deputy))).toBe('not_authorised');
  expect((await handoff.attest(accountant)).closure).toMatchObject({ selfAttested: false });
  expect(await idsIn(unsettled(accountant))).toEqual([]);
});

describe('the inbox', () => {
  it.each(['approved', 'done'])(
    'has the hand-off of an item that is %s while it needs a person',
    async (status) => {
      const { open, item, clerk, manager, accountant, operator, hire, passTime, settle } =
        await openPayables();
      const admin = await hire('owner', { roles: ['admin'] });
      if (status === 'done') await clerk.markItemDone(item);
      const handoff = await open();
      const expectTroubles = async (...kinds) => {
        for (const by of [manager, operator, admin]) expect(await troublesOf(by)).toEqual(kinds);
        for (const by of [clerk, accountant]) expect(await troublesOf(by)).toEqual([]);
      };
      await expectTroubles();
      await handoff.report('fail', { reason });
      await expectTroubles('failed');
      await handoff.decide(manager, 'retry', { reason });
      await handoff.report('send', { attempt: 2 });
      await expectTroubles();
      passTime(25);
      await settle();
      await expectTroubles('outcome_unknown');
      await handoff.confirm({ amount: 1 }, { attempt: 2 });
      await expectTroubles('difference');
      await handoff.resolve(operator, 1, 'corrected');
      await expectTroubles();
    },
  );

  it('of an operator who is an author, or may not approve, does not', async () => {
    const { open, clerk, admin, hire } = await openPayables();
    await admin.setMember({ personId: clerk.id, body: { roles: ['operator'] } });
    const junior = await hire('junior', { roles: ['operator'], permissions: ['workflow.start'] });
    await (await open()).report('fail', { reason });
    for (const by of [clerk, junior]) expect(await troublesOf(by)).toEqual([]);
  });

  it("of a key's issuer has the key's request while it is sent back", async () => {
    const { newKey, submit, decide, manager, admin } = await openPayables();
    const key = await newKey({ kind: 'service' });
    const item = await submit(key, { fields: { amount: 1 } });
    await decide(manager, item, 'send_back');
    expect(await idsIn(admin.listWholeInbox())).toEqual([item.itemId]);
    expect(await idsIn(admin.listInbox())).toEqual([item.itemId]);
    await key.submitItem({ ...item, body: {} });
    expect(await idsIn(admin.listWholeInbox())).toEqual([]);
  });

  it('lets an issuer who is no admin any more read what is sent back, and nothing else', async () => {
    const { hire, submit, decide, manager, admin: issuer, newKey } = await openPayables();
    const key = await newKey({ kind: 'service' });
    const successor = await hire('successor', { permissions: ['operator.admin'], roles: ['admin'] });
    await successor.setMember({ personId: issuer.id, body: { roles: [] } });
    await successor.updatePerson({ personId: issuer.id, body: { permissions: ['workflow.start'] } });
    const item = await submit(key, { fields: { amount: 1 } });
    expect(await codeOf(issuer.getItem(item))).toBe('not_authorised');
    await decide(manager, item, 'send_back');
    expect(await idsIn(issuer.listWholeInbox())).toEqual([item.itemId]);
    expect(await codeOf(issuer.getItem(item))).toBe('accepted');
  });
});

describe('the list of unsettled hand-offs', () => {
  it('has all but the withdrawn and the paid, a page at a time', async () => {
    const { open, manager, operator, partner, hire } = await openPayables();
    const handoffs = [];
    for (const object of ['withdrawn', 'paid', 'open', 'failed', 'completed'])
      handoffs.push(await open(manager, { object }));
    const [withdrawn, paid, , failed, completed] = handoffs;
    await withdrawn.decide(manager, 'withdraw', { reason });
    await failed.report('fail', { reason });
    for (const handoff of [paid, completed]) {
      await handoff.confirm();
      await handoff.complete(partner);
    }
    await paid.attest(operator);
    const objectsIn = ({ entries }) => entries.map(({ object }) => object);
    for (const by of [operator, await hire('auditor', { roles: ['auditor'] }), partner]) {
      const first = await unsettled(by, { limit: 2 });
      expect(objectsIn(first)).toEqual(['open', 'failed']);
      expect(objectsIn(await unsettled(by, { cursor: first.nextCursor }))).toEqual(['completed']);
      expect('item' in first.entries[0]).toBe(by !== partner);
    }
  });

  it('gives a reader only what they may read, and others nothing', async () => {
    const { open, hire, admin, colleague } = await openPayables();
    const { path } = await open();
    const queues = `queues:
  - { id: other, readers: { roles: [buyer] } }
  - id: invoices
    readers: { roles: [payer], manager: true }`;
    await admin.setPolicy({ body: { text: payablesPolicy.replace('queues:\n  - id: invoices', queues) } });
    const payer = await hire('payer', { roles: ['payer'] });
    expect(await idsIn(unsettled(payer))).toEqual([path.handoffId]);
    for (const by of [await hire('buyer', { roles: ['buyer'] }), await hire('boss', { post: 'finance' })])
      expect(await unsettled(by)).toEqual({ entries: [], tampered: [] });
    expect(await codeOf(unsettled(colleague))).toBe('not_authorised');
    expect(await codeOf(payer.listProjectHandoffs())).toBe('not_authorised');
  });

  it('reads no more as settled ones pile up', async () => {
    const { ringi, accountant, store } = await openFinance();
    await ringi(1000);
    const cost = async () => {
      const before = store.meter.rowsRead;
      await unsettled(accountant);
      return store.meter.rowsRead - before;
    };
    const atFirst = await cost();
    for (let count = 0; count < 5; count += 1) {
      const handoff = await ringi(1000);
      await handoff.confirm();
      await handoff.attest(accountant);
    }
    expect(await cost()).toBe(atFirst);
  });
});

it('the rebuild finds the hand-offs that 0.1.0 stored on a finished item', async () => {
  const { open, item, clerk, manager, operator, admin, store, stored, alterItem, settle } =
    await openPayables();
  const [failed, paid] = [await open(), await open(manager, { object: 'paid' })];
  await failed.report('fail', { reason });
  await paid.confirm();
  await paid.attest(operator);
  await clerk.markItemDone(item);
  await settle();

  const { handoffs } = await stored(item);
  await alterItem({ authorIds: undefined, handoffs: handoffs.map(({ trouble: _, ...ref }) => ref) });
  for (const task of store.ofType('task')) store.drop(keys.task(projectId, task));
  store.drop(keyIn(partitions.handoffsIn(projectId, 'unsettled'), failed.path.handoffId));
  store.drop(keys.rebuild(projectId));
  expect([await troublesOf(manager), await idsIn(unsettled(admin))]).toEqual([[], []]);

  await transact(store, (tx) => startRebuildIfDue(tx, projectId));
  await settle();
  expect([await troublesOf(manager), await troublesOf(operator)]).toEqual([['failed'], ['failed']]);
  expect(await idsIn(unsettled(admin))).toEqual([failed.path.handoffId]);
});
