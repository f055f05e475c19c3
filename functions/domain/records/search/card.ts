import type { ItemType, Priority } from '../../../contract/item-kinds.ts';
import type { Status } from '../../../contract/items.ts';
import type { Instant } from '../../../contract/primitives.ts';
import { later } from '../../basics/time.ts';
import { fold } from '../../basics/values/reading.ts';
import { filedAt } from '../../directory/rights.ts';
import type { Item } from '../../items/item.ts';
import { activeStepOf, hasPassed, isFinal } from '../../items/item.ts';
import type { SearchFacts } from './search-facts.ts';

/** The part of an item that lists filter and count by. Having a card in a list gives no right to read the item. */
export interface Card extends SearchFacts {
  itemId: string;
  revision: number;
  queue?: string;
  type: ItemType;
  priority: Priority;
  status: Status;
  isFlagged: boolean;
  isBlocked?: true;
  requesterId: string;
  successorId?: string;
  assigneeId?: string;
  labels?: string[];
  cycleId?: string;
  number?: string;
  /** The title, reference and requester, folded for search. */
  words: string;
  filedAt: Instant;
  /** Absent once the item has passed or ended. */
  dueAt?: Instant;
  stage?: { id: string; routeId?: string; dueAt?: Instant; escalatesAt?: Instant };
  approval?: { at: Instant; hours: number };
}

export function cardOf(item: Item): Card {
  const { id: itemId, revision, queue, type, priority, status, number, search, requestedBy } = item;
  return {
    itemId,
    revision,
    queue,
    type,
    priority,
    status,
    isFlagged: item.flags.length > 0,
    isBlocked: item.blocked && true,
    requesterId: requestedBy.id,
    successorId: item.successor?.id,
    assigneeId: item.assignee?.id,
    labels: item.labels,
    cycleId: item.cycleId,
    number,
    words: fold([item.title, item.externalRef, requestedBy.name, item.requesterLabel].join(' ')),
    ...search,
    filedAt: filedAt(item),
    dueAt: isFinal(item) || hasPassed(item) ? undefined : item.dueAt,
    stage: stageOf(item),
    approval: approvalOf(item),
  };
}

export function isSameCard(one: Card | undefined, other: Card | undefined): boolean {
  return JSON.stringify({ ...one, revision: 0 }) === JSON.stringify({ ...other, revision: 0 });
}

/** Sorts as text, soonest first. */
export function duePositionOf({ dueAt, itemId }: Card): string | undefined {
  return dueAt && `${dueAt}#${itemId}`;
}

export function isPast(deadline: Instant | undefined, now: Instant): boolean {
  return deadline !== undefined && deadline <= now;
}

/** The next time at which the card becomes overdue or escalated, so that its counters must change. */
export function nextDeadlineOf({ dueAt, stage }: Card, after: Instant): Instant | undefined {
  return [dueAt, stage?.dueAt, stage?.escalatesAt].filter((at) => at && at > after).sort()[0];
}

function stageOf(item: Item): Card['stage'] {
  const active = activeStepOf(item);
  if (!active) return undefined;
  const { run, step, visit } = active;
  const escalatesAt = step.escalation && later(visit.enteredAt, { hours: step.escalation.afterHours });
  return { id: step.id, routeId: run.route?.id ?? run.definition?.id, dueAt: visit.dueAt, escalatesAt };
}

function approvalOf({ run, firstSubmittedAt, parent }: Item): Card['approval'] {
  if (!run?.endedAt || !firstSubmittedAt || parent) return undefined;
  return { at: run.endedAt, hours: (Date.parse(run.endedAt) - Date.parse(firstSubmittedAt)) / 3_600_000 };
}
