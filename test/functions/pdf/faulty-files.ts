import { buildPdf, manyPages, oneField, onePage, replaceIn, revise, stream } from './build-pdf.ts';

/* One file for each kind of fault. The corpus lane also puts them before the outside judges. */

const NOTE = '<< /Type /Annot /Subtype /Text /Rect [400 100 420 120] /Contents (A note) >>';
const widget = (name: string) =>
  `<< /Type /Annot /Subtype /Widget /FT /Tx /T (${name}) /Rect [300 100 400 120] >>`;

function hybrid(): Buffer {
  const base = buildPdf({ ...onePage(), 5: stream('', '/Type /XRef /W [1 2 1] /Index [] /Size 6') });
  return revise(base, {}, `/XRefStm ${base.indexOf('5 0 obj')}`);
}

/** Its cross-reference stream, object 5, is neither listed in itself nor counted in /Size. */
export function unlistedStream(): Buffer {
  const file = replaceIn(buildPdf(onePage(), { xrefWidths: [1, 2, 1] }), '/Size 6', '/Size 5');
  return replaceIn(
    replaceIn(file, '/Length 24', '/Length 20'),
    /[\s\S]{4}(?=\nendstream\nendobj\nstartxref)/,
    '',
  );
}

/** The page's content is object 4 in generation 1, though generation 0 was never freed. */
function laterGeneration(): Buffer {
  const file = replaceIn(replaceIn(buildPdf(), '4 0 R', '4 1 R'), '4 0 obj', '4 1 obj');
  return replaceIn(file, '00000 n \ntrailer', '00001 n \ntrailer');
}

/** Object 5 is free. */
const withFreeNumber = (entries = {}) => buildPdf({ ...onePage(entries), 6: '<< >>' });
const FREE_ROW = /(?<=n \n)0000000000 65535 f \n/;
export const withGap = () =>
  replaceIn(replaceIn(withFreeNumber(), 'xref\n0 7', 'xref\n0 5'), FREE_ROW, '6 1\n');

const SHIFT_JIS = '/#82l#82r#96#be#92#a9';

const rewritten = (reason: RegExp, files: Record<string, Buffer>): Repairable[] =>
  Object.entries(files).map(([fault, file]) => ({ fault, file, reason, appended: false }));

export interface Repairable {
  fault: string;
  file: Buffer;
  reason: RegExp;
  /** Whether the repair is a revision after the uploaded bytes. */
  appended: boolean;
}

