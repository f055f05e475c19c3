import { isUtf8 } from 'node:buffer';
import { PdfArray, PdfDict, type PdfObject, PdfRef, PdfString } from '@libpdf/core';

/*
 * pyHanko, and Peruri's adapter with it, respells two things in each object that it writes again:
 * - A string with a byte order mark becomes PDFDocEncoding where it fits, and UTF-16BE otherwise.
 * - A name that is not UTF-8 is read as Latin-1, and written as UTF-8.
 * That keeps the meaning only where nothing depends on the bytes. A value's role says whether anything does.
 */

export type Role =
  /** Its strings are text. Its names are matched by their bytes, as a font's in a content stream is. */
  | 'ordinary'
  /** A page, field, form or catalogue. No viewer reads a key of these that is not ASCII. */
  | 'owner'
  /** An application's own data, which no viewer reads. */
  | 'private'
  | 'font_name'
  /** A string that is not text, such as a palette or the target of a link. */
  | 'bytes'
  /** A part of the tree in which the targets of links are looked up. */
  | 'destinations';

const FONT_NAME_KEYS = ['BaseFont', 'FontName'];
const BYTE_STRING_KEYS = ['DA', 'D', 'Dest'];
const NAME_TREE_KEYS = ['Kids', 'Names', 'Limits'];
const BYTE_ORDER_MARKS = { 'utf-16be': 'feff', 'utf-16le': 'fffe', 'utf-8': 'efbbbf' };
/** PDFDocEncoding has no U+0000, with which some programs end a string. pyHanko writes this unassigned byte for it. */
const NUL_IN_PYHANKO = '\xad';
/** pyHanko writes a smaller number with an exponent, as 1E-7, which is not valid in a PDF. */
const SMALLEST_PLAIN_NUMBER = 1e-6;

export function roleOfEntry(parent: Role, key: string, value: PdfObject | undefined): Role {
  const isPrivate = parent === 'private' || (parent === 'owner' && key === 'PieceInfo');
  // An object of its own may be used by a page too.
  if (isPrivate && !(value instanceof PdfRef)) return 'private';
  if (key === 'Dests' || (parent === 'destinations' && NAME_TREE_KEYS.includes(key))) return 'destinations';
  if (FONT_NAME_KEYS.includes(key)) return 'font_name';
  return BYTE_STRING_KEYS.includes(key) ? 'bytes' : 'ordinary';
}

/** `first` is the array's first item, resolved, which names the kind of a colour space. */
export function roleOfItem(parent: Role, first: PdfObject | undefined, item: PdfObject): Role {
  if (parent === 'destinations' || (parent === 'private' && !(item instanceof PdfRef))) return parent;
  return first?.type === 'name' && ['Indexed', 'I'].includes(first.value) ? 'bytes' : 'ordinary';
}

export function isSameString(old: Uint8Array, current: Uint8Array, role: Role): boolean {
  if (Buffer.compare(old, current) === 0) return true;
  const text = holdsText(role) ? unicodeTextOf(old) : undefined;
  if (text === undefined) return false;
  return [inPdfDocEncoding(text), inUtf16(text)].some((spelling) => spelling?.equals(current));
}

export function isSameName(old: string, current: string, role: Role): boolean {
  return old === current || (mayRespellName(role) && respelledName(old) === current);
}

/** The key under which `current` has the entry that `old` has under `key`. */
export function laterKey(old: PdfDict, current: PdfDict, key: string, role: Role): string {
  if (!mayRespellKeys(role) || current.has(key)) return key;
  const respelled = respelledName(key);
  return old.has(respelled) ? key : respelled;
}

/** Whether pyHanko would change the meaning of this value by writing it again. References are not followed. */
export function isHarmedByRespelling(value: PdfObject, role: Role): boolean {
  if (value instanceof PdfArray) {
    return value.toArray().some((item) => isHarmedByRespelling(item, roleOfItem(role, value.at(0), item)));
  }
  if (value instanceof PdfDict) {
    return [...value].some(
      ([{ value: key }, entry]) =>
        (!mayRespellKeys(role) && respelledName(key) !== key) ||
        isHarmedByRespelling(entry, roleOfEntry(role, key, entry)),
    );
  }
  if (value.type === 'number') return value.value !== 0 && Math.abs(value.value) < SMALLEST_PLAIN_NUMBER;
  if (value.type === 'name') return !mayRespellName(role) && respelledName(value.value) !== value.value;
  return value.type === 'string' && !holdsText(role) && unicodeTextOf(value.bytes) !== undefined;
}

const holdsText = (role: Role) => role !== 'bytes' && role !== 'destinations';
const mayRespellName = (role: Role) => role === 'font_name' || role === 'private';
const mayRespellKeys = (role: Role) => role === 'owner' || role === 'private';

/** A name holds one character for each of its bytes. */
function respelledName(name: string): string {
  return isUtf8(Buffer.from(name, 'latin1')) ? name : Buffer.from(name, 'utf8').toString('latin1');
}

function encodingOf(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 3)).toString('hex');
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
}

/** Undefined without a byte order mark, or if the bytes after it are malformed. pyHanko keeps those as they are. */
function unicodeTextOf(bytes: Uint8Array): string | undefined {
  const encoding = encodingOf(bytes);
  try {
    return encoding && new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Undefined if the text does not fit, or would begin like a byte order mark and so be read as another text. */
function inPdfDocEncoding(text: string): Buffer | undefined {
  const parts = text.split('\0').map((part) => PdfString.fromString(part).bytes);
  if (parts.some(encodingOf)) return undefined;
  return Buffer.from(
    parts.map((part) => Buffer.from(part).toString('latin1')).join(NUL_IN_PYHANKO),
    'latin1',
  );
}

function inUtf16(text: string): Buffer {
  return Buffer.from(`\ufeff${text}`, 'utf16le').swap16();
}
