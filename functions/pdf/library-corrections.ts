import { deflateSync, inflateSync } from 'node:zlib';
import {
  PDF,
  PdfArray,
  PdfName,
  PdfNumber,
  type PdfObject,
  PdfRef,
  PdfStream,
  PdfString,
} from '@libpdf/core';

/*
 * Faults of @libpdf/core 0.5.3 that would break a signature or change a document, and that no option of the library
 * avoids. They are corrected at run time, through the classes that the library exports.
 * library-corrections.test.ts shows each fault, so after an upgrade it says which corrections can go.
 */

interface Correction {
  apply?(): void;
  /** Has the library read or write a small file that would show the fault. */
  works(): Promise<boolean>;
}

const WIDEST_XREF_FIELD = 6;
const LARGEST_INFLATED_BYTES = 64 * 1024 * 1024;
const MOST_REFERENCES = 1_000_000;
const CARRIAGE_RETURN = 0x0d;

export const corrections: Record<string, Correction> = {
  readWideCrossReferences: {
    apply: readWideCrossReferences,
    works: async () => (await openSample({ offsetBytes: 8 })).getCatalog().has('Sample'),
  },
  readNamesAsBytes: {
    // scripts/patch-pdf-library.mjs applies this one, when the library is installed.
    works: async () => (await openSample({ value: '/#82' })).getCatalog().getName('Sample')?.value === '\x82',
  },
  writeNamesAsBytes: {
    apply: writeNamesAsBytes,
    works: () => isWrittenAs(PdfName.of('\x82'), '/#82'),
  },
  writeNumbersInFull: {
    apply: writeNumbersInFull,
    works: () => isWrittenAs(PdfNumber.of(0.1234567), '0.1234567'),
  },
  keepCarriageReturns: {
    apply: keepCarriageReturns,
    works: () => isWrittenAs(new PdfString(Uint8Array.of(CARRIAGE_RETURN)), '<0D>'),
  },
  rememberMoreReferences: {
    apply: rememberMoreReferences,
    async works() {
      const catalog = (await openSample()).context.info.trailer.getRef('Root');
      PdfRef.clearCache();
      return catalog === PdfRef.of(1);
    },
  },
  limitInflation: {
    apply: limitInflation,
    works: () =>
      openSample({ compressions: 2 }).then(
        () => false,
        (error) => error instanceof InflationError,
      ),
  },
};

let corrected: Promise<void> | undefined;

/** Applies the corrections once. If one has no effect, this and every later call throws. */
export function correctLibrary(): Promise<void> {
  corrected ??= applyCorrections();
  return corrected;
}

async function applyCorrections(): Promise<void> {
  for (const { apply } of Object.values(corrections)) apply?.();
  for (const [name, { works }] of Object.entries(corrections)) {
    const message = `The correction ${name} has no effect on this version of @libpdf/core.`;
    const hasEffect = await works().catch((cause) => {
      throw new Error(message, { cause });
    });
    if (!hasEffect) throw new Error(message);
  }
}

/** The parser rejects the 8-byte fields that pyHanko writes. They are narrowed when it reads their widths, /W. */
function readWideCrossReferences(): void {
  const { getArray } = PdfStream.prototype;
  PdfStream.prototype.getArray = function (key, resolver) {
    if (key === 'W' && this.getName('Type')?.value === 'XRef') narrow(this);
    return getArray.call(this, key, resolver);
  };
}

function narrow(stream: PdfStream): void {
  const declared = stream.get('W');
  if (!(declared instanceof PdfArray)) return;
  const widths = declared.toArray().map((width) => (width instanceof PdfNumber ? width.value : 0));
  // With rows of no width, the parser would make as many entries as /Size claims, however small the file is.
  if (widths.every((width) => width === 0) || widths.some((width) => width > 8)) {
    throw new RangeError('The cross-reference stream has impossible field widths.');
  }
  if (widths.every((width) => width <= WIDEST_XREF_FIELD)) return;

  // Fields are big-endian, so the bytes dropped are zero in any file under 256 TB.
  const kept = widths.flatMap((width) =>
    Array.from({ length: width }, (_, column) => width - column <= WIDEST_XREF_FIELD),
  );
  stream.setData(stream.getDecodedData().filter((_, index) => kept[index % kept.length]));
  stream.set('W', new PdfArray(widths.map((width) => PdfNumber.of(Math.min(width, WIDEST_XREF_FIELD)))));
}

