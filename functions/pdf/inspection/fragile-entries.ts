import { type PDF, PdfArray, PdfDict } from '@libpdf/core';
import { readPageTree } from '../pages.ts';
import { isHarmedByRespelling, roleOfEntry } from '../verify/respelling.ts';

/**
 * A stamper writes the page and the catalogue again. pyHanko would then respell a Shift-JIS key in the page's
 * /Resources, and the page's content would no longer find that font. It leaves other objects alone, so each such entry
 * becomes an object of its own. Returns whether there were any.
 */
export function separateFragileEntries(pdf: PDF): boolean {
  let changed = false;
  for (const owner of [pdf.getCatalog(), ...readPageTree(pdf).pages.map(({ dict }) => dict)]) {
    for (const [key, value] of [...owner]) {
      // The form is written again wherever it is.
      if (key.value === 'AcroForm' || !(value instanceof PdfDict || value instanceof PdfArray)) continue;
      if (!isHarmedByRespelling(value, roleOfEntry('owner', key.value, value))) continue;
      owner.set(key, pdf.register(value));
      changed = true;
    }
  }
  return changed;
}
