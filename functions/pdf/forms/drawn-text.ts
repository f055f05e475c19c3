import { type PDF, PDFPage, PdfDict, PdfRef, type PdfStream } from '@libpdf/core';
import { dictAt, searchable, textAt } from '../document.ts';

/** An operator that shows a string which is not empty, or paints another object. */
const SHOWS_SOMETHING = /[^(<][)>\]]\s*T[jJ]|\sDo\b/;

/** Whether the appearance spells these texts and nothing else. Spaces and line breaks do not count. */
export function spells(pdf: PDF, appearance: PdfStream | undefined, texts: string[]): boolean {
  return letters(drawnText(pdf, appearance)) === letters(texts.join(''));
}

/**
 * Whether the appearance can stand for a value that Paraf's fonts cannot draw. Thai and Arabic are drawn in another
 * order than they are typed, and a font may not say which letters its glyphs are.
 */
export function maySpell(pdf: PDF, appearance: PdfStream | undefined, texts: string[]): boolean {
  if (!appearance || !SHOWS_SOMETHING.test(searchable(appearance.getDecodedData()).toString('latin1')))
    return false;
  const fonts = compositeFonts(pdf, appearance);
  if (fonts.length === 0) return false;
  if (!fonts.every((font) => font.has('ToUnicode'))) return true;
  const wanted = new Set(letters(texts.join('')));
  const drawn = letters(drawnText(pdf, appearance)).match(/[\p{L}\p{N}]/gu) ?? [];
  return drawn.every((letter) => wanted.has(letter));
}

/** The library reads text only from pages, so the appearance is handed to it as one. */
function drawnText(pdf: PDF, appearance: PdfStream | undefined): string {
  if (!appearance) return '';
  const page = PdfDict.of({ Contents: appearance, Resources: resourcesOf(pdf, appearance) });
  return new PDFPage(PdfRef.of(0), page, 0, pdf.context).extractText().text;
}

function letters(text: string): string {
  return text.normalize('NFKD').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

function resourcesOf(pdf: PDF, appearance: PdfStream): PdfDict {
  const form = dictAt(pdf, pdf.getCatalog(), 'AcroForm');
  return dictAt(pdf, appearance, 'Resources') ?? dictAt(pdf, form, 'DR') ?? new PdfDict();
}

function compositeFonts(pdf: PDF, appearance: PdfStream): PdfDict[] {
  const fonts = dictAt(pdf, resourcesOf(pdf, appearance), 'Font');
  return [...(fonts?.keys() ?? [])]
    .flatMap((name) => dictAt(pdf, fonts, name.value) ?? [])
    .filter((font) => textAt(pdf, font, 'Subtype') === 'Type0');
}
