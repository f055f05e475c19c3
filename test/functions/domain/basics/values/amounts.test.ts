import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readAmount } from '../../../../../functions/domain/basics/values/amounts.ts';
import { inFullWidth } from '../../policy/trying.ts';

function read(typed, home = 'JPY') {
  const { value, fault } = readAmount(typed, home);
  return fault?.message ?? [value.number.toFixed(), value.currency].join(' ').trim();
}

describe('an amount', () => {
  it.each(
    Object.entries({
      '150000': [
        '150,000',
        ' 150000\t',
        '１５０，０００',
        '１５０、０００',
        '150 000',
        '150\u200B000',
        '15万',
      ],
      '150000 JPY': [
        '¥150,000',
        '￥150,000-',
        '¥150,000.-',
        '¥150,000ー',
        '\\150,000',
        '150,000 円',
        'JP¥150,000',
      ],
      '35000 JPY': [
        '3万5千円',
        '3万5,000円',
        '3.5万円',
        '35千円',
        '金35,000円也',
        '35,000円（税込）',
        '35000 yen',
      ],
      '120000000': ['1億2,000万', '1億2千万', '1.2億', '120百万', '120,000千', '1 億 2000 万'],
      '10500': ['1万500', '1万5百', '10,500.00'],
      '-500': ['-500', '▲500', '△ 500', '−500', 'ー５００'],
      '-500 JPY': ['-¥500', '¥-500', '¥▲500'],
      '0.125': ['0.125', 0.125],
      '1.125': ['1.1250', 1.125],
      '9007199254740993.1': ['9,007,199,254,740,993.10'],
      '12.5 USD': ['$12.50', 'US$ 12.5', '12.50 usd'],
    }),
  )('is %s as typed in Japan', (meant, spellings) => {
    for (const typed of spellings) expect([typed, read(typed)]).toEqual([typed, meant]);
  });

  it.each(
    Object.entries({
      '1500000': ['1.500.000', '1,500,000', '1.500.000,00', '1,5 juta', '1.5jt', '1500 ribu'],
      '1500000 IDR': ['Rp1.500.000', 'Rp. 1.500.000,-', 'rp 1.500.000,--', 'IDR 1,500,000.00', 'Rp 1,5 Juta'],
      '1500 IDR': ['Rp 1.500', 'Rp.1.500,-', '1.500 rupiah', '1,5 ribu rupiah'],
      '500000': ['500rb'],
      '2000000000': ['2 miliar', '2 milyar'],
      '5000000.01 IDR': ['Rp5.000.000,01'],
      '7.5': ['7,5', '7.5'],
    }),
  )('is %s as typed in Indonesia', (meant, spellings) => {
    for (const typed of spellings) expect([typed, read(typed, 'IDR')]).toEqual([typed, meant]);
  });

  it.each([
    ['1.000', 'JPY', '1 or 1000'],
    ['¥1.000', 'JPY', '1 or 1000'],
    ['1,000.000', 'JPY', '1000 or 1000000'],
    ['1.000', 'IDR', '1 or 1000'],
    ['Rp 1,500', 'IDR', '1500 or 1.5'],
    ['Rp 1500.000', 'IDR', '1500 or 1500000'],
    ['1500,000', 'IDR', '1500 or 1500000'],
    ['1.500,000', 'IDR', '1500 or 1500000'],
    ['1.500 juta', 'IDR', '1500000 or 1500000000'],
  ])('%s in a project of %s is not guessed', (typed, home, meanings) => {
    expect(read(typed, home)).toContain(`"${typed}" may mean ${meanings}.`);
  });

  it.each([
    ...['', 'a lot', '12,34', '1,00,000', '1..5', '.5', '$.50', '¥.5', '1e3', '10²', '①', '--5', '-¥-5'],
    ...[
      '100-200',
      '1000〜',
      '約1000円',
      '1000円(税抜)',
      '(500)',
      '5%',
      '100K',
      '2 M',
      'Rp 5 USD',
      'Rp 10.0000',
    ],
    ...['十五万円', '1万5', '1億5000', '1万20000', '1.000万', '1.5万300', '1 2万', '1万2億', '5万 juta'],
    '9'.repeat(61),
    ...[true, null, { value: 5 }],
  ])('%j is not a number', (typed) => {
    expect(read(typed)).toMatch(/is not a number$/);
  });
});

describe('any amount', () => {
  const seeded = { seed: 1, numRuns: 300 };
  const whole = fc.oneof(fc.bigInt(0n, 10n ** 7n), fc.bigInt(0n, 10n ** 20n));

  it('comes back exactly from the way that each country prints it, in either width', () => {
    const yen = new Intl.NumberFormat('ja-JP', { style: 'currency', currency: 'JPY' });
    const rupiah = new Intl.NumberFormat('id-ID', { style: 'currency', currency: 'IDR' });
    const property = fc.property(whole, fc.boolean(), (number, isWide) => {
      const typed = (text) => (isWide ? inFullWidth(` ${text} `) : text);
      expect(read(typed(yen.format(number)))).toBe(`${number} JPY`);
      expect(read(typed(rupiah.format(number)), 'IDR')).toBe(`${number} IDR`);
    });
    fc.assert(property, seeded);
  });

  it("is right or refused when it is grouped in the other country's way, or has lost a separator", () => {
    const [mark, home] = [fc.constantFrom('.', ','), fc.constantFrom('JPY', 'IDR')];
    const property = fc.property(
      whole,
      mark,
      home,
      fc.boolean(),
      (number, separator, currency, hasLostOne) => {
        const grouped = number.toLocaleString('en').replaceAll(',', separator);
        const answer = read(hasLostOne ? grouped.replace(separator, '') : grouped, currency);
        if (!answer.startsWith('"')) expect(answer).toBe(String(number));
      },
    );
    fc.assert(property, seeded);
  });

  it('is read or refused, whatever is typed', () => {
    const piece = fc.constantFrom(...'0159., -¥円千万億', 'Rp', 'juta', '000');
    const property = fc.property(fc.string({ unit: piece, maxLength: 8 }), (typed) => {
      expect(read(typed, 'IDR')).toMatch(/^-?\d+(\.\d+)?( [A-Z]{3})?$|is not a number$|may mean/);
    });
    fc.assert(property, { ...seeded, numRuns: 3000 });
  });
});
