import type { DocumentRef } from '../../../contract/documents.ts';
import type { MissingItem } from '../../../contract/exports.ts';
import type { Language } from '../../../contract/primitives.ts';
import type { Item } from '../../items/item.ts';
import type { Policy } from '../../policy/policy.ts';
import type { Export } from './export.ts';
import { type Column, columnsIn, recordColumns } from './item-columns.ts';
import { fileKindNames, headings, missingReasons } from './wording.ts';

export interface IndexedFile {
  item: Item;
  kind: Exclude<keyof typeof fileKindNames, 'missing'>;
  /** As it was uploaded. */
  name?: string;
  partName: string;
  /** Absent where the part is itself the pack. */
  path?: string;
  sha256: string;
}

/** A file, or an item that was left out. Its `item` is absent if even that cannot be read. */
export type IndexLine = IndexedFile | { kind: 'missing'; item?: Item; missing: MissingItem };

export function indexColumns(policy: Policy, language: Language): Column<IndexLine>[] {
  const column = columnsIn<IndexLine>(language);
  const ofFile = (member: 'name' | 'partName' | 'path' | 'sha256') => (line: IndexLine) =>
    line.kind === 'missing' ? undefined : line[member];
  const ofItem = ({ heading, cell }: Column<Item>): Column<IndexLine> =>
    heading === headings.itemId[language]
      ? { heading, cell: (line) => (line.kind === 'missing' ? line.missing.itemId : line.item.id) }
      : { heading, cell: ({ item }) => item && cell(item) };
  return [
    ...recordColumns(policy, language).map(ofItem),
    column('fileKind', ({ kind }) => fileKindNames[kind][language]),
    column('fileName', ofFile('name')),
    column('part', ofFile('partName')),
    column('path', ofFile('path')),
    column('sha256', ofFile('sha256')),
    column('parentId', ({ item }) => item?.parent?.itemId),
    column('whyMissing', (line) =>
      line.kind === 'missing'
        ? `${missingReasons[line.missing.code][language]} (${line.missing.message})`
        : undefined,
    ),
  ];
}

/** Undefined for a document's earlier versions, which are only in the item's pack. */
export function kindOf(item: Item, { documentId, version }: DocumentRef): IndexedFile['kind'] | undefined {
  const isIt = (ref: DocumentRef | undefined) => ref?.documentId === documentId && ref.version === version;
  if (isIt(item.certificate)) return 'certificate';
  return item.documents.some(({ current }) => isIt(current)) ? 'document' : undefined;
}

/**
 * An item's folder in the zip. It has no text that a user typed. A number longer than the id would make paths too long
 * for Windows.
 */
export function folderOf({ id, number, search }: Item): string {
  return `${search.date}_${number && number.length <= id.length ? number : id}`;
}

export function indexNameOf(exported: Export): string {
  return `${stemOf(exported)}-index.csv`;
}

export function nextPartNameOf(exported: Export): string {
  return `${stemOf(exported)}-part-${String(exported.partCount + 1).padStart(3, '0')}.zip`;
}

function stemOf({ projectId, order }: Export): string {
  return [projectId, ...[order.dateFrom, order.dateTo].map((day) => day.replaceAll('-', ''))].join('-');
}
