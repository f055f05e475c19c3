import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { z } from 'zod';
import { NewFields, NewItem } from '../../../functions/contract/items.ts';
import { limits } from '../../../functions/contract/limits.ts';
import { Contact } from '../../../functions/contract/parties.ts';
import { Comment } from '../../../functions/contract/primitives.ts';
import { BadRow, checked, languageIn, lineIn, personColumns } from './cells.ts';
import { type Columns, type CsvShape, keyOfHeading, type Row } from './csv-file.ts';

/** An outside signer whom each row must give. */
export interface Slot {
  name: string;
  hasPresetSpot: boolean;
}

/** One row of the file: a document, and the signers to send it to. */
export interface SendRow extends z.infer<typeof Heading> {
  row: number;
  /** The PDF's path. */
  file: string;
  contacts: Contact[];
}

const Heading = z.object({
  reference: NewItem.shape.externalRef.unwrap(),
  ...NewItem.pick({ title: true, queue: true }).shape,
  message: Comment.optional(),
  fields: NewFields,
});

const requestColumns = {
  reference: ['ref', 'external ref', 'referensi', 'nomor referensi', '管理番号', '参照番号'],
  title: ['subject', 'judul', 'perihal', '件名'],
  file: ['document', 'pdf', 'berkas', 'dokumen', 'ファイル', 'ファイル名'],
  message: ['pesan', 'メッセージ'],
  queue: ['antrean', 'キュー'],
};

const signerColumns: Columns = {
  ...personColumns,
  phone: ['telepon', 'nomor telepon', '電話', '電話番号'],
  'signature field': [],
  anchor: ['jangkar', 'アンカー'],
  page: ['halaman', 'ページ'],
  x: [],
  y: [],
  width: ['lebar', '幅'],
  height: ['tinggi', '高さ'],
};

const fieldPrefix = 'field:';
const searchFields = ['amount', 'currency', 'counterparty', 'date'];

/** A signer's columns start with the slot's name, which a lone signer may leave out. */
export function sendShape(slots: Slot[], fieldIds: string[] = [], needsFile = false): CsvShape {
  const ofSigners = slots.flatMap((slot) =>
    Object.entries(signerColumns).map(([column, others]) => {
      const headings = [column, ...others];
      return [
        columnOf(slot, column, slots),
        [...headings.map((heading) => `${slot.name} ${heading}`), ...(slots.length === 1 ? headings : [])],
      ];
    }),
  );
  return {
    columns: { ...requestColumns, ...Object.fromEntries(ofSigners) },
    required: [
      'reference',
      'title',
      ...(needsFile ? ['file'] : []),
      ...slots.flatMap((slot) => ['name', 'email'].map((column) => columnOf(slot, column, slots))),
    ],
    otherColumn(heading) {
      const [, id] = /^field\s*[:：]\s*(.+)$/i.exec(heading) ?? [];
      const known = [...fieldIds, ...searchFields].find(
        (one) => keyOfHeading(one) === keyOfHeading(id ?? ''),
      );
      return id && `${fieldPrefix}${known ?? id}`;
    },
  };
}

function columnOf(slot: Slot, column: string, slots: Slot[]): string {
  return slots.length === 1 ? column : `${slot.name} ${column}`;
}

export async function sendRowOf(
  { number: row, cells }: Row,
  slots: Slot[],
  { folder, document }: { folder: string; document?: string },
): Promise<SendRow> {
  const fields = Object.entries(cells).flatMap(([column, value]) =>
    column.startsWith(fieldPrefix) ? [[column.slice(fieldPrefix.length), value]] : [],
  );
  const heading = checked(Heading, {
    ...cells,
    title: lineIn(cells.title),
    fields: Object.fromEntries(fields),
  });
  const contacts = slots.map((slot) =>
    contactOf(
      slot,
      (column) => cells[columnOf(slot, column, slots)],
      slots.length > 1 ? `${slot.name} ` : '',
    ),
  );
  // A path that was typed on Windows works anywhere.
  const file = cells.file ? resolve(folder, cells.file.replaceAll('\\', '/')) : document;
  if (!file) throw new BadRow('file: The cell is empty, and there is no --document');
  await requireFile(file, 'file');
  return { row, ...heading, file, contacts };
}

function contactOf(slot: Slot, cell: (column: string) => string | undefined, prefix: string): Contact {
  const box = ['page', 'x', 'y', 'width', 'height'].map(
    (column) => [column, numberIn(cell(column), `${prefix}${column}`)] as const,
  );
  const placement = box.some(([, value]) => value !== undefined) ? Object.fromEntries(box) : undefined;
  const text = cell('anchor');
  const spots = { placement, signatureField: cell('signature field'), anchor: text ? { text } : undefined };
  const given = Object.values(spots).filter(Boolean).length;
  if (given > 1) throw new BadRow(`${prefix}signature: Give one place for it, not several`);
  if (given === 0 && !slot.hasPresetSpot) {
    throw new BadRow(
      `${prefix}signature: Say where it goes, with page, x, y, width and height, a signature field or an anchor`,
    );
  }
  const details = {
    name: lineIn(cell('name')),
    email: cell('email'),
    phone: cell('phone'),
    language: languageIn(cell('language')),
  };
  return checked(Contact, { slot: slot.name, ...details, ...spots }, prefix);
}

/** With one or two digits after it, a comma or a point can only be the decimal mark. */
function numberIn(cell: string | undefined, column: string): number | undefined {
  if (cell === undefined) return undefined;
  const text = cell.normalize('NFKC');
  if (/^\d+([.,]\d{1,2})?$/.test(text)) return Number(text.replace(',', '.'));
  throw new BadRow(`${column}: Expected a number with at most two decimals, such as 120.5, not "${cell}"`);
}

export async function requireFile(path: string, source: 'file' | '--document'): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new BadRow(`${source}: There is no file ${path}`);
  if (found.size > limits.documentBytes)
    throw new BadRow(`${source}: ${path} is over ${limits.documentBytes} bytes`);
}
