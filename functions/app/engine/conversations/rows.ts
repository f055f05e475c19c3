import type { Conversation } from '../../../contract/conversations.ts';
import type { AddedMessage } from '../../../domain/engine/conversations/conversation.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import { type Transaction, transact } from '../../basics/storage/transaction.ts';

const messagesAtOnce = 90;

export function saveTurn(tx: Transaction, personId: string, { conversation, message }: AddedMessage): void {
  const { projectId, id: conversationId } = conversation;
  tx.put(keys.conversation({ projectId, personId, conversationId }), conversation);
  tx.put(keyIn(partitions.messages(conversationId), message.number), message);
}

/** A long conversation does not fit in one transaction. Its own row goes last, so a repeat finishes the work. */
export async function removeConversation(
  tx: Transaction,
  personId: string,
  { id: conversationId, projectId, messageCount }: Conversation,
): Promise<void> {
  const messages = Array.from({ length: messageCount }, (_, index) =>
    keyIn(partitions.messages(conversationId), index + 1),
  );
  while (messages.length > messagesAtOnce) {
    const part = messages.splice(0, messagesAtOnce);
    await transact(tx.store, async (own) => {
      for (const key of part) own.remove(key);
    });
  }
  for (const key of messages) tx.remove(key);
  tx.remove(keys.conversation({ projectId, personId, conversationId }));
}
