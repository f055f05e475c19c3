import type { DocumentRef } from '../../../contract/documents.ts';
import { exportLimits } from '../../../contract/limits.ts';
import type { Item } from '../../../domain/items/item.ts';
import type { KeptFile } from '../../../domain/records/exports/export.ts';
import { folderOf, type IndexedFile, kindOf } from '../../../domain/records/exports/layout.ts';
import { sha256Hex } from '../../../evidence/digest.ts';
import { withPaths } from '../../../evidence/document-paths.ts';
import type { PackFile } from '../../../evidence/zip-writer.ts';
import type { Pack } from '../../basics/storage/row-contents.ts';
import { packOf, type SealerServices } from '../evidence/sealing.ts';

export type ItemFile = Omit<IndexedFile, 'partName'>;
export type GatheredFile = ItemFile & PackFile;

/** An item's folder: its pack, and its documents beside it. Gives nothing if the pack is too large to hold. */
export async function gatherItem(
  services: SealerServices,
  item: Item,
  head: Pack['head'],
): Promise<GatheredFile[] | undefined> {
  const versions: (DocumentRef & { content: Uint8Array })[] = [];
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of packOf(services, head, (ref, content) => versions.push({ ...ref, content }))) {
    size += chunk.length;
    if (size > exportLimits.gatheredPackBytes) return undefined;
    chunks.push(chunk);
  }
  const pack = Buffer.concat(chunks);
  const folder = folderOf(item);
  return [
    { item, kind: 'pack', path: `${folder}/evidence.zip`, sha256: await sha256Hex(pack), content: pack },
    ...currentAmong(item, versions).map((file) => ({ ...file, path: file.path.replace(/^[^/]+/, folder) })),
  ];
}

/** Streams a pack that is too large to hold, as a part of its own. The index then points to the documents inside it. */
export async function streamItem(
  services: SealerServices,
  item: Item,
  head: Pack['head'],
  keep: (pack: AsyncIterable<Uint8Array>) => Promise<KeptFile>,
): Promise<{ zip: KeptFile; files: ItemFile[] }> {
  const versions: DocumentRef[] = [];
  const zip = await keep(packOf(services, head, (ref) => versions.push(ref)));
  return { zip, files: [{ item, kind: 'pack', sha256: zip.sha256 }, ...currentAmong(item, versions)] };
}

/** The versions that the export's index lists, with their paths in the pack. */
function currentAmong<Version extends DocumentRef>(item: Item, versions: Version[]) {
  return withPaths(versions).flatMap((version) => {
    const kind = kindOf(item, version);
    return kind ? [{ ...version, item, kind }] : [];
  });
}
