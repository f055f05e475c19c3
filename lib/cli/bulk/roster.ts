import { z } from 'zod';
import { NewPerson } from '../../../functions/contract/directory.ts';
import { Email, Name } from '../../../functions/contract/primitives.ts';
import { Membership } from '../../../functions/contract/projects.ts';
import { plainDashes, tidy } from '../../../functions/domain/basics/values/reading.ts';
import { isSameName } from '../../../functions/domain/directory/unique-names.ts';
import { BadRow, checked, languageIn, lineIn, listIn, personColumns, readEach } from './cells.ts';
import type { CsvFile, CsvShape, Row, RowFault } from './csv-file.ts';

export const rosterShape: CsvShape = {
  required: ['name', 'email'],
  columns: {
    ...personColumns,
    position: ['job title', 'jabatan', 'posisi', '役職', '職位'],
    'reports to': ['manager', 'atasan', '上長', '上司'],
    permissions: ['izin', '権限'],
    roles: ['role', 'peran', 'ロール'],
    departments: ['department', 'departemen', '部署', '部門'],
    capabilities: ['kemampuan', 'スキル'],
  },
};

const Listed = z.object({
  ...NewPerson.pick({ name: true, email: true, permissions: true, language: true }).shape,
  ...Membership.shape,
});
const Post = z.object({ position: Name.optional() });

/** A person as the file has them. What no row gives is absent. */
export type ListedPerson = z.infer<typeof Listed> & { row: number; positions: string[] };

export interface ListedPosition {
  row: number;
  name: string;
  /** A position's name or id, or its holder's email or name. `null` is nobody. */
  reportsTo?: string | null;
}

export interface Roster {
  people: ListedPerson[];
  positions: ListedPosition[];
  faults: RowFault[];
  /** Whether a row that has a fault may be the one that these words name. */
  mayBeUnread(words: string): boolean;
}

/** A person with two positions has two rows. A row with a position and no person is a vacancy. */
export async function rosterOf({ rows, faults: unsplit }: Pick<CsvFile, 'rows' | 'faults'>): Promise<Roster> {
  const people = new Map<string, ListedPerson>();
  const positions: ListedPosition[] = [];
  const { faults } = await readEach(rows, ({ number: row, cells }) => {
    const { position } = checked(Post, { position: lineIn(cells.position) });
    const reportsTo = superiorIn(cells['reports to']);
    if (reportsTo && !position) throw new BadRow('It says whom it reports to, and names no position');
    if (position) positions.push({ row, name: position, reportsTo });
    if (position && !cells.name && !cells.email) return;

    const listed = listedIn(cells);
    const person = merged(people.get(listed.email) ?? { ...listed, row, positions: [] }, listed);
    people.set(listed.email, {
      ...person,
      positions: [...person.positions, ...(position ? [position] : [])],
    });
  });
  const unread = rows.filter(({ number }) => faults.some(({ row }) => row === number));
  const mayBeUnread = (words: string) =>
    unsplit.length > 0 || unread.some(({ cells }) => mayName(words, cells));
  return { people: [...people.values()], positions, faults, mayBeUnread };
}

function superiorIn(cell: string | undefined): string | null | undefined {
  return cell && /^-+$/.test(plainDashes(tidy(cell))) ? null : lineIn(cell);
}

/** Whether `words` may name this faulty row: they match one of its cells, or the cell to compare cannot be read. */
function mayName(words: string, { name, email, position }: Row['cells']): boolean {
  if ([name, email, position].some((cell) => cell && isSameName(cell, words))) return true;
  if (tidy(words).includes('@')) return !Email.safeParse(email).success;
  return !Name.safeParse(lineIn(name)).success || !Post.safeParse({ position: lineIn(position) }).success;
}

function listedIn({ name, email, language, permissions, roles, departments, capabilities }: Row['cells']) {
  return checked(Listed, {
    name: lineIn(name),
    email,
    language: languageIn(language),
    permissions: listIn(permissions?.toLowerCase()),
    roles: listIn(roles?.toLowerCase()),
    departments: listIn(departments),
    capabilities: listIn(capabilities?.toLowerCase()),
  });
}

function merged(earlier: ListedPerson, again: z.infer<typeof Listed>): ListedPerson {
  const differing = (['name', 'language'] as const).find(
    (column) => earlier[column] && again[column] && earlier[column] !== again[column],
  );
  if (differing) throw new BadRow(`Row ${earlier.row} has the same email with another ${differing}`);
  const both = <Entry>(one?: Entry[], other?: Entry[]) =>
    (one || other) && [...new Set([...(one ?? []), ...(other ?? [])])];
  return {
    ...earlier,
    language: earlier.language ?? again.language,
    permissions: both(earlier.permissions, again.permissions),
    roles: both(earlier.roles, again.roles),
    departments: both(earlier.departments, again.departments),
    capabilities: both(earlier.capabilities, again.capabilities),
  };
}
