import type { Schemas } from 'paraf/client';
import { finished } from '../../items/lists/statuses.ts';

export type Entry = Schemas['ListedItem'];

export interface ViewProps {
  /** The view's name. */
  label: string;
  /** The pages that have been loaded, in the API's order. */
  entries: Entry[];
  /** The whole list's counts by status. Absent if they are only lower bounds. */
  counts?: Record<string, number>;
}

/** The due time by which the API orders an entry. Undefined once the entry has been approved or has ended. */
export function pendingDueOf({ dueAt, status }: Entry): string | undefined {
  return status === 'approved' || finished.includes(status) ? undefined : dueAt;
}
