import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { csvLines } from '../../../../functions/app/basics/csv.ts';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { transact } from '../../../../functions/app/basics/storage/transaction.ts';
import { updateLists } from '../../../../functions/app/items/list-rows.ts';
import { exportLimits } from '../../../../functions/contract/limits.ts';
import { codeOf, idsIn, refusalOf } from '../company.ts';
import { lowerLimits } from '../export-limits.ts';
import { openRingi } from '../ringi.ts';

const rowsOf = async (caller, query = {}) =>
  parse(await caller.getItemsCsv({ query }), {
    bom: true,
    columns: true,
    delimiter: query.separator === 'semicolon' ? ';' : ',',
  });

describe('a search as CSV', () => {
  it("has a byte order mark, CRLF, Japanese intact, and times in the project's zone", async () => {
    const { submit, decide, passTime, clerk, manager } = await openRingi();
    const fields = { counterparty: '株式会社 髙橋𠮷商事', amount: '９９，９９９円', date: '2026/12/25' };
    const item = await submit(clerk, {
      queue: 'ringi',
      title: 'サーバー, "2台"',
      externalRef: 'PO-7',
      fields,
    });
    passTime(9);
    await decide(manager, item);

    expect(await clerk.getItemsCsv({ query: { language: 'ja' } })).toBe(
      '\uFEFF稟議番号,取引年月日,取引先,取引金額,通貨,その他の金額（入力値）,件名,状態,案件ID,参照番号,申請区分,現在の段階,申請者,担当者,' +
        '申請日時 (Asia/Tokyo),期限 (Asia/Tokyo),決裁日時 (Asia/Tokyo),親案件ID\r\n' +
        `FIN-2026-0001,2026-12-25,株式会社 髙橋𠮷商事,99999,JPY,,"サーバー, ""2台""",承認済み,${item.itemId},PO-7,ringi,,clerk,,` +
        '2027-01-08 16:00:00,2027-01-12 20:00:00,2027-01-09 01:00:00,\r\n',
    );
  });

  it("is in the language asked for, else the caller's, else the project's", async () => {
    const { clerk, spend } = await openRingi();
    await spend(5);
    expect(await rowsOf(clerk)).toMatchObject([{ Status: 'Awaiting review', 'Current step': 'manager' }]);
    await clerk.setPreferences({ body: { language: 'ja' } });
    expect(await rowsOf(clerk)).toMatchObject([{ 状態: '承認待ち' }]);
    expect(await rowsOf(clerk, { language: 'id' })).toMatchObject([
      { Jumlah: '5', Status: 'Menunggu tinjauan' },
    ]);
    expect(await codeOf(rowsOf(clerk, { language: 'fr' }))).toBe('invalid_request');
  });

  it('holds what the list holds, for every caller and filter', async () => {
    const { admin, clerk, manager, accountant, colleague, hire, spend, file, decide, settle } =
      await openRingi();
    await decide(manager, await spend(200_000, clerk, { counterparty: 'PT Maju' }));
    await spend(5);
    await file(colleague, { type: 'case', title: 'Note' });
    await settle();
    const filters = [{}, { q: 'maju' }, { status: 'new' }, { awaitingMe: true }, { number: 'FIN-2026-0002' }];
    const counts = [];
    for (const caller of [admin, clerk, manager, accountant, colleague]) {
      for (const query of filters) {
        const ids = (await rowsOf(caller, query)).map((row) => row.Item);
        expect(ids).toEqual(await idsIn(caller.listItems({ query })));
        counts.push(ids.length);
      }
    }
    expect(counts.join('')).toBe('31101' + '21001' + '21011' + '11010' + '10100');
    expect(await codeOf(rowsOf(await hire('outsider', { member: false })))).toBe('not_found');
  });

  it.each([
    ['12345678901234567890.10', '12345678901234567890.1', '12345678901234567890,1'],
    ['▲1,500.25', '-1500.25', '-1500,25'],
    ['1000000000000000000000', '1000000000000000000000', '1000000000000000000000'],
    [0.01, '0.01', '0,01'],
    [0, '0', '0'],
  ])('writes the amount %s exactly, as a number', async (amount, withPoint, withComma) => {
    const { clerk, file } = await openRingi({ policy: 'queues: [{ id: ringi }]', currency: 'USD' });
    await file(clerk, { queue: 'ringi', fields: { amount } });
    expect(await rowsOf(clerk)).toMatchObject([{ Amount: withPoint, Currency: 'USD' }]);
    expect(await rowsOf(clerk, { separator: 'semicolon' })).toMatchObject([{ Amount: withComma }]);
  });

  it.each([
    [{ amount: 120, currency: 'USD' }, '120 USD'],
    [{ amount: '1.000' }, '1.000'],
    [{ amount: '=1+1' }, "'=1+1"],
    [{ currency: 'USD' }, ''],
  ])('keeps %o out of the amounts, and in sight', async (fields, entered) => {
    const { clerk, file } = await openRingi();
    await file(clerk, { queue: 'ringi', fields });
    expect(await rowsOf(clerk)).toMatchObject([
      { Amount: '', Currency: '', 'Other amount, as entered': entered },
    ]);
  });

  it("makes users' formulas inert", async () => {
    const { clerk, file } = await openRingi();
    await file(clerk, {
      queue: 'ringi',
      title: '＝1+1',
      externalRef: '-1',
      fields: { counterparty: '@A1;=A2' },
    });
    expect(await rowsOf(clerk)).toMatchObject([
      { Title: "'＝1+1", Reference: "'-1", Counterparty: "'@A1;'=A2" },
    ]);
  });

  it('holds every item up to its limit, and past it refuses before reading any', async () => {
    const { admin, clerk, store, file, stored } = await openRingi();
    const first = await stored(await file(clerk, { queue: 'ringi' }));
    const copy = (number) =>
      transact(store, async (tx) => {
        const item = { ...first, id: `itm_${String(number).padStart(5, '0')}` };
        tx.put(keys.item(item.id), item);
        updateLists(tx, undefined, item, item.requestedBy);
      });
    for (let number = 1; number < exportLimits.csvItems; number += 1) await copy(number);
    expect(new Set((await rowsOf(admin)).map((row) => row.Item)).size).toBe(2000);

    await copy(0);
    store.meter.rowsRead = 0;
    expect(await refusalOf(rowsOf(admin))).toMatchObject({
      code: 'limit_exceeded',
      detail: expect.stringContaining('at most 2000 items'),
    });
    expect(store.meter.rowsRead).toBeLessThan(2100);
  });

  it('refuses a search that it could not finish, though few items match', async () => {
    const { admin, clerk, file } = await openRingi();
    for (const title of ['Rare', 'Usual', 'Usual']) await file(clerk, { queue: 'ringi', title });
    lowerLimits({ searchedRows: 3 });
    expect(await rowsOf(admin, { q: 'rare' })).toHaveLength(1);
    await file(clerk, { queue: 'misc' });
    expect(await refusalOf(rowsOf(admin, { q: 'rare' }))).toMatchObject({
      code: 'limit_exceeded',
      detail: expect.stringContaining('from at most 3 items'),
    });
    expect(await rowsOf(admin, { q: 'rare', queue: 'ringi' })).toHaveLength(1);
  });
});

describe('a cell', () => {
  it.each([...'=+-@＝＋－＠\t\r'])('that starts with %j is text', (start) => {
    expect(parse(csvLines([[`${start}1`]], 'comma'))).toEqual([[`'${start}1`]]);
  });

  it.each(['\n', '\r'])('with %j in it starts no row', (lineEnd) => {
    expect(csvLines([[`a${lineEnd}=1`]], 'comma')).toBe(`"a${lineEnd}=1"\r\n`);
  });
});
