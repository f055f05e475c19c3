import type { Change, Notice } from '../../items/change.ts';
import { type Item, isFinal } from '../../items/item.ts';
import { outcomeOf, stateOfCase, stateOfStep, withStep } from './plan.ts';
import type { LinkedPlan } from './plan-record.ts';

type News = Pick<Notice, 'reason'> & { stepKey?: string };

/** Records that a child has ended. Gives nothing the second time, or once the parent is finished. */
export function advancePlan(parent: Item, child: Item, endedById: string): Change | undefined {
  const { linkedPlan: before } = parent;
  const step = before?.steps.find(({ childId }) => childId === child.id);
  const outcome = outcomeOf(child);
  if (!before || !step || step.outcome || !outcome || isFinal(parent)) return undefined;

  const after = withStep(before, step.key, { outcome });
  const { id: childId, evidenceRoot: childRoot } = child;
  return {
    action: 'linked.advance',
    item: { ...parent, linkedPlan: after },
    events: [{ type: 'linked.step_ended', stepKey: step.key, childId, outcome, childRoot }],
    notices: newsBetween(before, after).map(({ reason, stepKey }) => ({
      reason,
      personIds: [parent.accountableId],
      exceptId: endedById,
      linked: { childId, stepKey },
    })),
  };
}

function newsBetween(before: LinkedPlan, after: LinkedPlan): News[] {
  const opened = after.steps.filter(
    (step) => stateOfStep(after, step) === 'ready' && stateOfStep(before, step) !== 'ready',
  );
  const news = opened.map(({ key }): News => ({ reason: 'linked_step_ready', stepKey: key }));
  const state = stateOfCase(after);
  if (state === 'active' || state === stateOfCase(before)) return news;
  return [...news, { reason: `linked_case_${state}` }];
}
