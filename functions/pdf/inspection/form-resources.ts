import { type PDF, PdfDict } from '@libpdf/core';
import { dictAt } from '../document.ts';
import { countReferences } from './structure.ts';

/** Where signing software lists the fonts and the picture of a new field. */
const ADDED_TO = ['Font', 'XObject'];

/**
 * A stamp adds to the form's resources. LibreOffice makes those one object with its pages' resources, and the
 * stamp would then count as a change to every page. Returns whether it changed anything.
 */
export function separateFormResources(pdf: PDF): boolean {
  const form = dictAt(pdf, pdf.getCatalog(), 'AcroForm');
  const resources = dictAt(pdf, form, 'DR');
  if (!form || !resources) return false;
  const references = countReferences(pdf);
  const parts = [resources, ...ADDED_TO.map((key) => dictAt(pdf, resources, key))];
  if (!parts.some((part) => part && (references.get(part) ?? 0) > 1)) return false;

  const own = new PdfDict([...resources]);
  for (const key of ADDED_TO) {
    const list = dictAt(pdf, resources, key);
    if (list) own.set(key, new PdfDict([...list]));
  }
  form.set('DR', own);
  return true;
}
