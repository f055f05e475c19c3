import Big from 'big.js';
import { fieldFault } from '../../../contract/faults.ts';
import { meaningsInJapaneseUnits, meaningsOfDigits } from './numerals.ts';
import type { Reading } from './reading.ts';
import { plainDashes, quote, tidy } from './reading.ts';

export interface Amount {
  number: Big;
  /** Where the text names one. */
  currency?: string;
}

const currencyOfSign: Record<string, string> = {
  '¥': 'JPY',
  'JP¥': 'JPY',
  // The yen key gives a backslash on many Japanese systems.
  '\\': 'JPY',
  円: 'JPY',
  日本円: 'JPY',
  YEN: 'JPY',
  RP: 'IDR',
  RUPIAH: 'IDR',
  US$: 'USD',
  S$: 'SGD',
  $: 'USD',
  '€': 'EUR',
  '£': 'GBP',
};
const currencyCodes = Intl.supportedValuesOf('currency');
const decimalCommaCurrencies = ['IDR', 'EUR', 'VND', 'BRL', 'TRY'];

/** "M" is left out: it is a million in English, and a thousand million in Indonesian. */
const indonesianScales: Record<string, number> = {
  RIBU: 1e3,
  RB: 1e3,
  JUTA: 1e6,
  JT: 1e6,
  MILIAR: 1e9,
  MILYAR: 1e9,
};

const longestAmount = 60;
const layout = new RegExp(
  [
    '^(?<minus>[-▲△]?) ?',
    // Only "Rp." and "IDR." may end in a point. After any other sign it is a decimal point, as in "$.50".
    String.raw`(?<before>RP\.|IDR\.|[A-Z]{0,3}[$€£¥\\]?) ?`,
    '(?<lateMinus>[-▲△]?) ?',
    String.raw`(?<digits>\d(?:[\d., 百千万億]*[\d百千万億])?) ?`,
    `(?<scale>${Object.keys(indonesianScales).join('|')})? ?`,
    // People close an amount with a dash, as in "Rp 10.000,-", so that nobody can add digits.
    '(?:[.,]? ?--?)? ?',
    '(?<after>[A-Z]*|[円¥€$])$',
  ].join(''),
);

/** Text that could mean two amounts, such as "1.500" in a yen project, is a fault and is never guessed. */
export function readAmount(value: unknown, homeCurrency: string): Reading<Amount> {
  if (typeof value === 'number') return { value: { number: new Big(value) } };
  const notAnAmount = { fault: fieldFault('not_a_number', `${quote(value)} is not a number`) };
  const parts = typeof value === 'string' ? partsOf(value) : undefined;
  if (!parts || (parts.minus && parts.lateMinus)) return notAnAmount;

  const currencies = [parts.before, parts.after].flatMap((sign) => (sign ? [readCurrency(sign)] : []));
  const [currency] = currencies;
  if (currencies.some((one) => !one || one !== currency)) return notAnAmount;

  const meanings = meaningsOf(parts, currency, homeCurrency);
  const [number, other] = meanings;
  if (!number) return notAnAmount;
  if (other) {
    const choices = meanings.map((meaning) => meaning.toFixed());
    return {
      fault: fieldFault(
        'amount_ambiguous',
        { choices },
        `${quote(value)} may mean ${choices.join(' or ')}. Write it without a thousands separator`,
      ),
    };
  }
  return { value: { number: parts.minus || parts.lateMinus ? number.neg() : number, currency } };
}

export function readCurrency(text: string): string | undefined {
  const sign = tidy(text).toUpperCase().replace(/\.$/, '');
  if (Object.hasOwn(currencyOfSign, sign)) return currencyOfSign[sign];
  return currencyCodes.includes(sign) ? sign : undefined;
}

type Parts = Partial<Record<'minus' | 'before' | 'lateMinus' | 'digits' | 'scale' | 'after', string>>;

function partsOf(typed: string): Parts | undefined {
  const tidied = tidy(typed);
  // Superscripts and fractions are refused, because `tidy` would turn 10² into 102.
  if (tidied.length > longestAmount || /\p{No}/u.test(typed)) return undefined;
  // A Japanese keyboard gives 、 and 。 for the comma and point keys.
  const text = plainDashes(tidied).replaceAll('、', ',').replaceAll('。', '.').toUpperCase();
  // Drops the 金…也 of a receipt, and a closing (税込). A (税抜) stays and is refused, since that is not the whole amount.
  return layout.exec(text.replace(/^金 ?| ?也$| ?\(税込み?\)$/g, ''))?.groups;
}

function meaningsOf(
  { digits = '', scale }: Parts,
  currency: string | undefined,
  homeCurrency: string,
): Big[] {
  if (scale) {
    const counts = meaningsOfDigits(digits, { mayUseDecimalComma: true, pointGroupsThousands: false });
    return counts.map((count) => count.times(indonesianScales[scale] ?? 1));
  }
  if (/[百千万億]/.test(digits)) return meaningsInJapaneseUnits(digits);
  // Rupiah and yen never have four decimals, so "Rp 10.0000" is a typing mistake.
  if ((currency === 'IDR' || currency === 'JPY') && /[.,]\d{4}/.test(digits)) return [];
  return meaningsOfDigits(digits, {
    mayUseDecimalComma: decimalCommaCurrencies.includes(currency ?? homeCurrency),
    pointGroupsThousands: currency === 'IDR',
  });
}
