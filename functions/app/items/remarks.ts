import { comment } from '../../domain/approval/comments.ts';
import { clearFlag as withoutFlag } from '../../domain/approval/flag-clearance.ts';
import { actorOf } from '../../domain/directory/principal.ts';
import type { Operation } from '../basics/call.ts';
import { addJob } from '../basics/jobs.ts';
import { keyIn, partitions } from '../basics/storage/keys.ts';
import { readPage } from '../basics/storage/paging.ts';
import { recordChange } from './record-change.ts';
import { answerWith, loadReadable, loadSituation } from './situation.ts';

export const addComment: Operation<'addComment'> = async (call, { params, body: { text } }) => {
  const { tx } = call;
  const situation = await loadReadable(call, params);
  const by = actorOf(situation.principal);
  const { revision: sequence } = await recordChange(tx, situation.item, comment(situation, text), by);
  const added = { sequence, by, at: tx.now, text };
  tx.put(keyIn(partitions.comments(params.itemId), sequence), added);
  return added;
};

export const listComments: Operation<'listComments'> = async (call, { params, query }) => {
  await loadReadable(call, params);
  return readPage(call.tx.store, partitions.comments(params.itemId), query);
};

export const clearFlag: Operation<'clearFlag'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  const change = withoutFlag(situation, body);
  if (situation.item.blocked) addJob(call.tx, { kind: 'review', itemId: params.itemId });
  return answerWith(call, situation, change);
};
