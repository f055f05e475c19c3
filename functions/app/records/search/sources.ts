import type { FixedAudience } from '../../../contract/audiences.ts';
import type { ItemFilters } from '../../../contract/lists.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { audiencesOfAgent } from '../../../domain/approval/agent-audiences.ts';
import { queuesReadBy } from '../../../domain/approval/read-queues.ts';
import { withoutRepeats } from '../../../domain/basics/without-repeats.ts';
import type { Principal } from '../../../domain/directory/principal.ts';
import { actorOf } from '../../../domain/directory/principal.ts';
import { seesAllItems } from '../../../domain/items/guards.ts';
import { isFinal } from '../../../domain/items/item.ts';
import type { Policy } from '../../../domain/policy/policy.ts';
import type { Card } from '../../../domain/records/search/card.ts';
import { isInView, statusesIn } from '../../../domain/records/search/filters.ts';
import type { Task } from '../../../domain/records/search/tasks.ts';
import { audiencesOf, relationToTask } from '../../../domain/records/search/tasks.ts';
import type { Partition } from '../../basics/ports/store.ts';
import { partitions } from '../../basics/storage/keys.ts';
import type { Listed } from '../../basics/storage/row-contents.ts';

/** One caller's view of a project. */
export interface View {
  principal: Principal;
  projectId: string;
  policy: Policy;
  mayRead(itemId: string): Promise<boolean>;
}

/** A list to walk, and which of its rows concern the caller. */
export interface Source {
  list: Partition<Listed | Task>;
  admits(row: Listed | Task, card: Card): boolean;
  /** Checks against the item itself, where the card cannot show whether the caller may read it. */
  confirm?(itemId: string): Promise<boolean>;
}

type TaskRelation = NonNullable<ReturnType<typeof relationToTask>>;

const whole = (list: Partition<Listed>): Source => ({ list, admits: () => true });

/** The narrowest lists that hold all that the caller may read and the filters ask for. */
export function sourcesFor(view: View, filters: ItemFilters, now: Instant): Source[] {
  const { principal, projectId } = view;
  const { id } = actorOf(principal);
  if (filters.awaitingMe === 'true') return inboxesOf(principal, projectId, ['turn'], now);
  if (filters.mine === 'true') return [whole(partitions.requestsOf(projectId, id))];
  if (!seesAllItems(principal, projectId)) {
    return [
      whole(partitions.requestsOf(projectId, id)),
      whole(partitions.itemsOfParty(projectId, id)),
      ...inboxesOf(principal, projectId, ['turn', 'awaits', 'reads'], now),
      ...readersLists(view, filters, now),
    ];
  }
  if (filters.cycle && filters.cycle !== 'none')
    return [whole(partitions.cycleItems(projectId, filters.cycle))];
  if (wantsOnlyOpen(filters)) return [whole(partitions.openItems(projectId))];
  return [whole(filters.queue ? partitions.queue(projectId, filters.queue) : partitions.allItems(projectId))];
}

function readersLists(
  { principal, projectId, policy, mayRead }: View,
  filters: ItemFilters,
  now: Instant,
): Source[] {
  return queuesReadBy(principal, projectId, policy, now)
    .filter(({ id }) => isInView(id, filters, policy))
    .map(({ id, isWhole }) => ({
      list: partitions.queue(projectId, id),
      admits: (_, { number }) => number !== undefined,
      confirm: isWhole ? undefined : mayRead,
    }));
}

export function inboxesOf(
  principal: Principal,
  projectId: string,
  wanted: TaskRelation[],
  now: Instant,
): Source[] {
  if (principal.kind === 'key') return wanted.includes('reads') ? offersTo(principal, projectId, now) : [];
  return audiencesOfCaller(principal, projectId, now).map((audience) => ({
    list: partitions.inbox(projectId, audience),
    admits: (row, card) =>
      'audience' in row && wanted.some((one) => one === relationToTask(row, card, principal, projectId, now)),
  }));
}

export function offersTo(principal: Principal, projectId: string, now: Instant): Source[] {
  return audiencesOfCaller(principal, projectId, now).map((audience) => ({
    list: partitions.inbox(projectId, audience),
    admits: (row) => 'offer' in row && row.offer !== undefined,
  }));
}

function audiencesOfCaller(principal: Principal, projectId: string, now: Instant): FixedAudience[] {
  if (principal.kind === 'key') return principal.agent ? audiencesOfAgent(principal.agent) : [];
  const people = [principal.person, ...(principal.absentees ?? [])];
  return withoutRepeats(people.flatMap((one) => audiencesOf(one, projectId, now)));
}

function wantsOnlyOpen({ status, stage, route, overdue, stageOverdue, blocked }: ItemFilters): boolean {
  const isAboutWaiting = (stage ?? route) !== undefined || [overdue, stageOverdue, blocked].includes('true');
  return isAboutWaiting || !statusesIn(status).some((one) => isFinal({ status: one }));
}
