import type { PDF, PdfDict } from '@libpdf/core';
import { dictAt, dictsAt, numberAt, resolved, textAt } from './document.ts';
import { readSignedFields } from './fields.ts';
import { PdfRefusal } from './refusal.ts';

/** Verifying a signature hashes the whole file, so their number is limited. */
export const MOST_SIGNATURES = 100;

export function passwordRequired(): PdfRefusal {
  return new PdfRefusal(
    'pdf_password_required',
    'The PDF needs a password or key to open. Save a copy without one, and upload that.',
  );
}

export function requireUnencrypted(pdf: PDF): void {
  if (!pdf.isEncrypted) return;
  if (!pdf.isAuthenticated) throw passwordRequired();
  throw new PdfRefusal(
    'pdf_restricted',
    'The PDF opens freely, but an owner password restricts changes to it. Ask its author for a copy without restrictions.',
  );
}

export function requireOpenToSignatures(pdf: PDF): void {
  if (isCertified(pdf)) {
    throw new PdfRefusal(
      'pdf_certified',
      'The PDF is certified, and a new signature would break its certification. Ask its author for an uncertified copy.',
    );
  }

  if (isLocked(pdf)) {
    throw new PdfRefusal(
      'pdf_certified',
      'An earlier signer locked the PDF, and a new signature would break theirs. Ask for a copy signed without the lock.',
    );
  }

  if (readSignedFields(pdf).length > MOST_SIGNATURES) {
    throw new PdfRefusal(
      'pdf_invalid',
      `The PDF already has more than ${MOST_SIGNATURES} signatures. Keep it as an attachment that nobody signs.`,
    );
  }

  const needsRendering = resolved(pdf, pdf.getCatalog().get('NeedsRendering'));
  if (needsRendering?.type === 'bool' && needsRendering.value) {
    throw new PdfRefusal(
      'pdf_invalid',
      'The PDF is a dynamic XFA form, with no fixed pages to put a signature on. Print it to PDF, and upload that.',
    );
  }
}

export function forbidsNewSignatureFields(pdf: PDF): boolean {
  return isCertified(pdf) || isLocked(pdf);
}

/** Whether a lock forbids any further signature, even in an existing empty field. */
export function forbidsEverySignature(pdf: PDF): boolean {
  return locksOf(pdf).some((lock) => textAt(pdf, lock, 'Action') === 'All' || numberAt(pdf, lock, 'P') === 1);
}

/** The /Lock and /TransformParams dictionaries, in which earlier signatures say what may change after them. */
export function locksOf(pdf: PDF): (PdfDict | undefined)[] {
  return [
    ...readSignedFields(pdf).map((field) => dictAt(pdf, field.dict, 'Lock')),
    ...referencesOf(pdf).map((reference) => dictAt(pdf, reference, 'TransformParams')),
  ];
}

function referencesOf(pdf: PDF): PdfDict[] {
  return readSignedFields(pdf).flatMap((field) => dictsAt(pdf, field.value, 'Reference'));
}

function isCertified(pdf: PDF): boolean {
  return (
    dictAt(pdf, dictAt(pdf, pdf.getCatalog(), 'Perms'), 'DocMDP') !== undefined ||
    referencesOf(pdf).some((reference) => textAt(pdf, reference, 'TransformMethod') === 'DocMDP')
  );
}

function isLocked(pdf: PDF): boolean {
  return locksOf(pdf).some((lock) => forbidsNewFields(pdf, lock));
}

function forbidsNewFields(pdf: PDF, lock: PdfDict | undefined): boolean {
  const action = textAt(pdf, lock, 'Action');
  return action === 'All' || action === 'Exclude' || numberAt(pdf, lock, 'P') === 1;
}
