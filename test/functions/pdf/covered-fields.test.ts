import { expect, it } from 'vitest';
import { dictsAt, openPdf, textAt } from '../../../functions/pdf/document.ts';
import { inspectPdf } from '../../../functions/pdf/inspection/inspect.ts';
import { readPageTree } from '../../../functions/pdf/pages.ts';
import { coveredField, FIELD_BOX } from './forms-to-sign.ts';
import { sign } from './signing.ts';

const LISTED = [{ name: 'Client', placement: FIELD_BOX }];

it('puts an empty field above the annotation that covers it', async () => {
  const { facts, repaired } = await inspectPdf(coveredField());
  const pdf = await openPdf(repaired?.bytes ?? coveredField());
  const painted = dictsAt(pdf, readPageTree(pdf).pages[0].dict, 'Annots');
  expect(painted.map((annotation) => textAt(pdf, annotation, 'Subtype'))).toEqual(['Square', 'Widget']);
  expect(facts.emptyFields).toEqual(LISTED);
});

it('does not offer a covered field of a signed file, which cannot be repaired', async () => {
  const { facts } = await inspectPdf(await sign(coveredField()));
  expect([facts.signatures, facts.emptyFields]).toEqual([1, undefined]);
});

it.each([
  ['is hidden', '/Subtype /Square /F 2 /Rect [0 0 595 200]'],
  ['is a link', '/Subtype /Link /Rect [0 0 595 200]'],
  ['only touches its edge', '/Subtype /Square /Rect [0 149 595 200]'],
])('leaves a field alone under an annotation that %s', async (_, cover) => {
  const { facts, repaired } = await inspectPdf(coveredField(cover));
  expect([facts.emptyFields, repaired]).toEqual([LISTED, undefined]);
});
