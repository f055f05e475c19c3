import { limits } from '../../contract/limits.ts';
import { searchable } from '../document.ts';
import { PdfRefusal } from '../refusal.ts';

/** How far from its /Type an object stream's /N is looked for. */
const DICTIONARY_BYTES = 256;

/**
 * Reading takes time for each object, so they are counted from the bytes before anything is parsed. /Size is no guide,
 * since a small file may leave most numbers unused.
 */
export function requireFewEnoughObjects(bytes: Uint8Array): void {
  const text = searchable(bytes).toString('latin1');
  let count = 0;
  for (const { 0: found, index } of text.matchAll(/\d[\0\s]+obj|\/ObjStm/g)) {
    count += found === '/ObjStm' ? packedIn(text, index) : 1;
    if (count > limits.documentObjects) throw tooManyObjects();
  }
}

/** The /N of the object stream whose dictionary is at this place. */
function packedIn(text: string, at: number): number {
  const before = text
    .slice(Math.max(0, at - DICTIONARY_BYTES), at)
    .split('obj')
    .at(-1);
  const [after] = text.slice(at, at + DICTIONARY_BYTES).split('stream');
  const [, count = 1] = /\/N\s+(\d+)\s*[/>]/.exec(`${before}${after}`) ?? [];
  return Number(count);
}

function tooManyObjects(): PdfRefusal {
  const most = limits.documentObjects.toLocaleString('en-US');
  return new PdfRefusal(
    'pdf_too_many_objects',
    `The PDF has more than ${most} objects. Split it, export it without tags, or keep it as an attachment that nobody signs.`,
  );
}
