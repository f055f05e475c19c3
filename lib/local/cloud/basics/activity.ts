import { EventEmitter, once } from 'node:events';
import { inspect } from 'node:util';

/**
 * Work that arrives from outside takes the current epoch, and hands it on to all the work that it
 * causes. `settle` closes the epoch and waits for that work alone, so later callers cannot starve it.
 */
export type Epoch = number;

export type Activity = ReturnType<typeof createActivity>;

export function createActivity(log: (line: string) => void) {
  const open = new Set<{ epoch: Epoch; what: string }>();
  const changes = new EventEmitter().setMaxListeners(0);
  let current: Epoch = 0;
  let stopped = false;

  /** Keeps `settle` waiting until the returned function is called. */
  function hold(epoch: Epoch, what: string): () => void {
    const work = { epoch, what };
    open.add(work);
    return () => {
      open.delete(work);
      changes.emit('released');
    };
  }

  async function settle(timeoutMs: number): Promise<void> {
    const closed = current++;
    const unfinished = () => [...open].filter((work) => work.epoch <= closed);
    const signal = AbortSignal.timeout(timeoutMs);
    while (unfinished().length > 0) {
      await once(changes, 'released', { signal }).catch(() => {
        const busy = [...new Set(unfinished().map((work) => work.what))].join(', ');
        throw new Error(`The cloud did not settle in ${timeoutMs / 1000} s. Still busy: ${busy}.`);
      });
    }
  }

  return {
    hold,
    settle,
    epoch: () => current,
    /** Runs work that nobody awaits. */
    background(work: Promise<unknown>): void {
      work.catch((error) => {
        if (!stopped) log(`Fault in the local cloud: ${inspect(error)}`);
      });
    },
    stop(): void {
      stopped = true;
    },
  };
}
