import { describe, expect, it } from 'vitest';
import { keys } from '../../../../../functions/app/basics/storage/keys.ts';
import { because, codeOf, idsIn, projectId, refusalOf } from '../../company.ts';
import { invoice, openPayables, reason } from './payables.ts';

describe('opening a hand-off', () => {
  it('fixes the named values in one spelling, and seals them on the item', async () => {
    const { open, item, admin } = await openPayables();
    const handoff = await (await open()).read();
    expect(handoff).toMatchObject({ state: 'open', attempt: 1, product: 'erp', object: 'bill' });
    expect(handoff.values).toEqual([
      { field: 'amount', type: 'amount', value: '150000', currency: 'JPY' },
      { field: 'due', type: 'date', value: '2027-01-31' },
      { field: 'payee', type: 'text', value: invoice.payee },
    ]);
    const last = (await admin.listHistory(item)).entries.at(-1);
    expect(last).toMatchObject({
      action: 'handoff.open',
      events: [
        { type: 'handoff.opened', values: handoff.values, handoff: { id: handoff.id, state: 'open' } },
      ],
    });
  });

  it('is for approvers and operators, as allowedActions says', async () => {
    const company = await openPayables();
    const { manager, accountant, operator, clerk, colleague, hire, open, item } = company;
    const cases = [
      [manager, 'accepted'],
      [accountant, 'accepted'],
      [operator, 'accepted'],
      [clerk, 'separation_of_duties'],
      [colleague, 'not_authorised'],
      [await hire('auditor', { roles: ['auditor'] }), 'not_authorised'],
      [await hire('junior', { roles: ['operator'], permissions: [] }), 'not_authorised'],
      [await company.newKey({ scopes: ['items.read_all', 'handoffs.report'] }), 'not_a_person'],
    ];
    for (const [index, [by, code]] of cases.entries()) {
      const view = await by.getItem(item).catch(() => ({ allowedActions: [] }));
      expect([index, view.allowedActions.includes('open_handoff')]).toEqual([index, code === 'accepted']);
      expect([index, await codeOf(open(by, { object: `bill${index}` }))]).toEqual([index, code]);
    }
  });

  it('is never for the requester, though they are an operator', async () => {
    const { admin, clerk, open } = await openPayables();
    await admin.setMember({ personId: clerk.id, body: { roles: ['operator'] } });
    expect(await codeOf(open(clerk))).toBe('separation_of_duties');
  });

  it('does not count a permission that an admin gave themselves after the filing', async () => {
    const { hire, open } = await openPayables();
    const other = await hire('other', { permissions: ['operator.admin'] });
    await other.updatePerson({
      personId: other.id,
      body: { permissions: ['operator.admin', 'operator.approvals'] },
    });
    expect(await codeOf(open(other))).toBe('not_authorised');
  });

  it.each([
    ['wrong_status', { status: 'awaiting_review' }],
    ['wrong_status', { status: 'cancelled' }],
    ['fraud_flag_uncleared', { flags: ['suspected_fraud'] }],
    ['accepted', { flags: ['unverified_sender'] }],
    ['not_authorised', { parent: { itemId: 'itm_parent', depth: 1, filedAt: '2027-01-09T00:00:00.000Z' } }],
  ])('gets %s on an item with %j', async (code, changes) => {
    const { open, operator, alterItem } = await openPayables();
    await alterItem(changes);
    expect(await codeOf(open(operator))).toBe(code);
  });

  it('refuses a provisional release', async () => {
    const { open, manager } = await openPayables({ fields: { payee: 'Yamada' }, approval: because });
    expect(await codeOf(open(manager, { fields: ['payee'] }))).toBe('handoff_provisional');
  });

  it('refuses a stale revision, a spoken call, and a policy that cannot be read', async () => {
    const { open, manager, alter } = await openPayables();
    expect(await codeOf(open(manager, { expectedRevision: 2 }))).toBe('stale_revision');
    expect(await codeOf(open(manager, {}, { headers: { 'paraf-origin': 'voice' } }))).toBe('not_a_person');
    await alter(keys.policy(projectId), { content: { queues: 7 } });
    expect(await codeOf(open())).toBe('policy_invalid');
  });

  it('names each field that is missing or cannot be read', async () => {
    const { open, manager } = await openPayables({ fields: { ...invoice, date: '03/04/2027' } });
    expect((await refusalOf(open(manager, { fields: ['amount', 'iban', 'date'] }))).errors).toEqual([
      { field: 'fields[1]', code: 'required', params: {}, message: 'iban: It is missing' },
      {
        field: 'fields[2]',
        code: 'date_ambiguous',
        params: { choices: [expect.any(String), expect.any(String)] },
        message: expect.stringContaining('may mean'),
      },
    ]);
  });

  it('takes a system’s name in any script, and knows it again in another width or spacing', async () => {
    const { open, operator } = await openPayables();
    const handoff = await open(operator, { product: '勘定奉行　クラウド', object: '仕訳伝票' });
    expect(await handoff.read()).toMatchObject({ product: '勘定奉行 クラウド', object: '仕訳伝票' });
    const codeFor = (product) => codeOf(open(operator, { product, object: '仕訳伝票' }));
    expect(await codeFor('勘定奉行ｸﾗｳﾄﾞ')).toBe('handoff_exists');
    expect(await codeFor('勘定奉行\u200bクラウド')).toBe('handoff_exists');
    expect(await codeFor('SAP S/4HANA')).toBe('accepted');
    for (const product of ['\u200b', 'a\nb', 'あ'.repeat(65)])
      expect(await codeFor(product)).toBe('invalid_request');
  });

  it('takes an item to one product and object once, however it is typed, and even after closing', async () => {
    const { open, operator, manager } = await openPayables();
    const first = await open();
    const again = () => refusalOf(open(operator, { product: ' ＥＲＰ', object: 'Bill' }));
    expect(await again()).toMatchObject({
      code: 'handoff_exists',
      details: { handoffId: first.path.handoffId },
    });
    await first.confirm();
    await first.complete(manager);
    expect((await again()).code).toBe('handoff_exists');
  });

  it('holds ten for an item, and lists them oldest first', async () => {
    const { open, manager, clerk, colleague, item } = await openPayables();
    const objects = Array.from({ length: 10 }, (_, index) => `line${9 - index}`);
    for (const object of objects) await open(manager, { object });
    expect(await codeOf(open())).toBe('limit_exceeded');
    expect((await clerk.listHandoffs(item)).entries.map(({ object }) => object)).toEqual(objects);
    expect(await codeOf(colleague.listHandoffs(item))).toBe('not_authorised');
  });

  it('stops the item being cancelled until it is withdrawn', async () => {
    const { open, manager, clerk, colleague, decide, item } = await openPayables();
    const handoff = await open();
    expect(await codeOf(decide(colleague, item, 'cancel'))).toBe('not_authorised');
    expect(await codeOf(decide(clerk, item, 'cancel'))).toBe('handoff_exists');
    await handoff.decide(manager, 'withdraw', { reason });
    expect(await decide(clerk, item, 'cancel')).toMatchObject({ status: 'cancelled' });
  });

  it('on a done item leaves it done, tells nobody again, and locks its documents for longer', async () => {
    const { open, clerk, item, store, stored, reasonsTold } = await openPayables();
    await clerk.markItemDone(item);
    const locks = () => store.ofType('duty').filter(({ work }) => work.kind === 'retain').length;
    const [told, before, locked] = [await reasonsTold(clerk), await stored(item), locks()];
    await open();
    const { status, basisRevision, run } = before;
    expect(await stored(item)).toMatchObject({ status, basisRevision, run, revision: before.revision + 1 });
    expect([await reasonsTold(clerk), locks()]).toEqual([told, locked + 1]);
  });
});

