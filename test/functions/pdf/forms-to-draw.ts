import { buildPdf, type Objects, onePage, stream } from './build-pdf.ts';

/* Forms that leave their fields for the viewer to draw. The corpus lane also renders them. */

export const utf16 = (text: string) => `<feff${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`;

/** Object 5 is the field, whose lower left corner is at 300, 500. Object 6 is for its appearance. */
export function flaggedForm(
  field: string,
  { height = 20, objects = {} as Objects, signed = false } = {},
): Buffer {
  const form = `/Fields [5 0 R ${signed ? '9 0 R' : ''}] /DA (/Helv 11 Tf 0 g) /NeedAppearances true`;
  return buildPdf({
    ...onePage({ catalog: `/AcroForm << ${form} >>`, page: '/Annots [5 0 R]' }),
    5: `<< /Type /Annot /Subtype /Widget /T (payee) /F 4 /Rect [300 500 500 ${500 + height}] ${field} >>`,
    ...(signed && { 9: '<< /FT /Sig /T (Earlier) /V << /Contents <00> >> >>' }),
    ...objects,
  });
}

export function appearanceSaying(text: string): string {
  const font = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';
  return stream(
    `BT /F 11 Tf 2 5 Td (${text}) Tj ET`,
    `/Subtype /Form /BBox [0 0 200 20] /Resources << /Font << /F ${font} >> >>`,
  );
}

const typed = (text: string, entries = '') => `/FT /Tx /V ${utf16(text)} ${entries}`;
const LONG = 'Gedung Menara Jaya, Jalan Jenderal Sudirman Kavling 52, Jakarta Selatan 12190';
const ADDRESS = '東京都千代田区丸の内一丁目九番二号、グラントウキョウサウスタワー二十階';
const CITIES = '/FT /Ch /Opt [[(jk) (Jakarta)] [(bd) (Bandung)] [(yg) (Yogyakarta)] [(dp) (Denpasar)]]';

export const drawable = [
  { kind: 'a low field', field: typed('Rp (1.500.000,00)'), height: 8, shows: 'Rp (1.500.000,00)' },
  { kind: 'accents in a low field', field: typed('Ångström €5'), height: 8, shows: 'Ångström €5' },
  { kind: 'a value wider than its field', field: typed(LONG), shows: LONG },
  { kind: 'a value at the right', field: typed('1,500', '/Q 2'), shows: '1,500' },
  { kind: 'a low field of several lines', field: typed('Agung', '/Ff 4096'), height: 8, shows: 'Agung' },
  { kind: 'more lines than fit', field: typed(`Attn\r${LONG}`, '/Ff 4096'), shows: `Attn ${LONG}` },
  { kind: 'a comb', field: typed('0123456', '/Ff 16777216 /MaxLen 16'), shows: '0123456' },
  { kind: 'a turned field', field: typed('Agung', '/MK << /R 90 >>'), height: 60, shows: 'Agung' },
  { kind: 'Japanese', field: typed('山田 花子'), shows: '山田 花子' },
  { kind: 'Japanese on several lines', field: typed(ADDRESS, '/Ff 4096'), height: 40, shows: ADDRESS },
  { kind: 'Vietnamese', field: typed('Nguyễn Thị Hoa Ẩn'), height: 10, shows: 'Nguyễn Thị Hoa Ẩn' },
  { kind: 'UTF-8', field: `/FT /Tx /V <${Buffer.from('\ufeff花子').toString('hex')}>`, shows: '花子' },
  { kind: "a dropdown's label", field: `${CITIES} /Ff 131072 /V (yg)`, shows: 'Yogyakarta' },
  { kind: "a list's first row", field: CITIES, height: 30, shows: 'Jakarta Bandung' },
  { kind: "a list's chosen row", field: `${CITIES} /V (dp)`, height: 30, shows: 'Yogyakarta Denpasar' },
  { kind: "a button's label", field: '/FT /Btn /Ff 65536 /MK << /CA (Apply) >>', shows: 'Apply' },
].map(({ kind, field, height = 20, shows }) => ({
  kind,
  height,
  shows,
  file: flaggedForm(field, { height }),
}));

/** As LaTeX writes it: the label is on the page, and again in an appearance that viewers replace. */
export const labelledTwice = flaggedForm('/FT /Btn /Ff 65536 /MK << /BC [1 0 0] >> /AP << /N 6 0 R >>', {
  objects: { 4: stream('BT /F1 11 Tf 304 506 Td (Submit) Tj ET'), 6: appearanceSaying('Submit') },
});
