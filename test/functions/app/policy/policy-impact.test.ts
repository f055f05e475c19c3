import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { invoicePolicy, once, openInvoiceDesk } from '../invoice-desk.ts';

const limit = (rest?) => ({ id: 'limit', kind: 'threshold', field: 'amount', max: 100, ...rest });
const impactOn = async ({ admin }, ...rules) =>
  (await admin.dryRunPolicy({ body: { text: invoicePolicy({ rules }) } })).impact;

describe('a new policy', () => {
  it('says how many running items it would fail, before and when it is saved', async () => {
    const desk = await openInvoiceDesk();
    const { invoice, approved, file, clerk, save, stored } = desk;
    const large = await invoice('A', { amount: 101 });
    await invoice('B', { amount: 100 });
    await approved('C', { amount: 101 });
    await file(clerk, { queue: 'invoices', fields: { amount: 101 } });
    const before = await stored(large);

    const impact = { checked: 2, failing: 1, checkIds: ['limit'], isExact: true };
    expect(await impactOn(desk, limit())).toEqual(impact);
    expect(await impactOn(desk, limit({ severity: 'warn' }))).toMatchObject({ failing: 0 });
    expect(await stored(large)).toEqual(before);
    expect((await save({ rules: [limit()] })).impact).toEqual(impact);
    expect(await impactOn(desk, limit({ max: 99 }))).toEqual(impact);
    expect((await clerk.dryRunPolicy({ body: {} })).impact).toBeUndefined();
  });

  it('counts twins among the running items, and says that a new unique rule may find more', async () => {
    const desk = await openInvoiceDesk();
    for (const number of ['A', 'a', 'B']) await desk.invoice(number);
    expect(await impactOn(desk, once(['number']))).toEqual({
      checked: 3,
      failing: 1,
      checkIds: ['once'],
      isExact: false,
    });
  });

  it('is saved though an item cannot be read, with a figure that is not exact', async () => {
    const { invoice, store, save } = await openInvoiceDesk();
    store.drop(keys.item((await invoice('A')).itemId));
    expect((await save({ rules: [limit()] })).impact).toMatchObject({ checked: 0, isExact: false });
  });

  it('tries no more than 200 items', { timeout: 60_000 }, async () => {
    const desk = await openInvoiceDesk();
    for (let number = 0; number < 201; number += 1) await desk.invoice(number, { amount: 101 });
    expect(await impactOn(desk, limit())).toMatchObject({ checked: 200, failing: 200, isExact: false });
  });
});