export const repairable: Repairable[] = [
  {
    fault: 'bytes before the header',
    file: Buffer.concat([Buffer.from('\ufeff\r\n'), buildPdf()]),
    reason: /before the PDF header/,
    appended: false,
  },
  {
    fault: 'a web page after the end',
    file: Buffer.concat([buildPdf(), Buffer.from('<p>Done</p>'.repeat(200))]),
    reason: /after the end/,
    appended: false,
  },
  {
    fault: 'a wrong startxref',
    file: replaceIn(buildPdf(), /startxref\n\d+/, 'startxref\n7'),
    reason: /rebuilt/,
    appended: false,
  },
  {
    fault: 'a wrong offset for one object',
    file: replaceIn(buildPdf(), /\d{10}(?= 00000 n \ntrailer)/, '0000000030'),
    reason: /rebuilt/,
    appended: false,
  },
  {
    fault: 'line ends changed by a transfer',
    file: replaceIn(buildPdf(), /\n/g, '\r\n'),
    reason: /rebuilt/,
    appended: false,
  },
  {
    fault: 'a key without a value',
    file: buildPdf({ ...onePage({ catalog: '/ViewerPreferences 5 0 R' }), 5: '<< /FitWindow >>' }),
    reason: /Malformed/,
    appended: false,
  },
  {
    fault: 'a table numbered from 1',
    file: replaceIn(buildPdf(), 'xref\n0 5', 'xref\n1 5'),
    reason: /Misnumbered/,
    appended: false,
  },
  {
    fault: 'a /Size that is too small',
    file: buildPdf(onePage(), { size: 3 }),
    reason: /Misnumbered/,
    appended: false,
  },
  {
    fault: 'a reference to a number not yet used',
    file: buildPdf(onePage({ page: '/Thumb 6 0 R' })),
    reason: /Misnumbered/,
    appended: false,
  },
  { fault: 'a hybrid cross-reference table', file: hybrid(), reason: /hybrid/, appended: false },
  ...rewritten(/Gaps/, { 'a gap in the first table': withGap() }),
  ...rewritten(/Misnumbered/, {
    'a cross-reference stream that /Size leaves out': unlistedStream(),
    "a cross-reference stream's number used again": revise(buildPdf(onePage(), { xrefWidths: [1, 2, 1] }), {
      5: '<< >>',
    }),
    'a /Size that shrinks': replaceIn(
      revise(buildPdf(onePage(), { size: 40 }), { 5: '<< >>' }),
      /40(?= \/Root 1 0 R \/Prev)/,
      '6',
    ),
  }),
  ...rewritten(/generation/, {
    'a free entry with generation 65536': replaceIn(buildPdf(), '65535 f', '65536 f'),
    'a generation that follows no free entry': laterGeneration(),
    'a free number used again in generation 0': revise(withFreeNumber(), { 5: '<< >>' }),
    'an object freed with generation 0': replaceIn(
      revise(buildPdf({ ...onePage(), 5: '<< >>' }), { 5: 'null' }),
      /(?<=\n5 1\n).{18}/,
      '0000000000 00000 f',
    ),
  }),
  ...rewritten(/missing pages, annotations or fields/, {
    'a deleted page that is still listed': buildPdf({
      ...onePage(),
      2: '<< /Type /Pages /Kids [5 0 R 3 0 R] /Count 1 /MediaBox [0 0 595 842] >>',
      6: '<< >>',
    }),
    'a deleted annotation that is still listed': withFreeNumber({ page: '/Annots [5 0 R]' }),
    'a deleted field that is still listed': withFreeNumber({ catalog: '/AcroForm << /Fields [5 0 R] >>' }),
    'a deleted widget that is still listed': buildPdf({
      ...onePage({ catalog: '/AcroForm << /Fields [6 0 R] >>' }),
      6: '<< /FT /Tx /T (a) /Kids [5 0 R] >>',
    }),
    'a field whose parent and page were deleted': buildPdf({
      ...oneField('/Parent 6 0 R /P 6 0 R'),
      7: '<< >>',
    }),
  }),
  {
    fault: 'a font that the page finds by a Shift-JIS name',
    file: buildPdf({
      ...onePage(),
      3: onePage()[3].replace('/F1', SHIFT_JIS),
      4: stream(`BT ${SHIFT_JIS} 12 Tf 250 400 Td (Pay 1,000,000) Tj ET`),
    }),
    reason: /respell/,
    appended: true,
  },
  {
    fault: 'a page box with a number close to zero',
    file: buildPdf(onePage({ page: '/TrimBox [0.0000001 0 595 842]' })),
    reason: /respell/,
    appended: true,
  },
  {
    fault: 'a link target with a UTF-16 name in the catalogue',
    file: buildPdf(onePage({ catalog: '/Names << /Dests << /Names [<feff0061> [3 0 R /Fit]] >> >>' })),
    reason: /respell/,
    appended: true,
  },
  {
    fault: 'an annotation inside its page',
    file: buildPdf(onePage({ page: `/Annots [${NOTE} null]` })),
    reason: /Annotations/,
    appended: true,
  },
  {
    fault: 'a null list of annotations',
    file: buildPdf(onePage({ page: '/Annots null' })),
    reason: /Annotations/,
    appended: true,
  },
  {
    fault: 'a page without a type',
    file: replaceIn(buildPdf(), '/Type /Page ', ' '.repeat(12)),
    reason: /list of pages/,
    appended: true,
  },
  {
    fault: 'a wrong page count',
    file: replaceIn(buildPdf(), '/Count 1', '/Count 9'),
    reason: /list of pages/,
    appended: true,
  },
  {
    fault: 'a page whose parent is its own list of annotations',
    file: replaceIn(buildPdf({ ...onePage({ page: '/Annots 5 0 R' }), 5: '[]' }), '/Parent 2', '/Parent 5'),
    reason: /list of pages/,
    appended: true,
  },
  {
    fault: 'a page whose parent is only a reference',
    file: replaceIn(buildPdf({ ...onePage(), 5: '2 0 R' }), '/Parent 2', '/Parent 5'),
    reason: /list of pages/,
    appended: true,
  },
  {
    fault: 'a page without a parent',
    file: replaceIn(buildPdf(), '/Parent', '/Paren7'),
    reason: /list of pages/,
    appended: true,
  },
  {
    fault: 'a list of pages with a parent',
    file: buildPdf(onePage({ pages: '/Parent 3 0 R' })),
    reason: /list of pages/,
    appended: true,
  },
  {
    fault: 'one object as form and information',
    file: buildPdf(
      { ...onePage({ catalog: '/AcroForm 5 0 R' }), 5: '<< /Fields [] /Title (Both) >>' },
      { trailer: '/Info 5 0 R' },
    ),
    reason: /form was separated/,
    appended: true,
  },
  {
    fault: 'one list of fonts for the form and the pages',
    file: buildPdf({
      ...onePage({
        catalog: '/AcroForm << /Fields [] /DR << /Font 5 0 R >> >>',
        pages: '/Resources << /Font 5 0 R >>',
      }),
      5: '<< >>',
    }),
    reason: /resources were separated/,
    appended: true,
  },
  {
    fault: 'a field inside its list',
    file: buildPdf(onePage({ catalog: `/AcroForm << /Fields [${widget('a')}] >>` })),
    reason: /list of form fields/,
    appended: true,
  },
  {
    fault: 'one list for fields and annotations',
    file: buildPdf({
      ...onePage({ catalog: '/AcroForm << /Fields 5 0 R >>', page: '/Annots 5 0 R' }),
      5: '[]',
    }),
    reason: /list of form fields/,
    appended: true,
  },
  {
    fault: 'repeated and dotted field names',
    file: buildPdf({
      ...onePage({
        catalog: '/AcroForm << /Fields [5 0 R 6 0 R 7 0 R] >>',
        page: '/Annots [5 0 R 6 0 R 7 0 R]',
      }),
      5: widget('a'),
      6: widget('a'),
      7: widget('b.c'),
    }),
    reason: /renamed/,
    appended: true,
  },
  {
    fault: 'values left for the viewer to draw',
    file: buildPdf(oneField('/V (Budi) /Ff 1', '/NeedAppearances true')),
    reason: /values were drawn/,
    appended: true,
  },
];

