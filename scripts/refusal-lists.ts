import { linkedPlanProblems } from '../functions/contract/linked.ts';
import { RefusalCode } from '../functions/contract/refusals.ts';
import { apiRoutes } from '../functions/contract/routes/all.ts';
import { handoffRoutes } from '../functions/contract/routes/handoffs.ts';
import { linkedRoutes } from '../functions/contract/routes/linked.ts';
import type { Route } from '../functions/contract/routes/route.ts';

/** The routes' own codes, and those about who is calling. Codes such as `busy` can come from any route. */
function refusalsOf(...routes: Route[]): RefusalCode[] {
  const given = routes.flatMap(({ credential, refusals = [] }): readonly RefusalCode[] =>
    credential === 'person' ? ['not_a_person', ...refusals] : refusals,
  );
  return RefusalCode.options.filter((code) => code === 'not_authorised' || given.includes(code));
}

const lists = {
  REFUSAL_CODES: RefusalCode.options,
  WORK_ITEM_ACCESS_REFUSALS: refusalsOf(apiRoutes.getItem, apiRoutes.previewDocument, apiRoutes.diffDraft),
  WORK_ITEM_DECISION_REFUSALS: refusalsOf(apiRoutes.decideItem, apiRoutes.decideItems),
  WORK_ITEM_DELEGATION_REFUSALS: refusalsOf(apiRoutes.delegateItem, apiRoutes.withdrawDelegation),
  WORK_ITEM_FLAG_REFUSALS: refusalsOf(apiRoutes.clearFlag),
  WORK_ITEM_HANDOFF_REFUSALS: refusalsOf(...Object.values(handoffRoutes)),
  WORK_ITEM_INTAKE_REFUSALS: refusalsOf(apiRoutes.intakeEmail),
  WORK_ITEM_LINKED_PLAN_PROBLEMS: linkedPlanProblems,
  WORK_ITEM_LINKED_REFUSALS: refusalsOf(...Object.values(linkedRoutes)),
};

/** The lists of codes that the client exports, as source text. */
export function refusalLists(): string {
  return Object.entries(lists)
    .map(([name, codes]) => `export const ${name} = ${JSON.stringify(codes)} as const;\n`)
    .join('');
}
