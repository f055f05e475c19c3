import { PdfName } from '@libpdf/core';
import { expect, it } from 'vitest';
import { openForRevision, openPdf, saveRevision, textAt } from '../../../functions/pdf/document.ts';
import { buildPdf, onePage, textOf } from './build-pdf.ts';

const layouts = [undefined, [1, 2, 1]].flatMap((xrefWidths) =>
  ['', '\n', '\r', '\r\n'].map((end) => ({ xrefWidths, end })),
);

it.each(layouts)('appends a readable revision to a file of %j', async ({ xrefWidths, end }) => {
  const file = Buffer.from(textOf(buildPdf(onePage(), { xrefWidths })).trimEnd() + end, 'latin1');
  const pdf = await openForRevision(file);
  pdf.getCatalog().set('Lang', pdf.register(PdfName.of('id')));
  const saved = await saveRevision(pdf, file);
  expect(textOf(saved.subarray(0, file.length))).toBe(textOf(file));
  const revised = await openPdf(saved, 'strict');
  expect(textAt(revised, revised.getCatalog(), 'Lang')).toBe('id');
});

it('appends nothing where nothing has changed, and never passes a rewrite for a revision', async () => {
  const file = buildPdf();
  const pdf = await openForRevision(file);
  expect(textOf(await saveRevision(pdf, file))).toBe(textOf(file));
  pdf.getCatalog().set('Lang', PdfName.of('id'));
  pdf.canSaveIncrementally = () => 'linearized';
  await expect(saveRevision(pdf, file)).rejects.toThrow(/rewritten/);
});
