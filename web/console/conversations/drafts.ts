import type { ParafClient, Schemas } from 'paraf/client';
import { readDraft } from '../basics/session/stored-drafts.ts';
import { useDraft } from '../basics/use-draft.ts';

/** A conversation, or the one that the first message will start. */
export interface ConversationAddress {
  projectId: string;
  department?: Schemas['QueueDepartment'];
  conversationId?: string;
}

interface Draft {
  text: string;
  attachments: { documentId: string; itemId?: string; name: string }[];
  /** Set if a conversation was created for this message, and the message itself was then refused. */
  startedId?: string;
}

const blank: Draft = { text: '', attachments: [] };

export function keyOf({ projectId, department, conversationId }: ConversationAddress): string {
  return conversationId ?? `${projectId} ${department ?? ''}`;
}

/** Each conversation has its own draft message. */
export function useMessageDraft(place: ConversationAddress) {
  return useDraft(nameOf(place), blank);
}

function nameOf(place: ConversationAddress): string {
  return `message ${keyOf(place)}`;
}

export function hasUnsentMessage(personId: string, place: ConversationAddress): boolean {
  return Boolean(readDraft<{ values: Partial<Draft> }>(personId, nameOf(place))?.values.text?.trim());
}

export function sendMessage(
  api: ParafClient,
  projectId: string,
  conversationId: string,
  { text, attachments }: Draft,
) {
  const body = { text, attachments: attachments.map(({ documentId, itemId }) => ({ documentId, itemId })) };
  return api.sendMessage({ projectId, conversationId, body });
}

/** Returns the conversation that the message was sent to. */
export async function sendDraft(
  api: ParafClient,
  place: ConversationAddress,
  draft: ReturnType<typeof useMessageDraft>,
): Promise<ConversationAddress> {
  const { projectId, department } = place;
  const conversationId =
    place.conversationId ??
    draft.typed.startedId ??
    (await api.createConversation({ projectId, body: { department } })).id;
  draft.change({ startedId: conversationId });
  await sendMessage(api, projectId, conversationId, draft.typed);
  draft.discard();
  return { ...place, conversationId };
}

export function pathOfConversation({ projectId, department, conversationId }: ConversationAddress): string {
  const path = `/projects/${projectId}/conversations`;
  if (conversationId) return `${path}/${conversationId}`;
  return department ? `${path}?department=${department}` : path;
}
