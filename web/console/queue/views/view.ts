import type { Schemas } from 'paraf/client';
import { finished } from '../../lists/statuses.ts';

export type Entry = Schemas['ListedItem'];

export interface ViewProps {
  /** The view's name. */
  label: string;
  /** The pages that have been loaded, in the API's order. */
  entries: Entry[];
  /** By status, of the whole list. Absent where they are only lower bounds. */
  counts?: Record<string, number>;
}

/** The due time by which the API orders an entry. It stops counting once the entry has passed or ended. */
export function pendingDueOf({ dueAt, status }: Entry): string | undefined {
  return status === 'approved' || finished.includes(status) ? undefined : dueAt;
}
