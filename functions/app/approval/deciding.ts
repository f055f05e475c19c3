import pMap from 'p-map';
import type { Decision } from '../../contract/items.ts';
import { decide } from '../../domain/approval/decide.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { requirePerson } from '../../domain/directory/principal.ts';
import type { Call, Operation } from '../basics/call.ts';
import { answerOnce } from '../basics/replay.ts';
import { auditDenial } from '../directory/audit-log.ts';
import { enterProject } from '../directory/project-access.ts';
import { answerWith, loadSituation } from '../items/situation.ts';

export const decideItem: Operation<'decideItem'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, decide(situation, body));
};

/**
 * Each decision has its own transaction. A retry with the same idempotency key replays those already made, and makes
 * the rest.
 */
export const decideItems: Operation<'decideItems'> = async (call, { params: { projectId }, body }) => {
  requirePerson(await enterProject(call, projectId));
  const decideOne = async ({ itemId, ...decision }: Decision & { itemId: string }, index: number) => {
    const params = { projectId, itemId };
    const decide = (own: Call) => decideItem(own, { params, query: undefined, body: decision });
    const replay = call.replayScope && {
      scope: [...call.replayScope, String(index)],
      content: JSON.stringify([params, decision]),
    };
    try {
      const item = await call.apart((own) =>
        replay ? answerOnce(own.tx, replay, () => decide(own)) : decide(own),
      );
      return { itemId, item };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await call.apart((own) => auditDenial(own, params, 'workitem.decide', error));
      return { itemId, refusal: { code: error.code, detail: error.message, ...error.extras } };
    }
  };
  return { results: await pMap(body.decisions, decideOne, { concurrency: 10 }) };
};
