import { notFound } from '../../../domain/basics/refusal.ts';
import { withoutRepeats } from '../../../domain/basics/without-repeats.ts';
import { actorOfPerson, requirePerson } from '../../../domain/directory/principal.ts';
import {
  ask,
  asOf,
  requireMaySend,
  requireNoPendingReply,
  startConversation,
} from '../../../domain/engine/conversations/conversation.ts';
import { requireModel } from '../../../domain/work/model.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { newId } from '../../basics/ids.ts';
import { addJob } from '../../basics/jobs.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import { cursorOf, mapPage, readPage } from '../../basics/storage/paging.ts';
import { enterProject } from '../../directory/project-access.ts';
import { findAgent } from './agent.ts';
import { requireReadable } from './attachments.ts';
import { removeConversation, saveTurn } from './rows.ts';

export const createConversation: Operation<'createConversation'> = async (
  call,
  { params: { projectId }, body },
) => {
  const { tx } = call;
  const { id: personId } = requirePerson(await enterProject(call, projectId));
  const place = { id: newId('cnv'), projectId, department: body.department };
  const agent = await findAgent(tx, place);
  requireModel(agent, call.services);
  const conversation = startConversation(place, agent, tx.now);
  tx.put(keys.conversation({ projectId, personId, conversationId: place.id }), conversation);
  return conversation;
};

export const listConversations: Operation<'listConversations'> = async (
  call,
  { params: { projectId }, query },
) => {
  const { store, now } = call.tx;
  const { id: personId } = requirePerson(await enterProject(call, projectId));
  const page = await readPage(store, partitions.conversations(projectId, personId), query, 'descending');
  return mapPage(page, (conversation) => asOf(conversation, now));
};

export const getConversation: Operation<'getConversation'> = async (call, { params }) =>
  (await loadOwn(call, params)).conversation;

export const deleteConversation: Operation<'deleteConversation'> = async (call, { params }) => {
  const { person, conversation } = await loadOwn(call, params);
  requireNoPendingReply(conversation, call.tx.now);
  await removeConversation(call.tx, person.id, conversation);
  return conversation;
};

export const listMessages: Operation<'listMessages'> = async (call, { params, query }) => {
  // Read first, so that a reply that is no longer pending is among the messages.
  const { id, reply } = (await loadOwn(call, params)).conversation;
  const page = await readPage(call.tx.store, partitions.messages(id), query);
  const last = page.entries.at(-1);
  return {
    ...page,
    reply,
    pollCursor: last || !query.cursor ? cursorAfter(id, last?.number ?? 0) : query.cursor,
  };
};

export const sendMessage: Operation<'sendMessage'> = async (call, { params, body }) => {
  const { tx } = call;
  const { person, conversation } = await loadOwn(call, params);
  const agent = await findAgent(tx, conversation);
  requireModel(agent, call.services);
  requireMaySend(conversation, tx.now);
  const attachments = await Promise.all(
    withoutRepeats(body.attachments ?? []).map((wanted) => requireReadable(call, params.projectId, wanted)),
  );

  const turn = ask(conversation, agent, {
    by: actorOfPerson(person),
    text: body.text,
    attachments,
    at: tx.now,
  });
  const { message } = turn;
  saveTurn(tx, person.id, turn);
  addJob(tx, { kind: 'reply', ...params, personId: person.id, number: message.number, tries: 0 });
  return {
    message,
    reply: turn.conversation.reply,
    pollCursor: cursorAfter(conversation.id, message.number),
  };
};

/** The caller's id is in the key, so to everyone else, administrators too, it does not exist. */
async function loadOwn(call: Call, path: { projectId: string; conversationId: string }) {
  const person = requirePerson(await enterProject(call, path.projectId));
  const stored = await call.tx.get(keys.conversation({ ...path, personId: person.id }));
  if (!stored) throw notFound('conversation of yours');
  return { person, conversation: asOf(stored, call.tx.now) };
}

function cursorAfter(conversationId: string, number: number): string {
  return cursorOf(keyIn(partitions.messages(conversationId), number).sk) ?? '';
}
