import { buildPdf, manyPages, oneField, onePage, replaceIn, revise, stream } from './build-pdf.ts';

/* One file for each kind of fault. The corpus lane also puts them before the outside judges. */

const NOTE = '<< /Type /Annot /Subtype /Text /Rect [400 100 420 120] /Contents (A note) >>';
const widget = (name: string) =>
  `<< /Type /Annot /Subtype /Widget /FT /Tx /T (${name}) /Rect [300 100 400 120] >>`;

function hybrid(): Buffer {
  const base = buildPdf({ ...onePage(), 5: stream('', '/Type /XRef /W [1 2 1] /Index [] /Size 6') });
  return revise(base, {}, `/XRefStm ${base.indexOf('5 0 obj')}`);
}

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
  { kind: 'a filled form', file: buildPdf(oneField('/V (Budi)')) },
];
