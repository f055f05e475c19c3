import type { Definition } from '../../contract/definitions.ts';
import type { Approval } from '../../contract/runs.ts';
import { filedAt } from '../directory/rights.ts';
import { isAuthor } from '../items/authors.ts';
import type { Item } from '../items/item.ts';
import type { Policy } from '../policy/policy.ts';
import { queueOf } from '../policy/policy.ts';
import { authorsMayApprove, peopleBehind } from './separation.ts';

type Workflow = Pick<Definition, 'id' | 'kind' | 'savedBy' | 'savedAt'>;

/** Whether the item's queue lets a workflow, with all of its subflows, stand in for the fallback stage. */
export function isListedFor(item: Item, policy: Policy, workflows: Workflow[]): boolean {
  const listed = queueOf(policy, item.queue)?.workflows ?? [];
  if (listed === 'any') return true;
  return workflows.every(({ id, kind, savedBy, savedAt }) => {
    if (kind !== 'template') return false;
    // With `workflows: templates`, any designer's template counts, except for an item of which that designer is an
    // author.
    if (listed === 'templates') return !isAuthor(item, savedBy.id);
    return listed.includes(id) && (savedAt < filedAt(item) || !isAuthor(item, savedBy.id));
  });
}

/**
 * The round took a route's stage, the fallback stage or a listed workflow, and no author approved a step that bars
 * authors.
 */
export function hasPolicyApproval(item: Item): boolean {
  const { steps = [], isListedWorkflow } = item.run ?? {};
  return (
    (isListedWorkflow || steps.some(({ byPolicy }) => byPolicy)) && approvalsByAuthors(item).length === 0
  );
}

/** Approvals that an author gave at a step that bars authors. Only a round begun by 0.1.0 can have any. */
export function approvalsByAuthors(item: Item): Approval[] {
  const { steps = [], approvals = [] } = item.run ?? {};
  return approvals.filter(
    (approval) =>
      !authorsMayApprove(steps.find(({ id }) => id === approval.stepId)) &&
      peopleBehind(approval).some((id) => isAuthor(item, id)),
  );
}
