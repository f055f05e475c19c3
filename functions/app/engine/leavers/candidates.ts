import type { Responsibility, ResponsibilityKind } from '../../../contract/leavers.ts';
import type { Page, PageQuery } from '../../../contract/primitives.ts';
import type { Person } from '../../../domain/directory/person.ts';
import { isFinal } from '../../../domain/items/item.ts';
import { partitions } from '../../basics/storage/keys.ts';
import { cursorOf, positionOf, readAll } from '../../basics/storage/paging.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { readEndpoints } from '../../notices/webhooks/endpoint-rows.ts';
import { readInbox } from './inboxes.ts';

/** A task, request, key or webhook that a list says may be the person's. The caller confirms it from its own row. */
export type Candidate = Pick<Responsibility, 'kind' | 'projectId' | 'id'>;

type Finder = (tx: Transaction, person: Person, projectId: string) => Promise<string[]>;

const finders: Record<ResponsibilityKind, Finder> = {
  async task(tx, person, projectId) {
    const tasks = await readInbox(tx, person, projectId, tx.now);
    return tasks.filter(({ turn }) => turn).map(({ itemId }) => itemId);
  },
  async request({ store }, person, projectId) {
    const [own, apiKeys] = await Promise.all([
      readAll(store, partitions.requestsOf(projectId, person.id)),
      readAll(store, partitions.apiKeys(projectId)),
    ]);
    // A key's own request counts as its issuer's, and a key does not remember who issued its older tokens.
    const open = apiKeys.length > 0 ? await readAll(store, partitions.openItems(projectId)) : [];
    const ofKeys = open.filter(({ card }) => apiKeys.some(({ id }) => id === card.requesterId));
    return [...own, ...ofKeys]
      .filter(({ card }) => !isFinal(card) && card.status !== 'approved')
      .map(({ itemId }) => itemId);
  },
  key: async ({ store }, person, projectId) =>
    (await readAll(store, partitions.apiKeys(projectId)))
      .filter(({ secret }) => secret.issuerId === person.id)
      .map(({ id }) => id),
  webhook: async (tx, _person, projectId) => (await readEndpoints(tx, projectId)).map(({ id }) => id),
};

/**
 * Sorted by kind, project and id, so the cursor stays valid as entries are handed over. It looks in every project,
 * since the person may have left some.
 */
export async function readCandidates(
  tx: Transaction,
  person: Person,
  kinds: readonly ResponsibilityKind[],
  { limit, cursor }: PageQuery,
): Promise<Page<Candidate>> {
  const after = positionOf(cursor) ?? '';
  const found = new Map<string, Candidate>();
  const projects = await readAll(tx.store, partitions.projects());
  await Promise.all(
    projects.flatMap(({ id: projectId }) =>
      kinds.map(async (kind) => {
        for (const id of await finders[kind](tx, person, projectId))
          found.set(`${kind}/${projectId}/${id}`, { kind, projectId, id });
      }),
    ),
  );
  const rest = [...found.keys()].filter((place) => place > after).sort();
  return {
    entries: rest.slice(0, limit).flatMap((place) => found.get(place) ?? []),
    nextCursor: rest.length > limit ? cursorOf(rest[limit - 1]) : undefined,
  };
}
