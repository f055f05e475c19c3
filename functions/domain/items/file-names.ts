import type { DocumentVersion } from './documents.ts';

/** What a version is saved as. A signed or stamped one must not be mistaken for the upload, or overwrite it. */
export function fileNameOf({ name, origin, pdf }: DocumentVersion): string {
  if (origin !== 'signature' && origin !== 'stamp') return name;
  const stem = name.replace(/\.pdf$/i, '');
  const signed = stem.endsWith('-signed') ? stem : `${stem}-signed`;
  if (origin === 'stamp') return `${signed}-stamped.pdf`;
  return signed === stem ? `${signed}-${pdf?.signatures}.pdf` : `${signed}.pdf`;
}