/** Unusual, but signable as they are. */
export const sound: { kind: string; file: Buffer }[] = [
  { kind: 'a plain file', file: buildPdf() },
  { kind: 'a cross-reference stream', file: buildPdf(onePage(), { xrefWidths: [1, 2, 1] }) },
  { kind: '8-byte offsets', file: buildPdf(onePage(), { xrefWidths: [1, 8, 2] }) },
  { kind: 'an earlier revision', file: revise(buildPdf(), { 4: stream('BT ET') }) },
  { kind: 'no line end after the marker', file: buildPdf().subarray(0, -1) },
  { kind: 'padding after the marker', file: Buffer.concat([buildPdf(), Buffer.alloc(300)]) },
  { kind: 'reserved object numbers', file: buildPdf(onePage(), { size: 40 }) },
  {
    kind: 'a page size with many decimals',
    file: buildPdf(onePage({ page: '/MediaBox [0 0 595.275590551 841.88976378]' })),
  },
  {
    kind: 'a Shift-JIS name in the page',
    file: buildPdf(onePage({ page: '/PieceInfo << /#82l#82r /#96#be#92#a9 >>' })),
  },
  {
    kind: 'a shared list of annotations',
    file: buildPdf({ ...manyPages(['/Annots 5 0 R', '/Annots 5 0 R']), 5: '[]' }),
  },
  {
    kind: 'a language and page labels in Unicode',
    file: buildPdf(
      onePage({
        catalog:
          '/Lang <feff006a0061> /PageLabels << /Nums [0 << /P <feff00e920ac20220000> >> 1 << /P <fffe0d54> >> 2 << /P <efbbbfc3a9> >>] >>',
      }),
    ),
  },
  {
    kind: 'a font with a Shift-JIS name',
    file: buildPdf({ ...onePage(), 3: onePage()[3].replace('/Helvetica', SHIFT_JIS) }),
  },
  { kind: 'a free number', file: withFreeNumber() },
  { kind: 'a filled form', file: buildPdf(oneField('/V (Budi)')) },
];
