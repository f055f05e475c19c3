/** Why a PDF cannot be signed. It is inspected at its upload, or when a run starts with it. */
export const inspectionRefusals = [
  'pdf_invalid',
  'pdf_password_required',
  'pdf_restricted',
  'pdf_certified',
  'pdf_too_many_pages',
  'pdf_too_many_objects',
] as const;
