import { Conversation, MessagePage, NewConversation, NewMessage, SentMessage } from '../conversations.ts';
import { PageQuery, pageOf } from '../primitives.ts';
import { routeGroup } from './route.ts';

const routingRefusals = [
  'department_without_queue',
  'department_agents_differ',
  'agent_not_allowed',
  'agent_not_hosted',
  'model_not_configured',
] as const;

export const conversationRoutes = routeGroup({
  createConversation: {
    method: 'POST',
    path: '/v1/projects/{projectId}/conversations',
    summary: "Start a private conversation with a department's agent",
    credential: 'person',
    body: NewConversation,
    status: 201,
    answer: Conversation,
    refusals: routingRefusals,
  },
  listConversations: {
    method: 'GET',
    path: '/v1/projects/{projectId}/conversations',
    summary: "List the caller's own conversations, newest first",
    credential: 'person',
    query: PageQuery,
    answer: pageOf(Conversation),
  },
  getConversation: {
    method: 'GET',
    path: '/v1/projects/{projectId}/conversations/{conversationId}',
    summary: "Get one of the caller's conversations",
    credential: 'person',
    answer: Conversation,
  },
  deleteConversation: {
    method: 'DELETE',
    path: '/v1/projects/{projectId}/conversations/{conversationId}',
    summary: "Delete one of the caller's conversations, with its messages",
    credential: 'person',
    answer: Conversation,
    refusals: ['reply_pending'],
  },
  listMessages: {
    method: 'GET',
    path: '/v1/projects/{projectId}/conversations/{conversationId}/messages',
    summary: 'Read a conversation, oldest first, or poll for its reply',
    credential: 'person',
    query: PageQuery,
    answer: MessagePage,
  },
  sendMessage: {
    method: 'POST',
    path: '/v1/projects/{projectId}/conversations/{conversationId}/messages',
    summary: 'Send a message, to which the agent then replies',
    credential: 'person',
    body: NewMessage,
    status: 202,
    answer: SentMessage,
    refusals: [...routingRefusals, 'reply_pending', 'limit_exceeded'],
  },
});
