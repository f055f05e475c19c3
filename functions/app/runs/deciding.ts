import pMap from 'p-map';
import type { Decision } from '../../contract/items.ts';
import { requirePerson } from '../../domain/directory/principal.ts';
import { Refusal } from '../../domain/refusal.ts';
import { decide } from '../../domain/runs/decide.ts';
import type { Operation } from '../call.ts';
import { auditDenial } from '../directory/audit-log.ts';
import { answerWith, loadSituation } from '../items/situation.ts';
import { enterProject } from '../project-access.ts';

export const decideItem: Operation<'decideItem'> = async (call, { params, body }) => {
  const situation = await loadSituation(call, params);
  return answerWith(call, situation, decide(situation, body));
};

/** Each in a transaction of its own. A repeat does no harm, since each names the revision that was seen. */
export const decideItems: Operation<'decideItems'> = async (call, { params: { projectId }, body }) => {
  requirePerson(await enterProject(call, projectId));
  const decideOne = async ({ itemId, ...decision }: Decision & { itemId: string }) => {
    const params = { projectId, itemId };
    try {
      return {
        itemId,
        item: await call.apart((own) => decideItem(own, { params, query: undefined, body: decision })),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await call.apart((own) => auditDenial(own, params, 'workitem.decide', error));
      return { itemId, refusal: { code: error.code, detail: error.message, ...error.extras } };
    }
  };
  return { results: await pMap(body.decisions, decideOne, { concurrency: 10 }) };
};
