import { type PDF, PdfArray, PdfDict, PdfName, PdfNumber, PdfStream, PdfString } from '@libpdf/core';
import { dictAt, resolved, searchable, textAt } from './document.ts';
import { PdfRefusal } from './refusal.ts';

/*
 * With /NeedAppearances, a form asks the viewer to draw every field afresh. Some viewers then draw a signature
 * as nothing. The flag has to go, and so the values have to be drawn into the file first.
 */

/** The library does not export this type. */
type FormField = ReturnType<typeof fieldsOf>[number];

const READ_ONLY = 1;
const PASSWORD = 1 << 13;
/** An operator that shows a string which is not empty, or paints another object. */
const SHOWS_SOMETHING = /[^(<][)>\]]\s*T[jJ]|\sDo\b/;

/** The glyphs of PDFDocEncoding from code 128, where it departs from WinAnsi. The library writes values in it. */
const UPPER_GLYPHS =
  `bullet dagger daggerdbl ellipsis emdash endash florin fraction guilsinglleft guilsinglright
  minus perthousand quotedblbase quotedblleft quotedblright quoteleft quoteright quotesinglbase trademark fi fl
  Lslash OE Scaron Ydieresis Zcaron dotlessi lslash oe scaron zcaron .notdef Euro`.split(/\s+/);

export function leavesDrawingToViewer(pdf: PDF): boolean {
  const flag = resolved(pdf, dictAt(pdf, pdf.getCatalog(), 'AcroForm')?.get('NeedAppearances'));
  return flag?.type === 'bool' && flag.value;
}

/** Whether a value would vanish if the flag were dropped with nothing drawn. */
export function hasUndrawnValues(pdf: PDF): boolean {
  if (!leavesDrawingToViewer(pdf)) return false;
  return fieldsOf(pdf).some((field) => shownText(field) && !appearancesOf(field).every(drawsText));
}

/** Draws the fields as a viewer would, and drops the flag. Returns whether it changed anything. */
export function drawFormValues(pdf: PDF): boolean {
  if (!leavesDrawingToViewer(pdf)) return false;
  const form = pdf.getForm()?.acroForm();
  // The form's own fonts are often subsets without the letters typed later.
  const font = form?.getExistingFont(form.addFontToResources(pdf.register(helvetica())));

  for (const field of fieldsOf(pdf).filter((candidate) => needsDrawing(pdf, candidate))) {
    if (font) field.setFont(font);
    whileWritable(field, () => form?.updateFieldAppearance(field));
    showChosenState(pdf, field);
  }
  dictAt(pdf, pdf.getCatalog(), 'AcroForm')?.delete('NeedAppearances');
  return true;
}

function needsDrawing(pdf: PDF, field: FormField): boolean {
  if (field.type === 'checkbox' || field.type === 'radio') return true;
  const text = shownText(field);
  if (text === undefined) return false;
  if (!text) return appearancesOf(field).some((appearance) => !appearance || drawsText(appearance));
  if (PdfString.fromString(text).format === 'literal') return true;

  // Helvetica lacks these letters, but whatever filled the form may have drawn them with a font that has them.
  if (appearancesOf(field).every((appearance) => drawsText(appearance) && hasCompositeFont(pdf, appearance)))
    return false;
  throw new PdfRefusal(
    'pdf_invalid',
    `The form leaves the value of "${field.name.slice(0, 80)}" for the viewer to draw, and it would vanish once signed. Print the form to PDF, and upload that.`,
  );
}

/** Undefined for a field that shows no text. */
function shownText(field: FormField): string | undefined {
  if (!['text', 'dropdown', 'listbox'].includes(field.type) || field.flags & PASSWORD) return undefined;
  return [field.getValue()].flat().join('');
}

/** The library declines to draw a read-only field, and fillers often make them so. */
function whileWritable(field: FormField, draw: () => void): void {
  const { flags } = field;
  if (flags & READ_ONLY) field.acroField().set('Ff', PdfNumber.of(flags & ~READ_ONLY));
  draw();
  if (flags & READ_ONLY) field.acroField().set('Ff', PdfNumber.of(flags));
}

/** A filler that relies on the viewer may tick a box by its value alone. */
function showChosenState(pdf: PDF, field: FormField): void {
  const chosen = textAt(pdf, field.acroField(), 'V');
  if (!chosen || (field.type !== 'checkbox' && field.type !== 'radio')) return;
  for (const widget of field.getWidgets()) {
    if (widget.getOnValue() === chosen) widget.setAppearanceState(chosen);
  }
}

function fieldsOf(pdf: PDF) {
  return pdf.getForm()?.acroForm().getFields() ?? [];
}

function appearancesOf(field: FormField): (PdfStream | null)[] {
  return field.getWidgets().map((widget) => widget.getNormalAppearance());
}

function drawsText(appearance: PdfStream | null): appearance is PdfStream {
  if (!(appearance instanceof PdfStream)) return false;
  return SHOWS_SOMETHING.test(searchable(appearance.getDecodedData()).toString('latin1'));
}

function hasCompositeFont(pdf: PDF, appearance: PdfStream): boolean {
  const fonts = dictAt(pdf, dictAt(pdf, appearance, 'Resources'), 'Font');
  return [...(fonts?.keys() ?? [])].some(
    (name) => textAt(pdf, dictAt(pdf, fonts, name.value), 'Subtype') === 'Type0',
  );
}

function helvetica(): PdfDict {
  return PdfDict.of({
    Type: PdfName.of('Font'),
    Subtype: PdfName.of('Type1'),
    BaseFont: PdfName.of('Helvetica'),
    Encoding: PdfDict.of({
      BaseEncoding: PdfName.of('WinAnsiEncoding'),
      Differences: PdfArray.of(PdfNumber.of(128), ...UPPER_GLYPHS.map((glyph) => PdfName.of(glyph))),
    }),
  });
}
