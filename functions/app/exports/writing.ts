import { pMapIterable } from 'p-map';
import { exportLimits } from '../../contract/limits.ts';
import type { Export, ExportPart, KeptFile } from '../../domain/exports/export.ts';
import { cellsOf, headingsOf } from '../../domain/exports/item-columns.ts';
import { indexColumns, nextPartNameOf } from '../../domain/exports/layout.ts';
import type { Policy } from '../../domain/policy/policy.ts';
import { utf8 } from '../../evidence/encoding.ts';
import { zipOf } from '../../evidence/zip-writer.ts';
import { csvFile, csvLines } from '../csv.ts';
import type { SealerServices } from '../evidence/sealing.ts';
import { newId } from '../ids.ts';
import { partitions } from '../storage/keys.ts';
import { readAll } from '../storage/paging.ts';
import { type GatheredFile, gatherItem, type ItemFile, streamItem } from './item-files.ts';

export interface Job {
  services: SealerServices;
  exported: Export;
  policy: Policy;
}

/** Takes as many of the first items as one part holds, and at least one. */
export async function writePart(
  job: Job,
  itemIds: [string, ...string[]],
): Promise<{ part: ExportPart; taken: number }> {
  const folders = await gather(job, itemIds);
  const { zip, files } =
    folders.length > 0
      ? await zipFolders(job, folders.flat())
      : await streamItem(job.services, itemIds[0], (pack) => keep(job, pack));
  const lines = await keep(job, [indexLines(job, files)]);
  const part = { name: nextPartNameOf(job.exported), zip, linesId: lines.fileId };
  return { part, taken: Math.max(folders.length, 1) };
}

export async function writeIndex(job: Job): Promise<KeptFile> {
  const { store, evidence } = job.services;
  const exportId = job.exported.id;
  const readLines = async ({ name, linesId }: ExportPart) => {
    const lines = await evidence.readExportFile({ exportId, fileId: linesId });
    if (!lines) throw new Error(`The index of ${name} is missing.`);
    return lines;
  };
  async function* content() {
    yield indexHeading(job);
    yield* pMapIterable(await readAll(store, partitions.exportParts(exportId)), readLines, {
      concurrency: 10,
    });
  }
  return keep(job, content());
}

/** Stops before an item that is too large to gather. */
async function gather({ services }: Job, itemIds: string[]): Promise<GatheredFile[][]> {
  const deadline = Date.now() + exportLimits.partSeconds * 1000;
  const folders: GatheredFile[][] = [];
  let size = 0;
  for (const itemId of itemIds) {
    const files = await gatherItem(services, itemId);
    if (!files) break;
    folders.push(files);
    size += files.reduce((sum, { content }) => sum + content.length, 0);
    if (size >= exportLimits.partBytes || Date.now() >= deadline) break;
  }
  return folders;
}

async function zipFolders(job: Job, files: GatheredFile[]): Promise<{ zip: KeptFile; files: ItemFile[] }> {
  const index = { path: 'index.csv', content: Buffer.concat([indexHeading(job), indexLines(job, files)]) };
  return { zip: await keep(job, zipOf([index, ...files], new Date())), files };
}

function indexHeading({ exported: { order }, policy }: Job): Uint8Array {
  return utf8(csvFile('index', [headingsOf(indexColumns(policy, order.language))], order.separator).text);
}

function indexLines({ exported, policy }: Job, files: ItemFile[]): Uint8Array {
  const { language, separator } = exported.order;
  const [columns, partName] = [indexColumns(policy, language), nextPartNameOf(exported)];
  const rows = files.map((file) => cellsOf(columns, { ...file, partName }));
  return utf8(csvLines(rows, separator));
}

async function keep(
  { services, exported }: Job,
  content: AsyncIterable<Uint8Array> | Uint8Array[],
): Promise<KeptFile> {
  const fileId = newId('fil');
  return { fileId, ...(await services.evidence.keepExportFile({ exportId: exported.id, fileId }, content)) };
}
