import type { Store } from './store.ts';

const TICK_MS = 50;

export type Clock = Awaited<ReturnType<typeof openClock>>;

/** Real time plus a stored offset. Timers live in memory: their owners set them again after a restart. */
export async function openClock(store: Store, rewindSeconds = 0) {
  const saved = await store.collection<number>('clock');
  const offsetMs = new BigInt64Array(new SharedArrayBuffer(8));
  offsetMs[0] = BigInt((saved.get('offset') ?? 0) - rewindSeconds * 1000);
  const timers = new Set<{ time: number; fire: () => void }>();
  let ticker: NodeJS.Timeout | undefined;

  const now = () => Date.now() + Number(offsetMs[0]);

  function fireDueTimers(): void {
    const time = now();
    const due = [...timers].filter((timer) => timer.time <= time).sort((a, b) => a.time - b.time);
    for (const timer of due) {
      // An earlier timer may have cancelled this one.
      if (timers.delete(timer)) timer.fire();
    }
  }

  return {
    now,
    fireDueTimers,
    /** Shared with the workers, so that they see a jump at once. */
    offsetMs,
    /** Returns a function that cancels the timer. */
    at(time: number, fire: () => void): () => void {
      const timer = { time, fire };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(seconds: number): void {
      Atomics.add(offsetMs, 0, BigInt(Math.round(seconds * 1000)));
      // A rewind is not kept, so the next start is never behind real time.
      saved.set('offset', Math.max(0, Number(offsetMs[0])));
      fireDueTimers();
    },
    start(): void {
      ticker = setInterval(fireDueTimers, TICK_MS);
      fireDueTimers();
    },
    stop(): void {
      clearInterval(ticker);
      timers.clear();
    },
  };
}
