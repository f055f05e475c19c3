import { limits } from '../../../contract/limits.ts';
import type { LinkedCase, LinkedPlan as PlanView } from '../../../contract/linked.ts';
import { isAllowed } from '../../../domain/basics/refusal.ts';
import { actorOf } from '../../../domain/directory/principal.ts';
import { summaryOfItem } from '../../../domain/engine/view.ts';
import type { Situation } from '../../../domain/items/guards.ts';
import type { Item } from '../../../domain/items/item.ts';
import { attach, requireMayAttach } from '../../../domain/work/linked/attaching.ts';
import { holdsItem, livePlanOf, stateOfCase, stateOfStep } from '../../../domain/work/linked/plan.ts';
import type { LinkedPlan } from '../../../domain/work/linked/plan-record.ts';
import { createPlan, requireMayRunCase } from '../../../domain/work/linked/planning.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { readPolicy } from '../../directory/project-policy.ts';
import { recordChange } from '../../items/record-change.ts';
import { callerMayRead, loadReadable, loadSituation } from '../../items/situation.ts';

export const getLinkedCase: Operation<'getLinkedCase'> = async (call, { params }) =>
  viewOfCase(call, await loadReadable(call, params));

export const createLinkedPlan: Operation<'createLinkedPlan'> = async (call, { params, body }) => {
  const { tx } = call;
  const situation = await loadSituation(call, params);
  const change = createPlan(situation, body, await readPolicy(tx, params.projectId));
  const item = await recordChange(tx, situation.item, change, actorOf(situation.principal));
  return viewOfCase(call, { ...situation, item });
};

export const attachLinkedItem: Operation<'attachLinkedItem'> = async (call, { params, body }) => {
  const { tx } = call;
  const { projectId, stepKey } = params;
  const situation = await loadSituation(call, params);
  const { item: parent, principal } = situation;
  const live = parent.linkedPlan && livePlanOf(parent.linkedPlan, await readChildren(tx, parent.linkedPlan));
  const step = requireMayAttach(situation, live, { stepKey, replace: body.replace });
  const [child, ancestorIds, policy] = await Promise.all([
    loadReadable(call, { projectId, itemId: body.childId }),
    holdAncestors(tx, parent),
    readPolicy(tx, projectId),
  ]);
  const isTaken = (await caseOf(tx, child.item)) !== undefined;
  const changes = attach(situation, { step, child, isTaken, ancestorIds, policy });
  await recordChange(tx, child.item, changes.child, actorOf(principal));
  const item = await recordChange(tx, parent, changes.parent, actorOf(principal));
  return viewOfCase(call, { ...situation, item });
};

async function caseOf(tx: Transaction, { id, linkedTo }: Item): Promise<Item | undefined> {
  const parent = linkedTo && (await tx.require(keys.item(linkedTo.itemId)));
  return parent && holdsItem(parent, id) ? parent : undefined;
}

/** The ids of the cases above this one. Their rows are held, so that two attachments at once cannot form a loop. */
async function holdAncestors(tx: Transaction, parent: Item): Promise<string[]> {
  const ids: string[] = [];
  let above = await caseOf(tx, parent);
  while (above && ids.length <= limits.casesAboveACase) {
    ids.push(above.id);
    tx.hold(keys.item(above.id));
    above = await caseOf(tx, above);
  }
  return ids;
}

async function readChildren(tx: Transaction, { steps }: LinkedPlan): Promise<Item[]> {
  const childIds = steps.flatMap(({ childId }) => childId ?? []);
  const children = await Promise.all(childIds.map((childId) => tx.latest(keys.item(childId))));
  return children.filter((child) => child !== undefined);
}

async function viewOfCase(call: Call, situation: Situation): Promise<LinkedCase> {
  const { projectId, linkedPlan, linkedTo } = situation.item;
  const parent = await caseOf(call.tx, situation.item);
  const seesParent = parent && (await callerMayRead(call, { projectId, itemId: parent.id }));
  return {
    plan: linkedPlan ? await viewOfPlan(call, situation, linkedPlan) : null,
    partOf: seesParent ? linkedTo : undefined,
  };
}

async function viewOfPlan(call: Call, situation: Situation, plan: LinkedPlan): Promise<PlanView> {
  const children = await readChildren(call.tx, plan);
  const live = livePlanOf(plan, children);
  const steps = await Promise.all(
    live.steps.map(async (step) => {
      const { key, title, department, dependsOn } = step;
      const child = children.find(({ id }) => id === step.childId);
      const isReadable =
        child && (await callerMayRead(call, { projectId: child.projectId, itemId: child.id }));
      return {
        key,
        title,
        department,
        dependsOn,
        state: stateOfStep(live, step),
        child: isReadable ? summaryOfItem(child) : undefined,
        mayAttach: isAllowed(() => requireMayAttach(situation, live, { stepKey: key })),
        mayReplace: step.childId && isAllowed(() => requireMayRunCase(situation)) ? true : undefined,
      };
    }),
  );
  return { state: stateOfCase(live), steps, createdBy: plan.createdBy, createdAt: plan.createdAt };
}