describe('a partner', () => {
  it('finds what awaits it by state and product, a page at a time', async () => {
    const { open, manager, partner, clerk, newKey } = await openPayables();
    const [bill, deal, transfer] = [
      await open(),
      await open(manager, { object: 'deal' }),
      await open(manager, { product: 'bank' }),
    ].map(({ path }) => path);
    const list = (query) => partner.listProjectHandoffs({ query });
    const first = await list({ limit: 2 });
    expect(await idsIn(first)).toEqual([bill.handoffId, deal.handoffId]);
    expect(await idsIn(list({ cursor: first.nextCursor }))).toEqual([transfer.handoffId]);

    await partner.recordHandoffEvent({ ...bill, body: { event: 'send', attempt: 1 } });
    expect(await idsIn(list({ product: 'ERP' }))).toEqual([deal.handoffId]);
    expect(await idsIn(list({ state: 'sent' }))).toEqual([bill.handoffId]);
    expect(await idsIn(list({ limit: 1 }))).toEqual([deal.handoffId]);
    for (const by of [clerk, await newKey()])
      expect(await codeOf(by.listProjectHandoffs())).toBe('not_authorised');
  });

  it('that names its products reaches no others, in any letter case', async () => {
    const { open, manager, newKey, item, admin } = await openPayables();
    const [pay, bill] = [await open(manager, { product: 'payroll' }), await open()];
    const erp = await newKey({ scopes: ['handoffs.report'], products: ['ERP'] });
    const page = await erp.listProjectHandoffs({ query: { limit: 1 } });
    expect(page).toEqual({ entries: [await bill.read(erp)], tampered: [] });
    for (const query of [{ product: 'payroll' }, { product: 'payroll', state: 'unsettled' }])
      expect(await idsIn(erp.listProjectHandoffs({ query }))).toEqual([]);
    expect(await idsIn(erp.listHandoffs(item))).toEqual([bill.path.handoffId]);
    expect(await codeOf(pay.read(erp))).toBe('not_authorised');
    expect(await codeOf(bill.report('send', {}, erp))).toBe('accepted');

    const reader = await newKey({ scopes: ['handoffs.report', 'items.read_all'], products: ['erp'] });
    expect((await pay.read(reader)).allowedEvents).toEqual([]);
    for (const by of [erp, reader]) expect(await codeOf(pay.report('send', {}, by))).toBe('not_authorised');
    const rotated = await admin.rotateKey({ keyId: erp.id, body: {} });
    expect(rotated.products).toEqual(['ERP']);
    for (const body of [{ products: ['erp'] }, { scopes: ['handoffs.report'], products: [] }])
      expect(await codeOf(newKey(body))).toBe('invalid_request');
  });

  it('never comes to read the item, even by reporting', async () => {
    const { open, partner, item, settle } = await openPayables();
    const handoff = await open();
    await handoff.report('send');
    expect(JSON.stringify(await handoff.confirm())).not.toMatch(/Private|Request/);
    await settle();
    expect(await codeOf(partner.getItem(item))).toBe('not_authorised');
    expect(await codeOf(partner.listHistory(item))).toBe('not_authorised');
    expect(await idsIn(partner.listItems())).toEqual([]);
  });

  it('is announced each change, with ids and states alone', async () => {
    const { open, store } = await openPayables();
    const handoff = await open();
    await handoff.report('send');
    await handoff.confirm({ amount: 1 });
    const events = store.ofType('duty').flatMap(({ work }) => work.events ?? []);
    const announced = events.filter(({ type }) => type === 'handoff.changed').map(({ data }) => data.handoff);
    expect(announced).toEqual(
      ['open', 'sent', 'confirmed'].map((state) => ({ id: handoff.path.handoffId, state })),
    );
    expect(JSON.stringify(events)).not.toMatch(/Trading|B-1|amount/);
  });
});

