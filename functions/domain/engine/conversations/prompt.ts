import type { Agent } from '../../../contract/agents.ts';
import type { Message } from '../../../contract/conversations.ts';
import type { Instant } from '../../../contract/primitives.ts';
import type { QueueDepartment } from '../../../contract/queues.ts';
import { shorten } from '../../basics/values/reading.ts';
import type { Item } from '../../items/item.ts';
import type { DraftText } from '../../policy/checks/finding.ts';
import type { Policy } from '../../policy/policy.ts';
import { quoteAsData, quotingRule } from '../../work/brief.ts';
import type { Prompt } from '../../work/model.ts';
import { summaryOfItem } from '../view.ts';
import { queuesOf } from './agent-choice.ts';

/** How much goes to the model with one message. The parts that are quoted count as JSON. */
export const promptBounds = {
  exchanges: 10,
  historyCharacters: 40_000,
  queueCharacters: 10_000,
  ruleCharacters: 15_000,
  openItems: 30,
  closedItems: 10,
  itemCharacters: 40_000,
  itemPartCharacters: 1000,
  attachments: 10,
  attachmentCharacters: 60_000,
} as const;

export interface Exchange {
  question: Message;
  reply: Message;
}

export type AttachmentText = { name: string; version: number } & (
  | (DraftText & { truncated: boolean })
  | { unavailable: string }
);

export interface ReplyMaterial {
  agent: Agent;
  policy: Policy;
  department?: QueueDepartment;
  history: Exchange[];
  question: Message;
  /** Only what the person may read now. */
  items: Item[];
  hasMoreItems: boolean;
  attachments: AttachmentText[];
  now: Instant;
}

/** A message that got no reply is left out: it may be what the model's filter stopped. */
export function recentExchanges(messages: Message[]): Exchange[] {
  const exchanges = messages.flatMap((reply, index) => {
    const question = messages[index - 1];
    return reply.by.kind === 'agent' && question ? [{ question, reply }] : [];
  });
  const newestFirst = exchanges.slice(-promptBounds.exchanges).reverse();
  const sizeOf = ({ question, reply }: Exchange) => question.text.length + reply.text.length;
  return firstThatFit(newestFirst, promptBounds.historyCharacters, sizeOf).reverse();
}

export function replyPrompt(material: ReplyMaterial): Prompt {
  const { agent, history, question } = material;
  const system = [
    "You work for a company's back office, and are talking with one of its people. Answer their last message, in its language, in Markdown.",
    'You can only read what you are given, and write a reply. You cannot file, change, approve, sign, send or pay anything, so never say that you have or will. People decide.',
    'You are given only what this person may read, and not all of that. If something is missing, say so, and do not guess.',
    quotingRule,
    agent.instructions,
  ];
  return {
    system: system.filter(Boolean).join('\n\n'),
    turns: [
      ...history.flatMap((exchange): Prompt['turns'] => [
        { role: 'user', text: wordsOf(exchange.question) },
        { role: 'assistant', text: exchange.reply.text },
      ]),
      { role: 'user', text: [...sectionsOf(material), 'Their message:', wordsOf(question)].join('\n\n') },
    ],
  };
}

function wordsOf({ text, attachments }: Message): string {
  const attached = attachments.map(({ name, version }) => ({ name, version }));
  return attached.length > 0 ? `${text}\n\n${quoteAsData('Attached:', attached)}` : text;
}

function sectionsOf(material: ReplyMaterial): string[] {
  const { policy, department, question, items, hasMoreItems, attachments, now } = material;
  const { currency, timezone } = policy;
  const queues = queuesOf(policy, department);
  const rules = policy.rules.filter(
    (rule) => !rule.queues || queues.some(({ id }) => rule.queues?.includes(id)),
  );
  return [
    quoteAsData('The setting:', { person: question.by.name, department, now, timezone, currency }),
    quoteAsData('The queues:', listOf(queues, promptBounds.queueCharacters)),
    quoteAsData('Their rules:', listOf(rules, promptBounds.ruleCharacters)),
    quoteAsData(
      'The newest items there that the person may read, open ones first:',
      listOf(items.map(digestOf), promptBounds.itemCharacters, hasMoreItems),
    ),
    quoteAsData('The text of the documents that they attached, newest first:', attachments),
  ];
}

function digestOf(item: Item) {
  const { id, number, title, queue, type, status, priority, dueAt, flags, currentStage, createdAt } =
    summaryOfItem(item);
  const brief = (value: unknown) => {
    const json = JSON.stringify(value ?? '');
    return json.length > promptBounds.itemPartCharacters
      ? shorten(json, promptBounds.itemPartCharacters)
      : value;
  };
  return {
    id,
    number,
    title,
    queue,
    type,
    status,
    priority,
    requestedBy: item.requestedBy.name,
    createdAt,
    dueAt,
    stage: currentStage?.name,
    flags,
    description: brief(item.description),
    fields: brief(item.fields),
    checksNotPassed: brief(
      item.checks.filter(({ result }) => result !== 'pass').map(({ message }) => message),
    ),
  };
}

function listOf(all: unknown[], characters: number, hasMore = false) {
  const entries = firstThatFit(all, characters, (entry) => JSON.stringify(entry).length);
  return { entries, isComplete: !hasMore && entries.length === all.length };
}

function firstThatFit<Entry>(
  entries: Entry[],
  characters: number,
  sizeOf: (entry: Entry) => number,
): Entry[] {
  let used = 0;
  return entries.filter((entry) => {
    used += sizeOf(entry);
    return used <= characters;
  });
}
