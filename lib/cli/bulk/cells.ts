import type { z } from 'zod';
import type { Language } from '../../../functions/contract/primitives.ts';
import { faultOfIssue } from '../../../functions/domain/basics/issue-faults.ts';
import { keyOfHeading, type Row, type RowFault } from './csv-file.ts';

/** A fault in one row. The other rows are still checked. */
export class BadRow extends Error {}

export const personColumns = {
  name: ['full name', 'nama', 'nama lengkap', '氏名', '名前'],
  email: ['email address', 'mail', 'surel', 'alamat email', 'メール', 'メールアドレス', 'eメール'],
  language: ['bahasa', '言語'],
};

const languageNames: Record<Language, string[]> = {
  en: ['en', 'english', 'inggris', 'bahasainggris', '英語'],
  id: ['id', 'indonesian', 'indonesia', 'bahasaindonesia', 'インドネシア語'],
  ja: ['ja', 'japanese', 'jepang', 'bahasajepang', '日本語'],
};

export function languageIn(cell: string | undefined): Language | undefined {
  if (!cell) return undefined;
  const [language] =
    Object.entries(languageNames).find(([, names]) => names.includes(keyOfHeading(cell))) ?? [];
  if (!language) throw new BadRow(`language: Expected en, id or ja, not "${cell}"`);
  return language as Language;
}

/** A cell as one line, since a name may have line breaks in it. */
export function lineIn(cell: string | undefined): string | undefined {
  return cell?.replace(/\s*[\t\n\v\r\u2028\u2029]\s*/g, ' ');
}

export function listIn(cell: string | undefined): string[] | undefined {
  return cell
    ?.normalize('NFKC')
    .split(/[,;、\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/** Validates with the API's own schema, so that a dry run finds what a real one would. */
export function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  prefix = '',
): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  // A cell may break several rules, and a list may have several bad entries. The first is enough.
  const faults = new Map<string, string>();
  for (const issue of result.error.issues) {
    const message = issue.input === undefined ? 'The cell is empty' : faultOfIssue(issue).message;
    const column = `${prefix}${columnAt(issue.path)}`;
    if (!faults.has(column)) faults.set(column, `${column}: ${message}`);
  }
  throw new BadRow([...faults.values()].join('; '));
}

function columnAt([member, inner]: PropertyKey[]): string {
  if (member === 'fields' && inner !== undefined) return `field:${String(inner)}`;
  if (member === 'signatureField') return 'signature field';
  return String((member === 'placement' ? inner : undefined) ?? member ?? 'value');
}

export async function readEach<Entry>(
  rows: Row[],
  read: (row: Row) => Entry | Promise<Entry>,
): Promise<{ entries: Entry[]; faults: RowFault[] }> {
  const entries: Entry[] = [];
  const faults: RowFault[] = [];
  for (const row of rows) {
    try {
      entries.push(await read(row));
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      faults.push({ row: row.number, message: error.message });
    }
  }
  return { entries, faults };
}
