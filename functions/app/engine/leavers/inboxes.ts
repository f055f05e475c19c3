import type { Instant } from '../../../contract/primitives.ts';
import type { Person } from '../../../domain/directory/person.ts';
import { underPolicy } from '../../../domain/directory/policy-roles.ts';
import { audiencesOf, type Task } from '../../../domain/records/search/tasks.ts';
import { partitions } from '../../basics/storage/keys.ts';
import { readAll } from '../../basics/storage/paging.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { readPolicy } from '../../directory/project-policy.ts';

/** The inbox rows of every audience that the person is in. They only find items: access is checked against the item. */
export async function readInbox(
  tx: Transaction,
  person: Person,
  projectId: string,
  at: Instant,
): Promise<Task[]> {
  const member = underPolicy(person, projectId, await readPolicy(tx, projectId));
  const lists = audiencesOf(member, projectId, at).map((audience) => partitions.inbox(projectId, audience));
  return (await Promise.all(lists.map((list) => readAll(tx.store, list)))).flat();
}

/** The items in any of the person's inboxes, each once. */
export async function itemIdsInInboxes(tx: Transaction, person: Person, at: Instant): Promise<string[]> {
  const inboxes = await Promise.all(
    person.memberships.map(({ projectId }) => readInbox(tx, person, projectId, at)),
  );
  return [...new Set(inboxes.flat().map(({ itemId }) => itemId))];
}
