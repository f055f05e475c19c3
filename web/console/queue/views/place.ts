import type { Schemas } from 'paraf/client';
import { useSearchParams } from 'react-router';
import type { InputOf } from '../../basics/api.ts';
import type { Department } from '../../basics/values/departments.ts';
import { unfinished } from '../../items/lists/statuses.ts';

export type Filters = NonNullable<InputOf<'listItems'>['query']>;

/** Where in the work queue the reader is. It is all in the address, so that a link or Back returns to it. */
export type Place = Partial<Record<'department' | 'queue' | 'show' | 'q' | 'item', string>>;

export const views = {
  open: { status: unfinished.join(',') },
  mine: { awaitingMe: 'true' },
  late: { stageOverdue: 'true' },
  overdue: { overdue: 'true' },
  unassigned: { assignee: 'none', status: unfinished.join(',') },
  all: {},
} satisfies Record<string, Filters>;

export function usePlace(): Place {
  return Object.fromEntries(useSearchParams()[0]);
}

/** The department that the place is in, and its queues. A chosen queue is the only one. */
export function scopeOf(place: Place, config: Schemas['QueueConfig']) {
  const queues = config.queues.filter(({ id, department = 'unmapped' }) =>
    place.queue ? id === place.queue : department === (place.department ?? department),
  );
  const department = place.queue
    ? queues[0]?.department
    : config.departments.find((one) => one === place.department);
  return { department, queues };
}

export function searchOf(place: Place): string {
  return `?${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;
}

/**
 * The query string for another queue. It drops the search text and the open item, which belong to the current
 * queue.
 */
export function searchOfQueue({ show }: Place, to: Pick<Place, 'department' | 'queue'>): string {
  return searchOf({ ...to, show });
}

export function filtersOf({ department, queue, q, show = 'open' }: Place): Filters {
  const view = Object.hasOwn(views, show) ? views[show as keyof typeof views] : { status: show };
  return { ...view, q, ...(queue ? { queue } : { department: department as Department | undefined }) };
}
