import { PdfArray, PdfDict, PdfName, PdfNumber, PdfStream } from '@libpdf/core';

/* The library merges a file's cross-reference sections as it reads them, and exports no way to see each one. */

export interface Entry {
  number: number;
  /** For a free entry, the generation that the number would have if it were used again. */
  generation: number;
  isFree: boolean;
}

export interface Section {
  offset: number;
  size: number;
  /** The object number of a cross-reference stream. A table has none. */
  streamNumber?: number;
  /** Throws if the entries are malformed. */
  readEntries(): Entry[];
}

const [FREE, UNCOMPRESSED] = [0, 1];

/** Oldest first. Undefined if /Prev or `startxref` leads to something else, or in a circle. */
export function readSections(file: Buffer): Section[] | undefined {
  const end = file.lastIndexOf('startxref');
  const sections = new Map<number, Section>();
  let offset = numberAfter('startxref', file.toString('latin1', end, end + 64));
  while (offset !== undefined) {
    const found = sections.has(offset) ? undefined : (tableAt(file, offset) ?? streamAt(file, offset));
    if (!found) return undefined;
    const { trailer, ...section } = found;
    sections.set(offset, { ...section, offset, size: numberAfter('/Size', trailer) ?? 0 });
    offset = numberAfter('/Prev', trailer);
  }
  return sections.size > 0 ? [...sections.values()].reverse() : undefined;
}

type Found = Pick<Section, 'streamNumber' | 'readEntries'> & { trailer: string };

function tableAt(file: Buffer, offset: number): Found | undefined {
  if (!/^\s*xref/.test(file.toString('latin1', offset, offset + 32))) return undefined;
  const trailerAt = file.indexOf('trailer', offset);
  if (trailerAt < 0) return undefined;
  return {
    trailer:
      file.toString('latin1', trailerAt, file.indexOf('startxref', trailerAt)).split('endobj')[0] ?? '',
    readEntries: () => tableEntries(file.toString('latin1', offset, trailerAt)),
  };
}

function tableEntries(table: string): Entry[] {
  const entries: Entry[] = [];
  let number = 0;
  for (const [, first, second, kind] of table.matchAll(/\b(\d+)\s+(\d+) *([fn])?/g)) {
    if (kind) entries.push({ number: number++, generation: Number(second), isFree: kind === 'f' });
    else number = Number(first);
  }
  return entries;
}

function streamAt(file: Buffer, offset: number): Found | undefined {
  const [, number] = /^\s*(\d+)\s+\d+\s+obj/.exec(file.toString('latin1', offset, offset + 64)) ?? [];
  const keywordAt = number ? file.indexOf('stream', offset) : -1;
  if (keywordAt < 0) return undefined;
  const trailer = file.toString('latin1', offset, keywordAt);
  const start = file.indexOf('\n', keywordAt) + 1;
  const data = file.subarray(start, start + (numberAfter('/Length', trailer) ?? 0));
  return {
    trailer,
    streamNumber: Number(number),
    readEntries: () => streamEntries(trailer, decode(trailer, data)),
  };
}

function decode(trailer: string, data: Buffer): Buffer {
  const filters = trailer.match(/(?<=\/)\w+Decode\b/g) ?? [];
  const parameters = PdfDict.of({
    Predictor: PdfNumber.of(numberAfter('/Predictor', trailer) ?? 1),
    Columns: PdfNumber.of(numberAfter('/Columns', trailer) ?? 1),
  });
  const entries = {
    Filter: new PdfArray(filters.map((name) => PdfName.of(name))),
    DecodeParms: new PdfArray(filters.map(() => parameters)),
  };
  return Buffer.from(PdfStream.fromDict(entries, data).getDecodedData());
}

function streamEntries(trailer: string, rows: Buffer): Entry[] {
  const [typeWidth = 0, placeWidth = 0, lastWidth = 0] = numbersAfter('/W', trailer) ?? [];
  const rowWidth = typeWidth + placeWidth + lastWidth;
  const ranges = numbersAfter('/Index', trailer) ?? [0, numberAfter('/Size', trailer) ?? 0];
  const count = ranges.reduce((total, value, index) => total + (index % 2) * value, 0);
  if (rowWidth === 0 || count * rowWidth !== rows.length) {
    throw new RangeError('The cross-reference stream has another number of rows than it declares.');
  }
  const field = (at: number, width: number) =>
    rows.subarray(at, at + width).reduce((value, byte) => value * 256 + byte, 0);

  const entries: Entry[] = [];
  for (let range = 0; range < ranges.length; range += 2) {
    const [first = 0, length = 0] = ranges.slice(range, range + 2);
    if (first <= (entries.at(-1)?.number ?? -1)) {
      throw new RangeError('The ranges of the cross-reference stream are out of order.');
    }
    for (let number = first; number < first + length; number += 1) {
      const row = entries.length * rowWidth;
      const type = typeWidth === 0 ? UNCOMPRESSED : field(row, typeWidth);
      // A compressed object has generation 0, and its last field is its place in the object stream.
      const generation = type > UNCOMPRESSED ? 0 : field(row + typeWidth + placeWidth, lastWidth);
      entries.push({ number, generation, isFree: type === FREE });
    }
  }
  return entries;
}

function numberAfter(key: string, text: string): number | undefined {
  const [, digits] = new RegExp(`${key}\\s+(\\d+)`).exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

function numbersAfter(key: string, text: string): number[] | undefined {
  return new RegExp(`${key}\\s*\\[([\\d\\s]*)\\]`).exec(text)?.[1]?.split(/\s+/).filter(Boolean).map(Number);
}
