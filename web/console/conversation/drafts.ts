import type { ParafClient, Schemas } from 'paraf/client';
import { readDraft } from '../session/stored-drafts.ts';
import { useDraft } from '../use-draft.ts';

/** A conversation, or the one that the first message will start. */
export interface Place {
  projectId: string;
  department?: Schemas['QueueDepartment'];
  conversationId?: string;
}

interface Draft {
  text: string;
  attachments: { documentId: string; itemId?: string; name: string }[];
  /** The conversation that was started for it, where the message itself was then refused. */
  startedId?: string;
}

const blank: Draft = { text: '', attachments: [] };

export function keyOf({ projectId, department, conversationId }: Place): string {
  return conversationId ?? `${projectId} ${department ?? ''}`;
}

/** What is typed stays with its own conversation. */
export function useMessageDraft(place: Place) {
  return useDraft(nameOf(place), blank);
}

function nameOf(place: Place): string {
  return `message ${keyOf(place)}`;
}

export function hasUnsentMessage(personId: string, place: Place): boolean {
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

/** Gives the place that the message is then in. */
export async function sendDraft(
  api: ParafClient,
  place: Place,
  draft: ReturnType<typeof useMessageDraft>,
): Promise<Place> {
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

export function pathOfPlace({ projectId, department, conversationId }: Place): string {
  const path = `/projects/${projectId}/conversations`;
  if (conversationId) return `${path}/${conversationId}`;
  return department ? `${path}?department=${department}` : path;
}
