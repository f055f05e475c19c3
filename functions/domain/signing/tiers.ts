import type { Tier } from '../../contract/steps.ts';
import { Refusal } from '../basics/refusal.ts';

interface TieredStep {
  name: string;
  signKind?: Tier;
}

export function tierOf({ signKind }: Pick<TieredStep, 'signKind'>): Tier {
  return signKind ?? 'internal';
}

/** At submit, and again at signing: a deployment can lose a tier while a run waits. No other stands in for it. */
export function requireTiers(steps: TieredStep[], available: Tier[]): void {
  const unserved = steps.find((step) => !available.includes(tierOf(step)));
  if (!unserved) return;
  throw new Refusal(
    'tier_unavailable',
    `"${unserved.name}" asks for the ${tierOf(unserved)} tier, which is not set up.`,
  );
}
