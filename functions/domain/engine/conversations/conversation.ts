import type { Agent } from '../../../contract/agents.ts';
import type { Conversation, Message, ReplyState } from '../../../contract/conversations.ts';
import { limits } from '../../../contract/limits.ts';
import type { AgentFailure } from '../../../contract/model.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { Refusal } from '../../basics/refusal.ts';
import { later } from '../../basics/time.ts';
import { shorten } from '../../basics/values/reading.ts';
import { actorOfAgent } from '../../work/agents.ts';
import { failureOf } from '../../work/model.ts';

export interface AddedMessage {
  conversation: Conversation;
  message: Message;
}

const titleCharacters = 80;

export function startConversation(
  place: Pick<Conversation, 'id' | 'projectId' | 'department'>,
  { id, name }: Agent,
  now: Instant,
): Conversation {
  return {
    ...place,
    agent: { id, name },
    messageCount: 0,
    reply: { state: 'none' },
    createdAt: now,
    updatedAt: now,
  };
}

/** Treats a reply that is past `expiresAt` as failed, so that a lost job cannot leave it pending for ever. */
export function asOf(conversation: Conversation, now: Instant): Conversation {
  const { expiresAt } = conversation.reply;
  return expiresAt && expiresAt <= now ? failReply(conversation, failureOf('timed_out')) : conversation;
}

export function requireNoPendingReply(conversation: Conversation, now: Instant): void {
  if (asOf(conversation, now).reply.state === 'pending') {
    throw new Refusal('reply_pending', 'The agent has yet to reply to your last message. Wait for that.');
  }
}

export function requireMaySend(conversation: Conversation, now: Instant): void {
  requireNoPendingReply(conversation, now);
  // The message and its reply must both fit.
  if (conversation.messageCount + 2 <= limits.messagesPerConversation) return;
  throw new Refusal(
    'limit_exceeded',
    `A conversation holds ${limits.messagesPerConversation} messages. Start a new one.`,
    { details: { limit: 'messagesPerConversation', most: limits.messagesPerConversation } },
  );
}

export function ask(
  conversation: Conversation,
  { id, name }: Agent,
  said: Omit<Message, 'number'>,
): AddedMessage {
  const title = conversation.title ?? shorten(said.text.replace(/\s+/g, ' '), titleCharacters);
  const expiresAt = later(said.at, { minutes: limits.replyMinutes });
  return append({ ...conversation, title, agent: { id, name } }, said, { state: 'pending', expiresAt });
}

export function answer(conversation: Conversation, agent: Agent, text: string, now: Instant): AddedMessage {
  return append(conversation, { by: actorOfAgent(agent), text, attachments: [], at: now }, { state: 'none' });
}

export function failReply(conversation: Conversation, error: AgentFailure): Conversation {
  return { ...conversation, reply: { state: 'failed', error } };
}

function append(conversation: Conversation, said: Omit<Message, 'number'>, reply: ReplyState): AddedMessage {
  const number = conversation.messageCount + 1;
  return {
    conversation: { ...conversation, messageCount: number, reply, updatedAt: said.at },
    message: { number, ...said },
  };
}
