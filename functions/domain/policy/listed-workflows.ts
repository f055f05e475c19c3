import type { Definition } from '../../contract/definitions.ts';
import type { Queue } from '../../contract/queues.ts';
import type { Approval } from '../../contract/runs.ts';
import type { Person } from '../directory/person.ts';
import { isProjectAdmin } from '../directory/principal.ts';
import { filedAt } from '../directory/standing.ts';
import { isAuthor } from '../items/authors.ts';
import type { Item } from '../items/item.ts';
import { Refusal } from '../refusal.ts';
import { peopleBehind } from '../runs/separation.ts';
import type { Policy } from './policy.ts';
import { queueOf } from './policy.ts';

type Workflow = Pick<Definition, 'id' | 'kind' | 'savedBy' | 'savedAt'>;

/** Whether the item's queue lets a workflow, with all of its subflows, stand in for the fallback stage. */
export function isListedFor(item: Item, policy: Policy, workflows: Workflow[]): boolean {
  const listed = queueOf(policy, item.queue)?.workflows ?? [];
  if (listed === 'any') return true;
  return workflows.every(({ id, kind, savedBy, savedAt }) => {
    if (kind !== 'template') return false;
    // Any designer saves a template, so one that no admin has named does not pass its own writer's requests.
    if (listed === 'templates') return !isAuthor(item, savedBy.id);
    return listed.includes(id) && (savedAt < filedAt(item) || !isAuthor(item, savedBy.id));
  });
}

export function queueListing({ queues }: Policy, definitionId: string): Queue | undefined {
  return queues.find(({ workflows }) => Array.isArray(workflows) && workflows.includes(definitionId));
}

/** A template that a queue names takes the place of the policy's approval, so it is the admins' as the policy is. */
export function requireMaySaveListed(
  person: Person,
  policy: Policy,
  { id, kind, projectId }: Pick<Definition, 'id' | 'kind' | 'projectId'>,
): void {
  const queue = queueListing(policy, id);
  if (kind !== 'template' || !queue || isProjectAdmin(person, projectId)) return;
  throw new Refusal(
    'not_authorised',
    `The policy lists this template for the queue ${queue.id}, so only the project's admins save it.`,
  );
}

/** It took a stage of a route, the fallback stage or a listed workflow, and no author approved it without leave. */
export function hasPolicyApproval(item: Item): boolean {
  const { steps = [], isListedWorkflow } = item.run ?? {};
  return (
    (isListedWorkflow || steps.some(({ byPolicy }) => byPolicy)) && approvalsByAuthors(item).length === 0
  );
}

/** Only a round of 0.1.0 can have any. */
export function approvalsByAuthors(item: Item): Approval[] {
  const { steps = [], approvals = [] } = item.run ?? {};
  return approvals.filter(
    (approval) =>
      !steps.find(({ id }) => id === approval.stepId)?.requesterMayApprove &&
      peopleBehind(approval).some((id) => isAuthor(item, id)),
  );
}
