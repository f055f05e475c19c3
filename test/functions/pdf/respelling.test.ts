import { X509Certificate } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { openPdf } from '../../../functions/pdf/document.ts';
import { findChanges } from '../../../functions/pdf/verify/changes.ts';
import { checkStamp } from '../../../functions/pdf/verify/check-stamp.ts';
import { verifyPdf } from '../../../functions/pdf/verify/verify-pdf.ts';
import { buildPdf, onePage, revise, textOf } from './build-pdf.ts';
import { authority, ORDERED, sign, stamp } from './signing.ts';

/** 明 in Shift-JIS, the same bytes as pyHanko writes them, and its spelling of other bytes. */
const [NAME, RESPELLED, OTHER] = ['/#96#be', '/#C2#96#C2#BE', '/#C2#96#C2#BF'];

/** The changes found when a page's `entries` have `old` in place of the `$`, and later `current`. */
async function changes(entries: string, old: string, current: string) {
  const file = (value: string) =>
    openPdf(buildPdf({ ...onePage(), 3: `<< /Type /Page /Parent 2 0 R ${entries.replace('$', value)} >>` }));
  return findChanges(await file(old), await file(current), new Set());
}

describe.each([
  ['UTF-16 as plain text', '<feff006a0061>', '(ja)', '(id)'],
  ['UTF-16 as PDFDocEncoding', '<feff00e920ac2022>', '<e9a080>', '<e9a480>'],
  ['UTF-16 that ends in a zero', '<feff00610000>', '<61ad>', '<6130>'],
  ['little-endian UTF-16 as plain text', '<fffe6a006100>', '(ja)', '(aj)'],
  ['little-endian UTF-16 as big-endian', '<fffe0d54>', '<feff540d>', '<feff0d54>'],
  ['UTF-8 as PDFDocEncoding', '<efbbbfc3a9>', '<e9>', '<c3a9>'],
  ['UTF-8 as UTF-16', '<efbbbfe5908d>', '<feff540d>', '<feff540a>'],
])('%s', (_, old, respelled, other) => {
  it('is no change', async () => expect(await changes('/TU $', old, respelled)).toEqual([]));
  it('is a change with another text', async () =>
    expect(await changes('/TU $', old, other)).toEqual(['page 1']));
});

describe.each([
  ["a font's name", '/Resources << /Font << /F1 << /BaseFont $ >> >> >>'],
  ["a font descriptor's name", '/Resources << /Font << /F1 << /FontDescriptor << /FontName $ >> >> >> >>'],
  ["a name in an application's own data", '/PieceInfo << /App << /Private [$] >> >>'],
  ["a key in an application's own data", '/PieceInfo << $ 1 >>'],
  ['a key of the page itself', '$ 1'],
])('%s in Shift-JIS', (_, entries) => {
  it('may be respelled', async () => expect(await changes(entries, NAME, RESPELLED)).toEqual([]));
  it('may not become another', async () => expect(await changes(entries, NAME, OTHER)).toEqual(['page 1']));
  it('may not be respelled twice', async () =>
    expect(await changes(entries, RESPELLED, '/#C3#82#C2#96#C3#82#C2#BE')).toEqual(['page 1']));
});

it.each([
  ['plain text as UTF-16, which pyHanko never writes', '/TU $', '(ja)', '<feff006a0061>'],
  ['text that becomes a byte order mark', '/TU $', '<feff00fe00ff00410042>', '<feff4142>'],
  ['malformed UTF-16', '/TU $', '<feffd800>', '<fefffffd>'],
  ['UTF-16 that loses its odd byte', '/TU $', '<feff006100>', '(a)'],
  ['a palette', '/Resources << /ColorSpace << /C [/Indexed /DeviceRGB 1 $] >> >>', '<feff00410042>', '(AB)'],
  ["a link's target", '/AA << /O << /S /GoTo /D $ >> >>', '<feff0061>', '(a)'],
  ['the name of a target', '/Dests << /Kids [<< /Names [$ 1] >>] >>', '<feff0061>', '(a)'],
  ["a field's drawing instructions", '/DA $', '<feff003100200067>', '(1 g)'],
  ['the key by which content finds a font', '/Resources << /Font << $ << >> >> >>', NAME, RESPELLED],
  ['a resource that is named like private data', '/Resources << /PieceInfo << $ 1 >> >>', NAME, RESPELLED],
  ["a check box's state", '/Annots [<< /AS $ >>]', NAME, RESPELLED],
  [
    "a glyph's name",
    '/Resources << /Font << /F1 << /Encoding << /Differences [1 $] >> >> >> >>',
    NAME,
    RESPELLED,
  ],
  ['the value of a respelled key', '/PieceInfo << $ >>', `${NAME} 1`, `${RESPELLED} 2`],
  ['a respelled key beside the old one', '/PieceInfo << $ >>', `${NAME} 1`, `${NAME} 1 ${RESPELLED} 1`],
  ['two keys that become one', '/PieceInfo << $ >>', `${NAME} 1 ${RESPELLED} 1`, `${RESPELLED} 1`],
])('reports %s', async (_, entries, old, current) => {
  expect(await changes(entries, old, current)).toEqual([expect.stringMatching(/page 1$/)]);
});

it.each([
  ['(ja)', true],
  ['(id)', false],
])("a stamp that writes the catalogue's UTF-16 language as %s passes: %s", async (language, passes) => {
  const signed = await sign(buildPdf(onePage({ catalog: '/Lang <FEFF006A0061>' })));
  const catalog = [...textOf(signed).matchAll(/\n1 0 obj\n([\s\S]*?)\nendobj/g)].at(-1)[1];
  const stamped = await stamp(revise(signed, { 1: catalog.replace(/<FEFF\w+>/i, language) }));
  expect((await checkStamp(signed, stamped, ORDERED)).sound).toBe(passes);
  expect((await verifyPdf(stamped, [new X509Certificate(authority.certificate)])).verified).toBe(passes);
});
