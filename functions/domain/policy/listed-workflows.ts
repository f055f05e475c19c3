import type { Definition } from '../../contract/definitions.ts';
import type { Queue } from '../../contract/queues.ts';
import { Refusal } from '../basics/refusal.ts';
import type { Person } from '../directory/person.ts';
import { isProjectAdmin } from '../directory/principal.ts';
import type { Policy } from './policy.ts';

export function queueListing({ queues }: Policy, definitionId: string): Queue | undefined {
  return queues.find(({ workflows }) => Array.isArray(workflows) && workflows.includes(definitionId));
}

/** A template that a queue lists replaces the policy's approval, so only the project's admins may save it. */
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