/** The writer encodes names as UTF-8, so each byte above 127 would become two. */
function writeNamesAsBytes(): void {
  const escaped = (character: string) => `#${Buffer.from(character, 'latin1').toString('hex')}`;
  PdfName.prototype.toBytes = function (writer) {
    writer.writeAscii(`/${this.value.replace(/[^!-~]|[#%()/<>[\]{}]/g, escaped)}`);
  };
}

/** The writer rounds to five decimals, and a validator sees a rounded /MediaBox as a changed page. */
function writeNumbersInFull(): void {
  const withoutExponent = new Intl.NumberFormat('en-US', { useGrouping: false, maximumFractionDigits: 20 });
  PdfNumber.prototype.toBytes = function (writer) {
    const shortest = String(this.value);
    writer.writeAscii(shortest.includes('e') ? withoutExponent.format(this.value) : shortest);
  };
}

/** The writer does not escape byte 0x0D in a string, and readers turn it into 0x0A. In UTF-16, 名 would become 吊. */
function keepCarriageReturns(): void {
  const { toBytes } = PdfString.prototype;
  PdfString.prototype.toBytes = function (writer) {
    toBytes.call(this.bytes.includes(CARRIAGE_RETURN) ? PdfString.fromBytes(this.bytes) : this, writer);
  };
}

/**
 * The library compares references by identity, but `PdfRef.of` remembers only the last 20,000. In a file with more
 * objects than that, some would be loaded and written twice.
 */
function rememberMoreReferences(): void {
  const { of } = PdfRef;
  const known = new Map<string, PdfRef>();
  PdfRef.of = (number, generation = 0) => {
    const key = `${number} ${generation}`;
    const remembered = known.get(key);
    if (remembered) return remembered;
    if (known.size >= MOST_REFERENCES) known.clear();
    const reference = of.call(PdfRef, number, generation);
    known.set(key, reference);
    return reference;
  };
}

class InflationError extends RangeError {}

/** A small stream can inflate a thousandfold, or more if it is compressed twice, and the library sets no limit. */
function limitInflation(): void {
  const { getDecodedData } = PdfStream.prototype;
  PdfStream.prototype.getDecodedData = function () {
    const filter = this.get('Filter');
    const filters = filter instanceof PdfArray ? filter.toArray() : [filter];
    const isCompression = (name: unknown) => name instanceof PdfName && /^(Fl|LZW)/.test(name.value);
    if (filters.filter(isCompression).length > 1 || inflatesTooFar(this.data)) {
      throw new InflationError('A stream inflates beyond reason.');
    }
    return getDecodedData.call(this);
  };
}

function inflatesTooFar(data: Uint8Array): boolean {
  try {
    inflateSync(data, { maxOutputLength: LARGEST_INFLATED_BYTES });
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
  }
}

/** Opens a file that has only a catalogue, with `value` as its /Sample, and a cross-reference stream of one row. */
function openSample({ value = '0', offsetBytes = 1, compressions = 0 } = {}): Promise<PDF> {
  const header = '%PDF-1.7\n';
  const body = `${header}1 0 obj\n<</Sample ${value}>>\nendobj\n`;
  let row = Buffer.concat([Buffer.of(1), Buffer.alloc(offsetBytes - 1), Buffer.of(header.length, 0)]);
  for (let count = 0; count < compressions; count += 1) row = deflateSync(row);
  const entries = `/Type/XRef/Root 1 0 R/Size 3/Index[1 1]/W[1 ${offsetBytes} 1]`;
  const encoding = `/Filter[${'/FlateDecode'.repeat(compressions)}]/Length ${row.length}`;
  const xref = `2 0 obj\n<<${entries}${encoding}>>\nstream\n${row.toString('latin1')}\nendstream\nendobj\n`;
  const file = `${body}${xref}startxref\n${body.length}\n%%EOF\n`;
  return PDF.load(Buffer.from(file, 'latin1'), { lenient: false });
}

async function isWrittenAs(value: PdfObject, text: string): Promise<boolean> {
  const pdf = await openSample();
  pdf.getCatalog().set('Sample', value);
  return Buffer.from(await pdf.save({ incremental: true })).includes(`/Sample ${text}\n`);
}
