import { z } from 'zod';
import type { Store } from '../basics/store.ts';
import { draw } from './seeded.ts';

export const FaultKind = z.enum([
  'stream.drop',
  'stream.repeat',
  'stream.reorder',
  'queue.drop',
  'queue.repeat',
  'queue.reorder',
  'table.throttle',
  'table.conflict',
  'table.answer_lost',
  'index.lag',
  'api.answer_lost',
  'service.throttle',
  'service.answer_lost',
  'kms.fail',
  'execution.fail',
  'task.repeat',
]);
export type FaultKind = z.infer<typeof FaultKind>;

export const FaultPlan = z.strictObject({
  seed: z.int(),
  /**
   * Each kind of fault fires once in about this many chances, and within twice that many. A kind that is left out never
   * fires.
   */
  oneIn: z.partialRecord(FaultKind, z.int().min(1)),
});
export type FaultPlan = z.infer<typeof FaultPlan>;
export type FaultCounts = Record<FaultKind, number>;

/** Past the five minutes after which the sweep steps in. */
const LONGEST_DELAY_MS = 7 * 60_000;

export type Faults = Awaited<ReturnType<typeof openFaults>>;

/** Decides when a service misbehaves. The plan and the counts outlive a crash. */
export async function openFaults(store: Store) {
  const plans = await store.collection<FaultPlan>('fault-plan');
  const fired = await store.collection<number>('faults-fired');
  const chancesHad = new Map<FaultKind, number>();

  const countOf = (kind: FaultKind) => fired.get(kind) ?? 0;
  /** A seeded random number, which differs for each firing of a kind. */
  const drawFor = (kind: FaultKind, purpose: string) =>
    draw(plans.get('plan')?.seed ?? 0, kind, countOf(kind), purpose);

  /** Whether the fault fires now. Call it only where the fault would then really happen, since each true is counted. */
  function strikes(kind: FaultKind): boolean {
    const oneIn = plans.get('plan')?.oneIn[kind];
    if (!oneIn) return false;
    const chances = (chancesHad.get(kind) ?? 0) + 1;
    const isDue = chances > Math.floor(drawFor(kind, 'gap') * (2 * oneIn - 1));
    chancesHad.set(kind, isDue ? 0 : chances);
    if (isDue) fired.set(kind, countOf(kind) + 1);
    return isDue;
  }

  /** Most are short, so that they race with the work around them. */
  const delayFor = (kind: FaultKind) => Math.ceil(drawFor(kind, 'delay') ** 6 * LONGEST_DELAY_MS);

  return {
    strikes,
    drawFor,
    follow: (plan: FaultPlan) => plans.set('plan', plan),
    counts: () => Object.fromEntries(FaultKind.options.map((kind) => [kind, countOf(kind)])) as FaultCounts,
    /** The delay, in milliseconds, of each delivery of one record or message. */
    deliveries(by: 'stream' | 'queue'): number[] {
      if (strikes(`${by}.drop`)) return [];
      if (strikes(`${by}.reorder`)) return [delayFor(`${by}.reorder`)];
      if (!strikes(`${by}.repeat`)) return [0];
      return [0, drawFor(`${by}.repeat`, 'at once') < 0.5 ? 0 : delayFor(`${by}.repeat`)];
    },
  };
}
