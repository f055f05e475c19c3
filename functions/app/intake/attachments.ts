import { invalidField } from '../../domain/basics/refusal.ts';
import type { Principal } from '../../domain/directory/principal.ts';
import { type Attachment, attach, keep, moveToItem } from '../../domain/items/attachment.ts';
import { documentOf, type Item } from '../../domain/items/item.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { findOwnDocument } from '../items/documents/access.ts';

interface Target {
  projectId: string;
  itemId: string;
  /** Absent while it is being filed. */
  item?: Item;
}

export function attachDocuments(
  tx: Transaction,
  principal: Principal,
  { projectId, itemId, item }: Target,
  wanted: { documentId: string }[],
): Promise<Attachment[]> {
  return Promise.all(
    wanted.map(async ({ documentId }, index) => {
      const field = `source.documents[${index}].documentId`;
      if (wanted.findIndex((other) => other.documentId === documentId) < index) {
        throw invalidField(field, 'repeated', 'This document is listed twice');
      }
      const attached = item && documentOf(item, documentId);
      if (attached) return keep(attached);

      const found = await findOwnDocument(tx, principal, projectId, documentId);
      if (!found) throw invalidField(field, 'unknown_reference', 'You have no such document in this project');
      const document = moveToItem(found.document, found.lastHolder, itemId);
      tx.put(keys.document(documentId), document);
      return attach(document, await tx.require(keys.version({ documentId, version: document.startVersion })));
    }),
  );
}
