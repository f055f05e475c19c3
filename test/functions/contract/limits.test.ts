import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { exportLimits, limits, stampLimits } from '../../../functions/contract/limits.ts';
import { largestFileBytes } from '../../../functions/contract/routes/route.ts';
import { maxBytes } from '../../../functions/evidence/format.ts';
import { zipLimits } from '../../../functions/evidence/zip-writer.ts';
import { inPackage } from '../../../lib/paths/package-root.ts';

const prefixed = Object.entries({ stampLimits, exportLimits, maxBytes, zipLimits }).flatMap(
  ([prefix, group]) => Object.entries(group).map(([name, value]) => [`${prefix}.${name}`, value]),
);
const enforced = { ...limits, largestFileBytes, ...Object.fromEntries(prefixed) };

/** These say how long Paraf's own functions run, which a user never meets as a limit. */
const internal = ['agentSeconds', 'envelopeSeconds', 'groupChangeSeconds'];

const rows = readFileSync(inPackage('docs', 'limits.md'), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('| ') && !line.startsWith('| What |'))
  .map((line) => {
    const [, , shown, name] = line.split('|').map((cell) => cell.trim());
    return { name: name.replaceAll('`', ''), shown };
  });

const written = (number) => number.toLocaleString('en-US');

/** How the page must write a limit. The unit comes from the limit's name. */
function asShown(name, value) {
  if (typeof value === 'string') return value;
  if (/bytes/i.test(name)) {
    if (value % 2 ** 20 === 0) return `${written(value / 2 ** 20)} MB`;
    return value % 1024 === 0 ? `${written(value / 1024)} KB` : `${written(value)} bytes`;
  }
  const unit = name.match(/seconds|minutes|hours|days|characters|points/i)?.[0].toLowerCase();
  return unit ? `${written(value)} ${unit}` : written(value);
}

describe('the page of limits', () => {
  it('names every limit that a user can meet, and no other', () => {
    const expected = Object.keys(enforced).filter((name) => !internal.includes(name));
    expect(new Set(rows.map(({ name }) => name))).toEqual(new Set(expected));
  });

  it('gives each the value that is enforced, in its unit', () => {
    expect(rows).toEqual(rows.map(({ name }) => ({ name, shown: asShown(name, enforced[name]) })));
  });
});
