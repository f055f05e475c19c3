import type Big from 'big.js';
import { fieldFault } from '../../../contract/faults.ts';
import type { Reading } from './reading.ts';
import { quote, tidy } from './reading.ts';

/** `unknown`: no form declares the field as an amount or a number. */
export type NumberKind = 'amount' | 'number' | 'unknown';

/** These currencies group thousands with a point, so a price such as 12.5 is probably a misread 12.500. */
const countedInThousands = ['IDR', 'VND'];

/** The rupiah has sen, which tax invoices and banks still print, though Intl leaves them out. */
const decimals = new Map([['IDR', 2]]);

export function numberKindOf(declaredType: string | undefined, isSearchedAmount: boolean): NumberKind {
  if (declaredType === 'amount' || declaredType === 'number') return declaredType;
  return isSearchedAmount ? 'amount' : 'unknown';
}

/** Refuses money with a fraction that its currency lacks, or with decimals that look like mistyped thousands. */
export function readAsKind(
  kind: NumberKind,
  typed: unknown,
  { number, currency: named }: { number: Big; currency?: string },
  homeCurrency: string,
): Reading<Big> {
  if (kind === 'number') return { value: number };
  const currency = named ?? homeCurrency;
  const isMoney = kind === 'amount' || named !== undefined;
  if (hasDoubtfulDecimals(typed, number, currency, isMoney))
    return {
      fault: fieldFault(
        'amount_doubtful',
        `${quote(typed)} may have a slip in its thousands. Write the whole amount in digits alone, with no point or comma`,
      ),
    };
  if (isMoney && !number.round().eq(number) && !number.round(decimalsOf(currency)).eq(number))
    return {
      fault: fieldFault(
        'amount_fraction',
        { currency },
        `${quote(typed)} has a fraction that ${currency} does not have`,
      ),
    };
  return { value: number };
}

/**
 * Compares an amount with a positive bound by its absolute value, so that a credit note needs the same approval as its
 * invoice. A plain number, or a bound of zero or less, keeps the sign.
 */
export function sizeAgainst(bound: Big, value: Big, declaredType: string | undefined): Big {
  return declaredType !== 'number' && bound.gt(0) ? value.abs() : value;
}

function hasDoubtfulDecimals(typed: unknown, number: Big, currency: string, isMoney: boolean): boolean {
  const isInThousands = countedInThousands.includes(currency);
  const isSmall = number.abs().gte(1) && number.abs().lt(1000);
  // JSON reads 12.500 as 12.5.
  if (typeof typed === 'number') return isMoney && isInThousands && isSmall && !Number.isInteger(typed);

  const text = tidy(String(typed)).replaceAll('、', ',').replaceAll('。', '.').replaceAll(' ', '');
  // Decimals before a unit are meant: 1,5 juta and 3.5万.
  if (/\d(?:[百千万億]|ribu|rb|juta|jt|mil[iy]ar)/i.test(text)) return false;
  // 600.0000 has a digit too many, and 600.00 one too few.
  if (/[1-9][\d.,]*[.,]\d{4}/.test(text)) return isInThousands || (isMoney && decimalsOf(currency) === 0);
  return isMoney && isInThousands && isSmall && /\d\.\d/.test(text);
}

function decimalsOf(currency: string): number {
  const known = decimals.get(currency);
  if (known !== undefined) return known;
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  const { maximumFractionDigits = 2 } = format.resolvedOptions();
  decimals.set(currency, maximumFractionDigits);
  return maximumFractionDigits;
}
