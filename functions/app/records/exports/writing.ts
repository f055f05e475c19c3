import { pMapIterable } from 'p-map';
import type { MissingItem } from '../../../contract/exports.ts';
import { exportLimits } from '../../../contract/limits.ts';
import { type ExportPart, type KeptFile, partsIdOf } from '../../../domain/records/exports/export.ts';
import { cellsOf, headingsOf } from '../../../domain/records/exports/item-columns.ts';
import { type IndexLine, indexColumns, nextPartNameOf } from '../../../domain/records/exports/layout.ts';
import { utf8 } from '../../../evidence/encoding.ts';
import { type PackFile, zipOf } from '../../../evidence/zip-writer.ts';
import { csvFile, csvLines } from '../../basics/csv.ts';
import { newId } from '../../basics/ids.ts';
import { partitions } from '../../basics/storage/keys.ts';
import { readAll } from '../../basics/storage/paging.ts';
import type { ExportContext } from './selection.ts';
import { takeItem } from './take-item.ts';

interface Contents {
  lines: IndexLine[];
  files: PackFile[];
  /** A large pack, which is the whole part. */
  streamed?: KeptFile;
  itemCount: number;
  missing: MissingItem[];
  /** The selected items and the children that are left for later parts. */
  selectedIds: string[];
  childIds: string[];
}

/** Takes the children that wait, then selected items, each followed by its own children, until the part is full. */
export async function writePart(
  context: ExportContext,
  selectedIds: string[],
): Promise<Contents & { part?: ExportPart }> {
  const contents = await fill(context, selectedIds);
  const { lines, files, streamed } = contents;
  if (lines.length === 0) return contents;
  const text = indexLines(context, lines);
  const index = { path: 'index.csv', content: Buffer.concat([indexHeading(context), text]) };
  const zip = streamed ?? (await keep(context, zipOf([index, ...files], new Date())));
  const { fileId: linesId } = await keep(context, [text]);
  return { ...contents, part: { name: nextPartNameOf(context.exported), zip, linesId } };
}

export async function writeIndex(context: ExportContext): Promise<KeptFile> {
  const { store, evidence } = context.services;
  const exportId = context.exported.id;
  const readLines = async ({ name, linesId }: ExportPart) => {
    const lines = await evidence.readExportFile({ exportId, fileId: linesId });
    if (!lines) throw new Error(`The index of ${name} is missing.`);
    return lines;
  };
  async function* content() {
    yield indexHeading(context);
    yield* pMapIterable(
      await readAll(store, partitions.exportParts(partsIdOf(context.exported))),
      readLines,
      {
        concurrency: 10,
      },
    );
  }
  return keep(context, content());
}

async function fill(context: ExportContext, selected: string[]): Promise<Contents> {
  const deadline = Date.now() + exportLimits.partSeconds * 1000;
  const partName = nextPartNameOf(context.exported);
  const [selectedIds, childIds] = [[...selected], [...(context.exported.childIds ?? [])]];
  const contents: Contents = { lines: [], files: [], itemCount: 0, missing: [], selectedIds, childIds };
  const { lines, files, missing } = contents;
  const hasRoom = () =>
    !contents.streamed &&
    contents.itemCount + missing.length < exportLimits.partItems &&
    files.reduce((sum, { content }) => sum + content.length, 0) < exportLimits.partBytes &&
    Date.now() < deadline;

  do {
    const source = childIds.length > 0 ? childIds : selectedIds;
    const [itemId] = source;
    if (!itemId) break;
    const taken = await takeItem(context, {
      itemId,
      isBrought: source === childIds,
      keep: lines.length === 0 ? (pack) => keep(context, pack) : undefined,
    });
    if (taken.kind === 'large') break;
    source.shift();
    if ('childIds' in taken) childIds.unshift(...taken.childIds);
    if (taken.kind === 'missing') {
      missing.push(taken.missing);
      lines.push({ kind: 'missing', item: taken.item, missing: taken.missing });
    }
    if (taken.kind === 'gathered') files.push(...taken.files);
    if (taken.kind === 'streamed') contents.streamed = taken.zip;
    if ('files' in taken) {
      contents.itemCount += 1;
      lines.push(...taken.files.map((file) => ({ ...file, partName })));
    }
  } while (hasRoom());
  return contents;
}

function indexHeading({ exported: { order }, policy }: ExportContext): Uint8Array {
  return utf8(csvFile('index', [headingsOf(indexColumns(policy, order.language))], order.separator).text);
}

function indexLines({ exported: { order }, policy }: ExportContext, lines: IndexLine[]): Uint8Array {
  const columns = indexColumns(policy, order.language);
  const rows = lines.map((line) => cellsOf(columns, line));
  return utf8(csvLines(rows, order.separator));
}

async function keep(
  { services, exported }: ExportContext,
  content: AsyncIterable<Uint8Array> | Uint8Array[],
): Promise<KeptFile> {
  const fileId = newId('fil');
  return { fileId, ...(await services.evidence.keepExportFile({ exportId: exported.id, fileId }, content)) };
}
