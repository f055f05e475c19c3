import type { PDF } from '@libpdf/core';
import type { Placement } from '../../contract/placement.ts';
import { type PdfFacts, toPlacement } from '../../domain/items/page-geometry.ts';
import { readUncoveredFields } from '../covered-fields.ts';
import { dictsAt } from '../document.ts';
import { readSignedFields, type SignedField } from '../fields.ts';
import { readPageTree, rectangleAt, toPageRuns } from '../pages.ts';
import { verifySignature } from './verify-signature.ts';

export async function readFacts(bytes: Uint8Array, pdf: PDF): Promise<PdfFacts> {
  const fields = readSignedFields(pdf);
  const signatures = fields.filter((field) => field.kind === 'signature');
  const stampSerial = fields.find((field) => field.kind === 'stamp')?.stampSerial;

  let validSignatures = 0;
  for (const signature of signatures) {
    if (await verifySignature(bytes, pdf, signature)) validSignatures += 1;
  }

  const emptyFields = readUncoveredFields(pdf).map(({ name, placement }) => ({ name, placement }));

  return {
    pages: toPageRuns(readPageTree(pdf).pages),
    signatures: signatures.length,
    validSignatures,
    marks: placementsOf(pdf, fields),
    ...(emptyFields.length > 0 && { emptyFields }),
    ...(stampSerial && { stampSerial }),
  };
}

/** Where these signatures show. */
export function placementsOf(pdf: PDF, fields: SignedField[]): Placement[] {
  const { pages } = readPageTree(pdf);
  const runs = toPageRuns(pages);
  const unplaced = new Set(fields.flatMap((field) => field.widgets));
  return pages.flatMap(({ dict }, index) =>
    dictsAt(pdf, dict, 'Annots').flatMap((annotation) => {
      const rectangle = unplaced.delete(annotation) && rectangleAt(pdf, annotation, 'Rect');
      return rectangle ? [toPlacement(runs, index + 1, rectangle)] : [];
    }),
  );
}
