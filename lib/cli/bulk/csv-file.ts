import { readFile, stat } from 'node:fs/promises';
import { CsvError, parse } from 'csv-parse/sync';

const mostBytes = 5 * 1024 * 1024;
const mostRows = 5000;
/** How far down a header may be, under a title. */
const headerRows = 20;
const delimiters = [',', ';', '\t'];
const excelsEncodings =
  'Excel\'s "CSV UTF-8" is utf-8, its "Unicode text" is utf-16le, and its plain CSV is shift_jis in Japan and windows-1252 in Indonesia.';

/** For each column, the other headings that are accepted for it. */
export type Columns = Record<string, readonly string[]>;

export interface Row {
  /** The row's number as a spreadsheet shows it, from 1. */
  number: number;
  /** By column. A blank cell is left out. */
  cells: Record<string, string | undefined>;
}

export interface RowFault {
  row: number;
  message: string;
}

export interface CsvFile {
  rows: Row[];
  faults: RowFault[];
  ignoredHeadings: string[];
}

export interface CsvShape {
  columns: Columns;
  required: string[];
  /** The column name for a heading that is not in `columns`, or undefined to ignore it. */
  otherColumn?(heading: string): string | undefined;
}

/** Case, width, spaces and punctuation make no difference to a heading. */
export function keyOfHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.*-]/g, '');
}

export async function readCsv(path: string, encoding: string, shape: CsvShape): Promise<CsvFile> {
  const { size } = await stat(path).catch(() => Promise.reject(new Error(`There is no file ${path}.`)));
  if (size > mostBytes) throw new Error(`${path} is over ${mostBytes} bytes. Split it.`);
  return parseCsv(decode(await readFile(path), encoding), shape);
}

function decode(bytes: Uint8Array, encoding: string): string {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    throw new Error('This is a workbook. In Excel, save it as "CSV UTF-8".');
  }
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof RangeError)
      throw new Error(`--encoding ${encoding} is not known. ${excelsEncodings}`);
    throw new Error(
      `The file is not valid ${encoding}. Name its encoding with --encoding. ${excelsEncodings}`,
    );
  }
}

export function parseCsv(text: string, shape: CsvShape): CsvFile {
  if (!text.trim()) throw new Error('The file is empty.');
  const { delimiter, headerAt } = findHeader(text, shape);
  const records = recordsOf(text, { delimiter });
  const headings = records[headerAt] ?? [];
  const columns = headings.map((heading) => columnOf(heading, shape));
  const twice = headings.filter((_, index) => columns[index] && columns.indexOf(columns[index]) < index);
  if (twice.length > 0) throw new Error(`The column "${twice[0]}" is there twice. Keep one.`);

  const filled = records
    .map((record, index) => ({ record, number: index + 1 }))
    .slice(headerAt + 1)
    .filter(({ record }) => record.some(Boolean));
  if (filled.length === 0) throw new Error('The file has no rows under its header.');
  if (filled.length > mostRows) throw new Error(`The file has over ${mostRows} rows. Split it.`);
  const spills = ({ record }: { record: string[] }) =>
    record.slice(headings.findLastIndex(Boolean) + 1).some(Boolean);
  return {
    rows: filled
      .filter((one) => !spills(one))
      .map(({ record, number }) => ({
        number,
        cells: Object.fromEntries(
          columns.flatMap((column, index) => (column && record[index] ? [[column, record[index]]] : [])),
        ),
      })),
    faults: filled.filter(spills).map(({ number }) => ({
      row: number,
      message: `It has more cells than the header. Put a value that holds ${JSON.stringify(delimiter)} in double quotes.`,
    })),
    ignoredHeadings: headings.filter((heading, index) => heading && !columns[index]),
  };
}

/** The header says which delimiter the file has: the one that splits a row into the required columns. */
function findHeader(text: string, shape: CsvShape): { delimiter: string; headerAt: number } {
  const missingFrom = (record: string[]) =>
    shape.required.filter((column) => !record.some((heading) => columnOf(heading, shape) === column));
  const knownIn = (record: string[]) => record.filter((heading) => columnOf(heading, shape)).length;
  let likeliest = { record: [] as string[], number: 0 };
  for (const delimiter of delimiters) {
    const top = recordsOf(text, { delimiter, to: headerRows, skip_records_with_error: true });
    const headerAt = top.findIndex((record) => missingFrom(record).length === 0);
    if (headerAt >= 0) return { delimiter, headerAt };
    for (const [index, record] of top.entries()) {
      if (knownIn(record) > knownIn(likeliest.record)) likeliest = { record, number: index + 1 };
    }
  }
  const { record, number } = likeliest;
  if (number > 0) {
    const missing = missingFrom(record).map((column) => `"${column}"`);
    const found = record.filter(Boolean).map((heading) => JSON.stringify(heading));
    throw new Error(
      `The header in row ${number} has no column ${missing.join(' or ')}. It has ${found.join(', ')}.`,
    );
  }
  throw new Error(
    `None of the first ${headerRows} rows has the headings ${shape.required.join(', ')}. If they are there, check --encoding. ${excelsEncodings}`,
  );
}

function recordsOf(
  text: string,
  options: { delimiter: string; to?: number; skip_records_with_error?: true },
): string[][] {
  try {
    const records = parse(text, {
      ...options,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
    });
    return records.map((record) =>
      record.map((cell) => cell.replaceAll('\r\n', '\n').normalize('NFC').trim()),
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const fault =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'opens a double quote that is never closed'
        : 'has text after a closing double quote. Quote the whole cell, and double each quote inside it';
    throw new Error(`Row ${Number(error.records) + 1} ${fault}.`);
  }
}

function columnOf(heading: string, { columns, otherColumn }: CsvShape): string | undefined {
  const key = keyOfHeading(heading);
  const known = Object.keys(columns).find((column) =>
    [column, ...(columns[column] ?? [])].map(keyOfHeading).includes(key),
  );
  return known ?? otherColumn?.(heading);
}
