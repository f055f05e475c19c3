import { invalidField } from '../../domain/basics/refusal.ts';
import { requireOwnClaim } from '../../domain/work/claims.ts';
import { completeWork, move } from '../../domain/work/results.ts';
import type { Operation } from '../basics/call.ts';
import { readPolicy } from '../directory/project-policy.ts';
import { answerWith, loadSituation } from '../items/situation.ts';
import { loadBrief } from './briefing.ts';
import { takeDraft } from './drafts.ts';

export const getBrief: Operation<'getBrief'> = async (call, { params }) => {
  const situation = await loadSituation(call, params);
  requireOwnClaim(situation, params.claimId);
  return loadBrief(call, situation.item);
};

export const giveResult: Operation<'giveResult'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  const { claimId, projectId } = params;
  const { kind } = requireOwnClaim(situation, claimId);
  if (kind !== 'draft') {
    return answerWith(
      call,
      situation,
      completeWork(situation, claimId, body, await readPolicy(call.tx, projectId)),
    );
  }
  const { draft, ...rest } = body;
  if (draft === undefined || Object.keys(rest).length > 0)
    throw invalidField('draft', 'required', 'This claim is for a draft. Give its text, and nothing else');
  return answerWith(call, situation, await takeDraft(call, situation.item, draft));
};

export const moveItem: Operation<'moveItem'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, move(situation, body, await readPolicy(call.tx, params.projectId)));
};
