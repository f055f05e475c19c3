import { describe, expect, it } from 'vitest';
import { codeOf, refusalOf } from '../../company.ts';
import { invoice, openPayables, payablesPolicy, reason } from './payables.ts';

async function differencesBetween(field, approved, reported) {
  const { open, manager } = await openPayables({ fields: { amount: 1, [field]: approved } });
  const handoff = await open(manager, { fields: [field] });
  return (await handoff.report('confirm', { destinationId: 'B-1', values: reported })).differences;
}

describe("a destination's value", () => {
  it.each([
    ['amount', '15万円', '150,000.00'],
    ['amount', '150000', '¥１５００００'],
    ['quantity', 1.125, '1.125'],
    ['due', '2027/1/31', '2027-01-30T15:00:00Z'],
    ['payee', 'ｶ)ﾔﾏﾀﾞ  Trading', 'カ）ヤマダ　ＴＲＡＤＩＮＧ'],
    ['tax', '標準', 'standard'],
    ['urgent', 'はい', true],
    ['quantity', 12, '12.0'],
    ['lines', [{ sku: 'a', count: 1 }], [{ count: 1, sku: 'a' }]],
    ['channel', 'Voice line', 'voice line'],
  ])('for %s is the same: %j and %j', async (field, approved, reported) => {
    expect(await differencesBetween(field, approved, { [field]: reported, other: 1 })).toEqual([]);
  });

  it.each([
    ['amount', '9007199254740993', { amount: '9007199254740992' }, { reported: '9007199254740992 JPY' }],
    ['amount', 150, { amount: '150.01' }, { approved: '150 JPY', reported: '150.01 JPY' }],
    ['amount', 150, { amount: '-150' }, { reported: '-150 JPY' }],
    ['amount', 150, { amount: '$150' }, { reported: '150 USD' }],
    ['amount', 150, { amount: '150', currency: 'usd' }, { reported: '150 USD' }],
    ['amount', 150, { amount: '¥150', currency: 'USD' }, { cause: '"¥150" is in JPY, and not in USD' }],
    ['amount', 150, { amount: 150, currency: 'beans' }, { cause: '"beans" is not a currency' }],
    ['amount', 150, {}, { cause: 'It is missing' }],
    ['due', '2027-03-04', { due: '03/04/2027' }, { cause: expect.stringContaining('may mean') }],
    ['account', '0012345', { account: 12345 }, { approved: '0012345', reported: '12345' }],
    ['tax', 'standard', { tax: 'reduced' }, { reported: 'reduced' }],
    ['lines', [{ count: 1 }], { lines: [{ count: 2 }] }, { reported: [{ count: 2 }] }],
  ])('for %s differs: %j and %j', async (field, approved, reported, difference) => {
    expect(await differencesBetween(field, approved, reported)).toMatchObject([
      { kind: 'value', field, ...difference },
    ]);
  });

  it('is read by the type that the field had at opening', async () => {
    const { open, admin } = await openPayables();
    const handoff = await open();
    await admin.setPolicy({ body: { text: payablesPolicy.replace('type: date', 'type: text') } });
    expect((await handoff.confirm({ due: '2027年1月31日' })).differences).toEqual([]);
  });
});

describe('a difference', () => {
  async function differing() {
    const company = await openPayables();
    const handoff = await company.open();
    await handoff.confirm({ amount: 150_440, payee: 'Yamada' });
    return { ...company, handoff };
  }

  it('stops either close until each is resolved or accepted', async () => {
    const { handoff, manager, accountant } = await differing();
    await handoff.resolve(manager, 1, 'corrected');
    for (const close of [handoff.complete, handoff.attest]) {
      expect(await refusalOf(close(accountant))).toMatchObject({
        code: 'handoff_open_exceptions',
        details: { differences: ['2'] },
      });
    }
    expect(await codeOf(handoff.resolve(manager, 1))).toBe('invalid_request');
    await handoff.resolve(accountant, 2);
    expect((await handoff.resolve(manager, 2)).values[2].value).toBe(invoice.payee);
    expect(await handoff.complete(accountant)).toMatchObject({ state: 'closed' });
  });

  it('is not ended by the partner, repeated by it, or brought back by an old report', async () => {
    const { handoff, manager, accountant } = await differing();
    expect((await handoff.confirm({ payee: 'Yamada' })).differences).toMatchObject([
      { number: 1 },
      { number: 2 },
    ]);
    expect(await codeOf(handoff.complete(manager))).toBe('handoff_open_exceptions');
    await handoff.resolve(manager, 1, 'corrected');
    for (const by of [manager, accountant]) await handoff.resolve(by, 2);
    expect(await handoff.confirm({ amount: 150_440, payee: 'Yamada' })).toMatchObject({
      entry: { values: { amount: 150_000 } },
      differences: { length: 2 },
    });
    expect((await handoff.confirm({ amount: 150_440 })).differences[2]).toMatchObject({ field: 'amount' });
  });

  it("is re-approved as the hand-off's value, and the item keeps its own", async () => {
    const { handoff, manager, accountant, stored, item } = await differing();
    await handoff.resolve(manager, 2, 'corrected');
    await handoff.decide(accountant, 'reapprove', { reason });
    expect(await handoff.decide(manager, 'reapprove', { reason })).toMatchObject({
      values: [{ value: '150440' }, { value: '2027-01-31' }, { value: invoice.payee }],
      differences: [
        { resolution: { outcome: 'reapproved', reason } },
        { resolution: { outcome: 'corrected' } },
      ],
    });
    expect((await stored(item)).fields).toEqual(invoice);
    expect((await handoff.confirm()).differences[2]).toMatchObject({
      approved: '150440 JPY',
      reported: '150000 JPY',
    });
  });

  it('is not re-approved where it cannot be read, is a second record, or the item is flagged', async () => {
    const { handoff, manager, accountant, alterItem } = await differing();
    const reapprove = () => handoff.decide(manager, 'reapprove', { reason });
    await handoff.confirm({}, { destinationId: 'B-2' });
    await handoff.confirm({ amount: 'about 150k' });
    expect(await codeOf(reapprove())).toBe('handoff_wrong_state');
    await handoff.confirm({ amount: 150_001 });
    await alterItem({ flags: ['suspected_fraud'] });
    expect(await codeOf(reapprove())).toBe('fraud_flag_uncleared');
    await alterItem({ flags: [] });
    await handoff.decide(accountant, 'reapprove', { reason });
    const open = (await reapprove()).differences.filter(({ resolution }) => !resolution);
    expect(open).toMatchObject([{ kind: 'extra_entry' }]);
  });

  it('is one of sixty at most', async () => {
    const { handoff } = await differing();
    for (let amount = 3; amount <= 60; amount += 1) await handoff.confirm({ amount });
    expect(await codeOf(handoff.confirm({ amount: 61 }))).toBe('limit_exceeded');
  });

  it("leaves room in the hand-off's row", async () => {
    const { handoff } = await differing();
    const codes = [];
    for (const letter of 'abcde') codes.push(await codeOf(handoff.confirm({ payee: letter.repeat(31_000) })));
    expect(codes).toEqual(['accepted', 'accepted', 'accepted', 'limit_exceeded', 'limit_exceeded']);
  });
});
