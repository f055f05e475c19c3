import { constants, inflateSync } from 'node:zlib';
import { type PDF, type PdfObject, PdfStream } from '@libpdf/core';
import { arrayAt, resolved } from '../document.ts';
import { readPageTree } from '../pages.ts';
import { damaged } from '../refusal.ts';
import type { Reading } from './structure.ts';

/** Enough to show whether a stream was mangled, as a transfer in text mode does. */
const SAMPLE_BYTES = 16 * 1024;

/**
 * Refuses a damaged file if a page's content stream is missing or does not inflate, so that nobody signs a page
 * with lost content.
 */
export function requireWholePages({ pdf, isDamaged }: Reading): void {
  if (!isDamaged) return;
  for (const [index, { dict }] of readPageTree(pdf).pages.entries()) {
    const parts = arrayAt(pdf, dict, 'Contents')?.toArray() ?? [dict.get('Contents')];
    if (parts.some((part) => part?.type === 'ref' && !isWhole(pdf, part))) {
      throw damaged(`the content of page ${index + 1} is lost`);
    }
  }
}

function isWhole(pdf: PDF, part: PdfObject): boolean {
  const stream = resolved(pdf, part);
  if (!(stream instanceof PdfStream)) return false;
  const filter = stream.getName('Filter') ?? stream.getArray('Filter')?.at(0);
  if (filter?.type !== 'name' || filter.value !== 'FlateDecode') return true;
  try {
    inflateSync(stream.data.subarray(0, SAMPLE_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
    return true;
  } catch {
    return false;
  }
}
