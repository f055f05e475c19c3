import type { Message, MessageAttachment, NewAttachment } from '../../../contract/conversations.ts';
import { notFound, Refusal } from '../../../domain/basics/refusal.ts';
import { withoutRepeats } from '../../../domain/basics/without-repeats.ts';
import { type AttachmentText, promptBounds } from '../../../domain/engine/conversations/prompt.ts';
import { showsVersion } from '../../../domain/items/document-refs.ts';
import { refOf } from '../../../domain/items/documents.ts';
import { documentOf } from '../../../domain/items/item.ts';
import type { DraftingCall, Reader } from '../../basics/call.ts';
import { keys } from '../../basics/storage/keys.ts';
import { callerIn } from '../../directory/project-access.ts';
import { requireOwnVersion } from '../../items/documents/access.ts';
import { textOfVersion } from '../../items/documents/version-text.ts';
import { loadReadable } from '../../items/situation.ts';

/**
 * Checks access as a download does, through an item or as the document's owner. It gives the version that a download
 * would give now.
 */
export async function requireReadable(
  reader: Reader,
  projectId: string,
  { documentId, itemId, version: pinned }: NewAttachment & { version?: number },
): Promise<MessageAttachment> {
  const { tx } = reader;
  if (itemId) {
    const { item } = await loadReadable(reader, { projectId, itemId });
    const held = documentOf(item, documentId);
    if (!held || (pinned && !showsVersion(item, held, pinned))) throw notFound('document on this item');
    return { ...held.current, itemId };
  }
  const wanted = { projectId, documentId, version: pinned };
  return refOf((await requireOwnVersion(tx, await callerIn(reader, projectId), wanted)).version);
}

/**
 * Access is checked again for every reply. An attachment that the person can no longer read is marked unavailable, and
 * the reply goes on.
 */
export function readAttachments(
  call: Reader & DraftingCall,
  projectId: string,
  newestFirst: Message[],
): Promise<AttachmentText[]> {
  const all = withoutRepeats(newestFirst.flatMap(({ attachments }) => attachments));
  const wanted = all.slice(0, promptBounds.attachments);
  const maxCharacters = Math.floor(promptBounds.attachmentCharacters / wanted.length);

  const read = async (attachment: MessageAttachment): Promise<AttachmentText> => {
    const { name, version } = attachment;
    try {
      await requireReadable(call, projectId, attachment);
      const stored = await call.tx.require(keys.version(attachment));
      const { text, truncated, unreadable, pagesWithoutText } = await textOfVersion(
        call,
        stored,
        maxCharacters,
      );
      return { name, version, text, truncated, unreadable, pagesWithoutText };
    } catch (error) {
      if (error instanceof Refusal) return { name, version, unavailable: error.message };
      throw error;
    }
  };
  return Promise.all(wanted.map(read));
}
