export type PdfRefusalCode =
  | 'pdf_invalid'
  | 'pdf_password_required'
  | 'pdf_restricted'
  | 'pdf_certified'
  | 'pdf_too_many_pages'
  | 'pdf_too_many_objects'
  | 'mark_invalid'
  | 'placement_invalid';

/** Why a file cannot be signed. The message is for the person who uploaded or signs it. */
export class PdfRefusal extends Error {
  override readonly name = 'PdfRefusal';
  readonly code: PdfRefusalCode;

  constructor(code: PdfRefusalCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function invalidMark(message: string, cause?: unknown): PdfRefusal {
  return new PdfRefusal('mark_invalid', message, { cause });
}

export function damaged(fault: string, cause?: unknown): PdfRefusal {
  const message = `The PDF is damaged: ${fault}. Export it again from the program that made it.`;
  return new PdfRefusal('pdf_invalid', message, { cause });
}
