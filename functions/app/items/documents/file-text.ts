import { createHash } from 'node:crypto';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { startOf } from '../../../domain/basics/values/reading.ts';
import type { StoredFile } from '../../../domain/items/documents.ts';
import { searchable } from '../../../pdf/document.ts';
import type { ExtractedText } from '../../../pdf/text/job.ts';
import { type PdfTextReader, readPdfText } from '../../../pdf/text/read.ts';
import type { DocumentFiles } from '../../basics/ports/files.ts';
import type { FileText } from '../../basics/ports/pdf-service.ts';

const encodingsByMark = new Map([
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
]);
/** ISO-2022-JP is valid UTF-8 as well, and would read as nonsense. */
const SHIFT_TO_KANJI = '\x1b$B';

export async function textOfFile(
  { files, pdfText }: { files: Pick<DocumentFiles, 'readUnchecked'>; pdfText: PdfTextReader },
  { file, maxCharacters }: { file: StoredFile; maxCharacters: number },
): Promise<FileText> {
  const stored = await files.readUnchecked(file);
  if (!stored) throw new Refusal('document_not_found', 'The file is gone from storage. Tell the operator.');
  const bytes = searchable(stored);
  const found = { sha256: createHash('sha256').update(bytes).digest('hex'), size: bytes.length };
  if (found.sha256 !== file.sha256) return { ...found, unreadable: 'altered', truncated: false };

  const read = isPdf(bytes) ? await readPdfText(pdfText, bytes, maxCharacters) : decode(bytes);
  if ('unreadable' in read) return { ...found, ...read, truncated: false };
  // Cut first, so that a PDF whose reading stopped early is never taken for whole.
  const text = withoutControls(startOf(read.text, maxCharacters));
  return { ...found, ...read, text, truncated: read.text.length > maxCharacters };
}

/** Viewers allow bytes before the header, but a note that only mentions it is text. */
function isPdf(bytes: Buffer): boolean {
  const header = bytes.subarray(0, 1024).indexOf('%PDF-');
  return header === 0 || (header > 0 && bytes.includes('startxref'));
}

function decode(bytes: Buffer): ExtractedText {
  const encoding = encodingsByMark.get(bytes.toString('hex', 0, 2));
  if (!encoding && bytes.includes(0)) return { unreadable: 'binary' };
  if (!encoding && bytes.includes(SHIFT_TO_KANJI)) return { unreadable: 'unknown_encoding' };
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes).replaceAll('\r\n', '\n') };
  } catch {
    return { unreadable: 'unknown_encoding' };
  }
}

/** Removes control characters, and also bidirectional marks, which can make text display in a misleading order. */
function withoutControls(text: string): string {
  return text
    .replace(/\r\n|[\r\v\f\x85\p{Zl}\p{Zp}]/gu, '\n')
    .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '');
}
