import { expect, it } from 'vitest';
import { readSections } from '../../../functions/pdf/cross-references.ts';
import { inspectPdf } from '../../../functions/pdf/inspection/inspect.ts';
import { buildPdf, onePage, replaceIn, revise, textOf } from './build-pdf.ts';
import { repairable, unlistedStream } from './faulty-files.ts';
import { sign } from './signing.ts';

it('gives no new object the number of a cross-reference stream, even in a file that was not repaired', async () => {
  const file = unlistedStream();
  const revision = textOf((await sign(file)).subarray(file.length));
  expect(revision).toMatch(/^6 0 obj/m);
  expect(revision).not.toMatch(/^5 0 obj/m);
});

it.each(repairable.filter(({ fault }) => /gap|65536|deleted annotation|Shift-JIS/.test(fault)))(
  'takes a signed file with $fault as it is',
  async ({ file }) => {
    const inspection = await inspectPdf(await sign(file));
    expect(inspection.repaired).toBeUndefined();
    expect(inspection.facts.validSignatures).toBe(1);
  },
);

it('leaves alone a number that is used again in the generation that was announced', async () => {
  const freed = replaceIn(buildPdf({ ...onePage(), 6: '<< >>' }), /(?<=n \n0{10} )65535/, '00001');
  const reused = replaceIn(revise(freed, { 5: '<< >>' }), '5 0 obj', '5 1 obj');
  const file = replaceIn(reused, /(?<=\n5 1\n\d{10} )00000/, '00001');
  expect((await inspectPdf(file)).repaired).toBeUndefined();
});

it('reads no sections from a file whose /Prev leads in a circle', () => {
  const first = buildPdf();
  const file = revise(first, {});
  expect(readSections(file)).toHaveLength(2);
  expect(readSections(replaceIn(file, /Prev \d+/, `Prev ${first.length}`))).toBeUndefined();
});
