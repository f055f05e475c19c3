import { buildPdf, type Objects, onePage, stream } from './build-pdf.ts';

/* Files with empty signature fields. The corpus lane also puts them before the outside judges. */

export const FIELD_BOX = { page: 1, x: 300, y: 692, width: 200, height: 50 };
export const WIDGET = '/Type /Annot /Subtype /Widget /F 4 /Rect [300 100 500 150]';
export const OTHER_WIDGET = '/Type /Annot /Subtype /Widget /F 4 /Rect [300 200 500 250]';

export function form(objects: Objects, { fields = '5 0 R', shown = '5 0 R', page = '' } = {}): Buffer {
  const catalog = `/AcroForm << /Fields [${fields}] >>`;
  return buildPdf({ ...onePage({ catalog, page: `/Annots [${shown}] ${page}` }), ...objects });
}

/** A field, and after it an annotation that paints white. */
export function coveredField(cover = '/Subtype /Square /F 4 /Rect [0 0 595 200]'): Buffer {
  return form(
    {
      5: `<< /FT /Sig /T (Client) ${WIDGET} >>`,
      6: `<< /Type /Annot ${cover} /AP << /N 7 0 R >> >>`,
      7: stream('1 g 0 0 595 200 re f', '/Subtype /Form /BBox [0 0 595 200]'),
    },
    { shown: '5 0 R 6 0 R' },
  );
}

export const fillable = [
  { kind: 'a field under an annotation', name: 'Client', file: coveredField() },
  { kind: 'a plain field', name: 'Client', file: form({ 5: `<< /FT /Sig /T (Client) ${WIDGET} >>` }) },
  {
    kind: 'a nested field that inherits its type',
    name: 'parties.client',
    file: form(
      { 5: '<< /FT /Sig /T (parties) /Kids [6 0 R] >>', 6: `<< /Parent 5 0 R /T (client) ${WIDGET} >>` },
      { shown: '6 0 R' },
    ),
  },
  {
    kind: 'a field with its widget apart',
    name: 'Client',
    file: form(
      { 5: '<< /FT /Sig /T (Client) /Kids [6 0 R] >>', 6: `<< /Parent 5 0 R ${WIDGET} >>` },
      { shown: '6 0 R' },
    ),
  },
  {
    kind: 'a field with a dot in its own name',
    name: 'sig_1',
    file: form({ 5: `<< /FT /Sig /T (sig.1) ${WIDGET} >>` }),
  },
  {
    kind: 'a field named in kanji',
    name: '署名',
    file: form({ 5: `<< /FT /Sig /T <feff7f72540d> ${WIDGET} >>` }),
  },
  {
    kind: 'a field that would not print',
    name: 'Client',
    file: form({ 5: `<< /FT /Sig /T (Client) ${WIDGET.replace('/F 4', '')} >>` }),
  },
  {
    kind: 'a field that shares its appearance with a locking one',
    name: 'Client',
    file: form(
      {
        5: `<< /FT /Sig /T (Client) ${WIDGET} /AP 7 0 R >>`,
        6: `<< /FT /Sig /T (Last) ${OTHER_WIDGET} /AP 7 0 R /Lock << /Action /All >> >>`,
        7: '<< /N 8 0 R >>',
        8: stream('', '/Subtype /Form /BBox [0 0 200 50]'),
      },
      { fields: '5 0 R 6 0 R', shown: '5 0 R 6 0 R' },
    ),
  },
];
