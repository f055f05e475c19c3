import type { Transition } from '../../domain/items/transition.ts';
import { passOn } from '../basics/jobs.ts';
import type { Enqueue, Machines, Wake } from '../basics/ports/background.ts';
import { keys } from '../basics/storage/keys.ts';
import type { Job } from '../basics/storage/row-contents.ts';
import type { Store } from '../basics/storage/transaction.ts';

export interface DispatchServices {
  store: Store;
  machines: Machines;
  wake: Wake;
  enqueue: Enqueue;
}

/** `duty` is the stored type of a job's row. */
export type NewRow = { type: 'transition'; data: Transition } | { type: 'duty'; data: Job };

/**
 * Queues a new job, or starts or wakes the state machine for a new transition. The stream may deliver a row twice, late
 * or never, and the sweep makes up for a lost one.
 */
export async function dispatch(
  { store, machines, wake, enqueue }: DispatchServices,
  row: NewRow,
): Promise<void> {
  if (row.type === 'duty') return passOn(enqueue, row.data);
  const { entry, signals } = row.data;
  if (signals.start) await machines.startRun({ itemId: entry.itemId, generation: signals.start });
  if (signals.affix) await machines.startAffix(signals.affix);
  const waiting = signals.wake && (await store.get(keys.taskToken(entry.itemId, signals.wake)));
  if (waiting) await wake(waiting.data.token);
}
