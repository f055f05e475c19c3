import type { InboxEntry } from '../../../contract/items.ts';
import type { Page, PageQuery } from '../../../contract/primitives.ts';
import { hasPermission, membershipOf, type Person } from '../../../domain/directory/person.ts';
import { requirePerson } from '../../../domain/directory/principal.ts';
import { summaryOfItem } from '../../../domain/engine/view.ts';
import { absenteeBehindCaller, actionRequiredOf } from '../../../domain/records/search/tasks.ts';
import type { Call, Operation } from '../../basics/call.ts';
import { partitions } from '../../basics/storage/keys.ts';
import { cursorOf, positionOf, readAll } from '../../basics/storage/paging.ts';
import type { Transaction } from '../../basics/storage/transaction.ts';
import { callerIn, enterProject } from '../../directory/project-access.ts';
import { markPassedDeadlines, readableSituations, scanCards } from './scanning.ts';
import { inboxesOf, type Source } from './sources.ts';

export const listInbox: Operation<'listInbox'> = async (call, { params: { projectId }, query }) => {
  await enterProject(call, projectId);
  return readInbox(call, await inboxesIn(call, projectId), query);
};

export const listWholeInbox: Operation<'listWholeInbox'> = (call, { query }) => readWholeInbox(call, query);

export async function readWholeInbox(call: Call, query: PageQuery): Promise<Page<InboxEntry>> {
  const person = requirePerson(await call.principal());
  const sources = await Promise.all([
    ...person.memberships.map(({ projectId }) => inboxesIn(call, projectId)),
    errandsElsewhere(call.tx, person),
  ]);
  return readInbox(call, sources.flat(), query);
}

async function inboxesIn(call: Call, projectId: string): Promise<Source[]> {
  const { tx } = call;
  requirePerson(await call.principal());
  const [principal] = await Promise.all([callerIn(call, projectId), markPassedDeadlines(tx, projectId)]);
  return inboxesOf(principal, projectId, ['turn', 'awaits'], tx.now);
}

/**
 * An administrator's inbox in projects that they are no member of, where they can still issue keys and open hand-offs.
 */
async function errandsElsewhere({ store }: Transaction, person: Person): Promise<Source[]> {
  if (!hasPermission(person, 'operator.admin')) return [];
  const projects = await readAll(store, partitions.projects());
  return projects
    .filter(({ id }) => !membershipOf(person, id))
    .map(({ id }) => ({
      list: partitions.inbox(id, { kind: 'person', id: person.id }),
      admits: (row) => 'errand' in row && row.errand === 'awaits',
    }));
}

async function readInbox(
  call: Call,
  sources: Source[],
  { limit, cursor }: PageQuery,
): Promise<Page<InboxEntry>> {
  const { cards, last } = await scanCards(call.tx, sources, () => true, {
    limit,
    after: positionOf(cursor),
    descending: false,
  });
  const situations = await readableSituations(
    call,
    cards.map(({ itemId }) => itemId),
  );
  const entries = situations.flatMap((situation) => {
    const actionRequired = actionRequiredOf(situation);
    const onBehalfOf = absenteeBehindCaller(situation);
    return actionRequired ? [{ ...summaryOfItem(situation.item), actionRequired, onBehalfOf }] : [];
  });
  return { entries, nextCursor: cursorOf(last) };
}
