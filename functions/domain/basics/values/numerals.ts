import Big from 'big.js';

/** How to read a single separator before three digits, as in 1,500 or 1.500. */
export interface Conventions {
  /** 1,500 may mean one and a half. */
  mayUseDecimalComma: boolean;
  pointGroupsThousands: boolean;
}

const withDecimalPoint = /^(\d+|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}( \d{3})+)(\.\d+)?$/;
const withDecimalComma = /^(\d+|[1-9]\d{0,2}(\.\d{3})+|[1-9]\d{0,2}( \d{3})+)(,\d+)?$/;

/** Every number that the digits and separators may stand for. */
export function meaningsOfDigits(written: string, conventions: Conventions): Big[] {
  const digits = written.replace(/ ?([.,]) ?/g, '$1');
  const byPoint = withDecimalPoint.test(digits) ? new Big(digits.replace(/[, ]/g, '')) : undefined;
  const byComma = withDecimalComma.test(digits)
    ? new Big(digits.replace(/[. ]/g, '').replace(',', '.'))
    : undefined;

  if (byPoint && byComma && !byPoint.eq(byComma)) {
    if (digits.includes(',') && !conventions.mayUseDecimalComma) return [byPoint];
    if (digits.includes('.') && conventions.pointGroupsThousands) return [byComma];
    return [byPoint, byComma];
  }
  const only = byPoint ?? byComma;
  // Where the comma groups thousands, "12,34" is a typing mistake.
  const isSlip = !byPoint && !conventions.mayUseDecimalComma && !digits.includes('.');
  if (!only || isSlip) return [];
  // "1500.000" may be 1.500.000 with a point missing, so both meanings are given.
  const whole = new Big(digits.replace(/\D/g, ''));
  return /[1-9].*[.,](\d{3})+$/.test(digits) && !whole.eq(only) ? [only, whole] : [only];
}

const japaneseUnits: Record<string, number> = { 百: 100, 千: 1000, 万: 1e4, 億: 1e8 };
const japaneseTerm = /(?<count>[1-9]\d{0,2}(?:,\d{3})+|\d+(?:\.\d{1,2})?) ?(?<units>[百千]?[万億]?) ?/gy;

/** Reads amounts such as 1億2,000万, 3万5千 and 1,500千. Gives no meaning for a doubtful one. */
export function meaningsInJapaneseUnits(written: string): Big[] {
  const terms = [...written.matchAll(japaneseTerm)];
  if (terms.map(([text]) => text).join('') !== written) return [];

  let [total, room] = [new Big(0), Number.POSITIVE_INFINITY];
  for (const { count = '', units = '' } of terms.map(({ groups }) => groups ?? {})) {
    const unit = [...units].reduce((product, name) => product * (japaneseUnits[name] ?? 1), 1);
    const term = new Big(count.replaceAll(',', '')).times(unit);
    // People leave out the last unit: 1万5 may be 15,000, and 1億5000 may be 1億5000万. Such text is refused.
    const mayLackUnit = !units && (count.length === 1 || room > 1e4);
    if (mayLackUnit || term.toNumber() >= room) return [];
    total = total.plus(term);
    room = count.includes('.') ? 0 : unit;
  }
  return [total];
}