describe("a row that does not match its item's hash of it", () => {
  it.each([
    ['edited', ({ alter }, key) => alter(key, { values: [] })],
    ['removed', ({ store }, key) => store.drop(key)],
    ['put back as it was before it was sent', ({ store }, key, earlier) => store.set(key, earlier)],
  ])('is refused when it was %s', async (_, tamper) => {
    const company = await openPayables();
    const { open, store, item, manager } = company;
    const handoff = await open();
    const key = keys.handoff(item.itemId, handoff.path.handoffId);
    const earlier = (await store.get(key)).data;
    await handoff.report('send');
    await tamper(company, key, earlier);
    for (const call of [() => manager.listHandoffs(item), handoff.read, () => handoff.report('send')])
      expect(await codeOf(call())).toBe('handoff_tampered');
  });

  it("is named in the partner's list, and does not hide the others", async () => {
    const { open, manager, partner, item, alter } = await openPayables();
    const [bad, good] = [(await open()).path, (await open(manager, { object: 'deal' })).path];
    await alter(keys.handoff(item.itemId, bad.handoffId), { values: [] });
    expect(await partner.listProjectHandoffs()).toMatchObject({
      entries: [{ id: good.handoffId }],
      tampered: [{ itemId: item.itemId, handoffId: bad.handoffId }],
    });
  });
});
