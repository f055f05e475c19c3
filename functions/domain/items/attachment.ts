import type { DocumentRef } from '../../contract/documents.ts';
import { Refusal } from '../basics/refusal.ts';
import { type Document, type DocumentVersion, refOf, refsWithUpload } from './documents.ts';
import { documentOf, hasPassed, holdsDocument, type Item, type ItemDocument } from './item.ts';

/** A document as an item will hold it, and the versions that its evidence names. */
export interface Attachment {
  document: ItemDocument;
  evidence: DocumentRef[];
}

export function attach(document: Document, version: DocumentVersion, firstVersion?: number): Attachment {
  const ref = refOf(version);
  return {
    document: {
      kind: document.kind,
      firstVersion: firstVersion ?? version.repair?.of.version ?? version.version,
      start: ref,
      current: ref,
      uploadSha256: version.repair?.of.sha256,
      isStamped: version.pdf?.stampSerial ? true : undefined,
    },
    evidence: refsWithUpload(version),
  };
}

export function keep(document: ItemDocument): Attachment {
  return { document, evidence: [document.start] };
}

/** Moves a document to another item. It keeps its signatures only if its last item passed, or it is stamped. */
export function moveToItem(document: Document, lastHolder: Item | undefined, itemId: string): Document {
  if (lastHolder && holdsDocument(lastHolder, document.id)) {
    throw new Refusal(
      'document_in_use',
      `Item ${lastHolder.id} holds this document. Finish or cancel that item, or upload the file again.`,
      { details: { documentId: document.id, itemId: lastHolder.id } },
    );
  }
  const passed = lastHolder && hasPassed(lastHolder) && documentOf(lastHolder, document.id);
  const startVersion = passed || document.isStamped ? document.latestVersion : document.startVersion;
  return { ...document, itemId, startVersion };
}
