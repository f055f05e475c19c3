import type { Agent } from '../../../contract/agents.ts';
import type { Conversation } from '../../../contract/conversations.ts';
import { Status } from '../../../contract/items.ts';
import { Refusal } from '../../../domain/basics/refusal.ts';
import { isActiveIn } from '../../../domain/directory/principal.ts';
import { answer, failReply } from '../../../domain/engine/conversations/conversation.ts';
import { promptBounds, recentExchanges, replyPrompt } from '../../../domain/engine/conversations/prompt.ts';
import { isFinal } from '../../../domain/items/item.ts';
import type { DraftingCall, Reader } from '../../basics/call.ts';
import { keys, partitions } from '../../basics/storage/keys.ts';
import type { JobOf } from '../../basics/storage/row-contents.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { principalOf } from '../../directory/identify.ts';
import { findItems, openView } from '../../records/search/search.ts';
import type { HostedTask } from '../agents/task.ts';
import { findAgent } from './agent.ts';
import { readAttachments } from './attachments.ts';
import { saveTurn } from './rows.ts';

export function replyTask(work: JobOf<'reply'>): HostedTask {
  const key = keys.conversation(work);
  return {
    async deadline({ tx }) {
      const conversation = await tx.get(key);
      return conversation?.messageCount === work.number ? conversation.reply.expiresAt : undefined;
    },
    async prompt(call) {
      const { tx } = call;
      const conversation = await tx.require(key);
      const reader = await asPerson(call, work);
      const agent = await requireSameAgent(tx, conversation);
      const { question, history } = await readHistory(tx, conversation);
      const questions = [question, ...history.map((exchange) => exchange.question).reverse()];
      const [setting, attachments] = await Promise.all([
        readDepartment(reader, conversation),
        readAttachments(reader, work.projectId, questions),
      ]);
      return replyPrompt({ ...setting, agent, history, question, attachments, now: tx.now });
    },
    async take({ tx }, text) {
      const conversation = await tx.require(key);
      saveTurn(
        tx,
        work.personId,
        answer(conversation, await requireSameAgent(tx, conversation), text, tx.now),
      );
    },
    async fail({ tx }, failure) {
      tx.put(key, failReply(await tx.require(key), failure));
    },
  };
}

/** The agent has no access of its own. It reads as the person, with the authority that they have now. */
async function asPerson(
  call: DraftingCall,
  { personId, projectId }: JobOf<'reply'>,
): Promise<Reader & DraftingCall> {
  const person = await call.tx.require(keys.person(personId));
  if (!isActiveIn(person, projectId))
    throw new Refusal('not_authorised', 'You had left the project before the agent could reply.');
  return { ...call, principal: () => principalOf(call.tx, person) };
}

async function requireSameAgent(tx: Transaction, conversation: Conversation): Promise<Agent> {
  const agent = await findAgent(tx, conversation);
  if (agent.id === conversation.agent.id) return agent;
  throw new Refusal(
    'agent_not_allowed',
    'The department has been given another agent. Send the message again.',
  );
}

async function readHistory({ store }: Transaction, { id }: Conversation) {
  // An exchange is two messages. Read twice that many, since some questions got no reply.
  const { rows } = await store.list(partitions.messages(id), {
    limit: 4 * promptBounds.exchanges,
    descending: true,
  });
  const messages = rows.map(({ data }) => data).reverse();
  const question = messages.at(-1);
  if (!question) throw new Error('A reply is pending in a conversation without a message.');
  return { question, history: recentExchanges(messages) };
}

/** Through the same search as the person's own list of items. */
async function readDepartment(reader: Reader, { projectId, department }: Conversation) {
  const view = await openView(reader, projectId);
  const find = (areFinal: boolean, limit: number) => {
    const statuses = Status.options.filter((status) => isFinal({ status }) === areFinal);
    return findItems(reader, view, { department, status: statuses.join(',') }, { limit });
  };
  const pages = await Promise.all([
    find(false, promptBounds.openItems),
    find(true, promptBounds.closedItems),
  ]);
  return {
    department,
    policy: view.policy,
    items: pages.flatMap(({ entries }) => entries),
    hasMoreItems: pages.some(({ nextCursor }) => nextCursor !== undefined),
  };
}
