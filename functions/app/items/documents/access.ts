import { notFound } from '../../../domain/basics/refusal.ts';
import { actorOf, isOperator, type Principal } from '../../../domain/directory/principal.ts';
import { showsVersion } from '../../../domain/items/document-refs.ts';
import type { Document, DocumentVersion } from '../../../domain/items/documents.ts';
import { documentOf, hasPassed, type Item } from '../../../domain/items/item.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { callerMayRead } from '../situation.ts';

export interface OwnDocument {
  document: Document;
  lastHolder?: Item;
}

type Search = [tx: Transaction, principal: Principal, projectId: string, documentId: string];

/** For attaching it or adding a version. The caller must also see the version that its next item would get. */
export async function findOwnDocument(...search: Search): Promise<OwnDocument | undefined> {
  const [tx, principal] = search;
  const own = await findOwned(...search);
  if (!own) return undefined;
  const { document, lastHolder } = own;
  const keepsMarks = document.isStamped || (lastHolder && hasPassed(lastHolder));
  const next = keepsMarks ? document.latestVersion : document.startVersion;
  return (await findVisible(tx, principal, own, next)) && own;
}

export async function requireOwnDocument(...search: Search): Promise<OwnDocument> {
  const found = await findOwnDocument(...search);
  if (!found) throw notFound('document of yours');
  return found;
}

/** Without a number it gives the latest version, or else the one that the caller's item or upload left. */
export async function requireOwnVersion(
  tx: Transaction,
  principal: Principal,
  wanted: { projectId: string; documentId: string; version?: number },
): Promise<{ document: Document; version: DocumentVersion }> {
  const own = await findOwned(tx, principal, wanted.projectId, wanted.documentId);
  if (!own) throw notFound('document of yours');
  const { document, lastHolder } = own;
  const onItem =
    (lastHolder && documentOf(lastHolder, document.id)?.current.version) ?? document.startVersion;
  const numbers = wanted.version ? [wanted.version] : [document.latestVersion, onItem, document.startVersion];
  for (const number of new Set(numbers)) {
    const version = await findVisible(tx, principal, own, number);
    if (version) return { document, version };
  }
  throw notFound('version');
}

/**
 * A document's owners are its uploader, its item's requester, filer and successor, and the operators. Others reach it
 * through the item.
 */
async function findOwned(
  ...[tx, principal, projectId, documentId]: Search
): Promise<OwnDocument | undefined> {
  const document = await tx.get(keys.document(documentId));
  if (document?.projectId !== projectId) return undefined;
  const lastHolder = document.itemId ? await tx.require(keys.item(document.itemId)) : undefined;
  const owners = [document.createdBy, lastHolder?.requestedBy, lastHolder?.filedBy, lastHolder?.successor];
  const ownerIds = owners.map((owner) => owner?.id);
  const isOwn = ownerIds.includes(actorOf(principal).id) || isOperator(principal, projectId);
  return isOwn ? { document, lastHolder } : undefined;
}

/** A document passes from item to item. Its owners see what they uploaded, and the versions of items that they may read. */
async function findVisible(
  tx: Transaction,
  principal: Principal,
  { document: { id: documentId, projectId }, lastHolder }: OwnDocument,
  number: number,
): Promise<DocumentVersion | undefined> {
  const version = await tx.get(keys.version({ documentId, version: number }));
  if (!version || isOperator(principal, projectId)) return version;
  if (version.createdBy.id === actorOf(principal).id) return version;
  const held = lastHolder && documentOf(lastHolder, documentId);
  const itemId = held && showsVersion(lastHolder, held, number) ? lastHolder.id : version.markedOnItemId;
  const reader = { tx, principal: async () => principal };
  return itemId && (await callerMayRead(reader, { projectId, itemId })) ? version : undefined;
}
