import { limits } from '../../../contract/limits.ts';
import type { DocumentVersion } from '../../../domain/items/documents.ts';
import type { Once } from '../../basics/call.ts';
import type { FileText, PdfService } from '../../basics/ports/pdf-service.ts';

/** The plain text of a version, unescaped and untrusted. It does not check access, so the caller must. */
export function textOfVersion(
  { once, services }: { once: Once; services: { pdf: PdfService } },
  { file }: Pick<DocumentVersion, 'file'>,
  maxCharacters: number = limits.previewCharacters,
): Promise<FileText> {
  const input = { file, maxCharacters: Math.min(maxCharacters, limits.previewCharacters) };
  return once(`text ${file.sha256} ${input.maxCharacters}`, () => services.pdf.text(input));
}
