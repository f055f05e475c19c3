import { html } from 'hono/html';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { provenanceOf, requireDraft, resolveRef, showsVersion } from '../../../domain/items/document-refs.ts';
import type { DocumentVersion } from '../../../domain/items/documents.ts';
import type { Item, ItemDocument } from '../../../domain/items/item.ts';
import { diffTexts } from '../../../domain/items/text-diff.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { loadReadable } from '../situation.ts';
import { textOfVersion } from './version-text.ts';

const asData = { escaped: 'html', untrusted: true } as const;

export const previewDocument: Operation<'previewDocument'> = async (call, { params, query }) => {
  const { item } = await loadReadable(call, params);
  const { held, version: number } = resolveRef(item, query.ref);
  const version = await readShownVersion(call.tx, item, held, number);
  const { text, size, ...found } = await textOfVersion(call, version, query.maxChars);
  return {
    ref: query.ref,
    name: version.name,
    version: number,
    bytes: size,
    ...found,
    recordedSha256: version.file.sha256,
    sha256Matches: found.sha256 === version.file.sha256,
    binary: text === undefined,
    text: text === undefined ? null : escaped(text),
    ...asData,
    provenance: provenanceOf(held, version),
  };
};

export const diffDraft: Operation<'diffDraft'> = async (call, { params, query }) => {
  const { item } = await loadReadable(call, params);
  const [from, to] = await Promise.all([
    readSide(call, item, query.fromVersion),
    readSide(call, item, query.toVersion),
  ]);
  const diff = diffTexts(from.text, to.text);
  const isCut = from.truncated || to.truncated;
  return {
    from: from.side,
    to: to.side,
    ...diff,
    hunks: diff.hunks.map(({ lines }) => ({
      lines: lines.map((line) => ({ ...line, text: escaped(line.text) })),
    })),
    identical: isCut ? from.side.sha256 === to.side.sha256 : diff.identical,
    truncated: isCut || diff.truncated,
    ...asData,
  };
};

async function readSide(call: Call, item: Item, number: number) {
  const draft = requireDraft(item);
  const version = await readShownVersion(call.tx, item, draft, number);
  const { text, truncated, sha256, size, unreadable = 'binary' } = await textOfVersion(call, version);
  if (text === undefined) {
    const message = `Version ${number} gives no text to compare (${unreadable}). Download it instead.`;
    throw new Refusal('draft_unreadable', message, { details: { version: number, unreadable } });
  }
  return { text, truncated, side: { ...provenanceOf(draft, version), version: number, sha256, size } };
}

async function readShownVersion(
  tx: Transaction,
  item: Item,
  held: ItemDocument,
  number: number,
): Promise<DocumentVersion> {
  const { documentId } = held.current;
  const [document, version] = await Promise.all([
    tx.get(keys.document(documentId)),
    tx.get(keys.version({ documentId, version: number })),
  ]);
  if (document && document.projectId !== item.projectId) {
    throw new Refusal('outside_project', "This document is not in the item's project. Tell the operator.");
  }
  if (document && version && showsVersion(item, held, number)) return version;
  throw new Refusal('document_not_found', `This item has no version ${number} of the document.`);
}

function escaped(text: string): string {
  return String(html`${text}`);
}
