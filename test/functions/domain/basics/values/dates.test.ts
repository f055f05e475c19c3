import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDay } from '../../../../../functions/domain/basics/values/dates.ts';
import { inFullWidth } from '../../policy/trying.ts';

const read = (typed, zone = 'Asia/Tokyo') => readDay(typed, zone);

describe('a date', () => {
  it.each([
    ...[
      '2026-12-25',
      '2026/12/25',
      '2026.12.25',
      ' 2026 / 12 / 25 ',
      '20261225',
      20261225,
      '2026-12-25T09:30',
    ],
    ...['２０２６／１２／２５', '２０２６ー１２ー２５', '2026・12・25', '2026–12–25', '2026/12/25 9:30'],
    ...['2026年12月25日', '2026年12月25日（金）', '2026年12月25日 金曜日', '令和8年12月25日', 'R8.12.25'],
    ...['25/12/2026', '12/25/2026', '25-12-2026', '25 Desember 2026', "Jum'at, 25 Des 2026", '25-Dec-2026'],
    ...['Dec. 25, 2026', 'Friday, December 25th, 2026'],
  ])('%j is Christmas Day', (typed) => {
    expect(read(typed)).toEqual({ value: '2026-12-25' });
  });

  it.each([
    ['17 Agt 2026', '2026-08-17'],
    ['10 Nopember 2026', '2026-11-10'],
    ['令和元年5月1日', '2019-05-01'],
    ['04/04/2026', '2026-04-04'],
    ['2028/2/29', '2028-02-29'],
  ])('%s is %s', (typed, value) => {
    expect(read(typed)).toEqual({ value });
  });

  it("with an offset is its day in the policy's zone", () => {
    expect(read('2026-12-24T16:00:00Z').value).toBe('2026-12-25');
    expect(read('2026-12-24T16:00:00Z', 'Asia/Jakarta').value).toBe('2026-12-24');
  });

  it('that may be read day first or month first is not guessed', () => {
    expect(read('03/04/2026').fault.message).toBe(
      '"03/04/2026" may mean 2026-04-03 or 2026-03-04. Write the year first',
    );
  });

  it.each([
    ...['', 'tomorrow', '2026-02-29', '2026-13-01', '25/12/26', '12/25', '2026-12', '25122026', '25 Ma 2026'],
    ...['令和0年1月1日', '9999-12-31T23:00:00Z', '2026/12/25〜2026/12/28', 46381, true, { day: 1 }],
  ])('%j is not a date', (typed) => {
    expect(read(typed).fault.message).toMatch(/is not a date/);
  });

  it('comes back from the way that each country prints it, or is refused as ambiguous', () => {
    const anyDay = fc.date({ min: new Date('2019-05-01'), max: new Date('2099-12-31'), noInvalidDate: true });
    const certain = [
      ...['ja-JP', 'id-ID', 'en-US', 'en-GB'].flatMap((locale) =>
        ['medium', 'long', 'full'].map(
          (dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }),
        ),
      ),
      new Intl.DateTimeFormat('ja-JP-u-ca-japanese', { dateStyle: 'long', timeZone: 'UTC' }),
    ];
    const dayFirst = new Intl.DateTimeFormat('id-ID', { timeZone: 'UTC' });
    const property = fc.property(anyDay, (date) => {
      const value = date.toISOString().slice(0, 10);
      for (const format of certain) expect(read(inFullWidth(format.format(date)))).toEqual({ value });
      const isAmbiguous = date.getUTCDate() <= 12 && date.getUTCDate() !== date.getUTCMonth() + 1;
      expect(read(dayFirst.format(date)).value).toBe(isAmbiguous ? undefined : value);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
