import { useQuery } from '@tanstack/react-query';
import type { Schemas } from 'paraf/client';
import { type Bytes, checkedBytes } from '../../../shared/checked-bytes.ts';
import { saveFile } from '../../../shared/save-file.ts';
import { api } from '../../basics/api.ts';
import { addressOf, type Item } from '../item.ts';

export type DocumentRef = Schemas['DocumentRef'];

/** Downloads the version that the item names, and fails unless its hash is the one that the item names. */
async function fetchFile(item: Item, { documentId, version, sha256 }: DocumentRef) {
  const found = await api.downloadItemDocument({ ...addressOf(item), documentId, query: { version } });
  return { bytes: await checkedBytes(found.download, sha256), fileName: found.fileName };
}

export async function fetchDocument(item: Item, document: DocumentRef): Promise<Bytes> {
  return (await fetchFile(item, document)).bytes;
}

export async function saveDocument(item: Item, document: DocumentRef): Promise<void> {
  const { bytes, fileName } = await fetchFile(item, document);
  saveBytes(bytes, fileName);
}

export function useDocumentBytes(item: Item, document: DocumentRef) {
  return useQuery({
    queryKey: ['checked bytes', document.sha256],
    queryFn: () => fetchDocument(item, document),
    staleTime: 'static',
    gcTime: 30_000,
    structuralSharing: false,
  });
}

export function saveBytes(bytes: Uint8Array, name: string): void {
  saveFile(new Blob([bytes as Bytes], { type: 'application/octet-stream' }), name);
}
