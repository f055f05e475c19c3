import { BrokenLink, requireSize } from './broken-link.ts';
import type { DocumentRef } from './chain.ts';
import type { History } from './check-bundle.ts';
import { sha256Hex } from './digest.ts';
import { folderOf, maxBytes, type PackedDocument } from './format.ts';

/** Every document version that the events name, once each, in the order and with the name of its first mention. */
export function documentsNamedIn({ bundles }: History): DocumentRef[] {
  const versions = new Map<string, DocumentRef>();
  for (const { manifest, documents } of bundles) {
    for (const document of documents) {
      const key = `${document.version} ${document.documentId}`;
      const first = versions.get(key) ?? document;
      if (first.sha256 !== document.sha256) {
        throw new BrokenLink(
          'document_changed',
          folderOf(manifest),
          `The history gives version ${document.version} of document ${document.documentId} two different hashes.`,
        );
      }
      versions.set(key, first);
    }
  }
  return [...versions.values()];
}

export async function checkDocument(content: Uint8Array, document: PackedDocument): Promise<void> {
  requireSize(content.length, maxBytes.document, document.path);
  if ((await sha256Hex(content)) !== document.sha256) {
    throw new BrokenLink(
      'document_changed',
      document.path,
      `${document.path} is not version ${document.version} of "${document.name}" as the history records it: it was changed or swapped.`,
    );
  }
}
