import { PdfDict, PdfName, PdfString } from '@libpdf/core';
import { dictAt, dictsAt, openForRevision, openPdf, saveRevision } from '../document.ts';
import { readPageTree } from '../pages.ts';
import { damaged } from '../refusal.ts';
import { addToForm, addToPages } from '../signature-field.ts';
import { findChanges } from '../verify/changes.ts';

const TRIAL = 'ParafTrial';

/**
 * A stamp is paid for before its result can be compared with the file that was sent. So the comparison is
 * tried at upload, on a copy with a field added to every page. A file that would fail it is refused before a stamp
 * is bought.
 */
export async function rehearseStamp(bytes: Uint8Array): Promise<void> {
  const draft = await openForRevision(bytes);
  const field = draft.register(PdfDict.of({ FT: PdfName.of('Sig'), [TRIAL]: PdfString.fromString('') }));
  const { pages } = readPageTree(draft);
  addToPages(draft, pages, pages, field);
  addToForm(draft, field);

  const after = await openPdf(await saveRevision(draft, bytes));
  const form = dictAt(after, after.getCatalog(), 'AcroForm');
  const added = dictsAt(after, form, 'Fields').filter((dict) => dict.has(TRIAL));
  if (added.length !== 1 || after.canSaveIncrementally() !== null)
    throw damaged('nothing can be added to it');
  const [change] = findChanges(await openPdf(bytes), after, new Set(added));
  if (change) throw damaged(`adding a signature would also change ${change}`);
}
