import { searchable } from './document.ts';
import { PdfRefusal } from './refusal.ts';

const HEADER = '%PDF-';
const END_MARKER = '%%EOF';
/** How far into a file viewers look for its header. */
const HEADER_WINDOW = 1024;

/** Where the PDF starts and ends among the bytes. This refuses what is plainly no PDF, without parsing. */
export function findEnvelope(bytes: Uint8Array): { start: number; end: number } {
  if (bytes.length === 0) throw new PdfRefusal('pdf_invalid', 'The file is empty. Upload it again.');

  const file = searchable(bytes);
  const start = file.subarray(0, HEADER_WINDOW).indexOf(HEADER);
  if (start < 0) {
    throw new PdfRefusal(
      'pdf_invalid',
      'The file is not a PDF. Export it as one, or keep it as an attachment that nobody signs.',
    );
  }

  const marker = file.lastIndexOf(END_MARKER);
  const after = marker < 0 ? '' : file.toString('latin1', marker + END_MARKER.length);
  // An object after the last marker is the start of a revision whose end never arrived.
  if (marker < 0 || /\d\s\d{1,5}\sobj\b/.test(after)) {
    throw new PdfRefusal(
      'pdf_invalid',
      'The PDF is cut short. Download or export it again, and upload all of it.',
    );
  }
  return { start, end: /^[\s\0]*$/.test(after) ? bytes.length : marker + END_MARKER.length };
}
