import type { RunStep } from '../../contract/runs.ts';
import type { Tier } from '../../contract/steps.ts';
import { Refusal } from '../basics/refusal.ts';
import { isSigning } from '../policy/workflows/step-kinds.ts';

export function tierOf(step: RunStep): Tier {
  return (isSigning(step) && step.signKind) || 'internal';
}

/** At submit, and again at signing: a deployment can lose a tier while a run waits. No other stands in for it. */
export function requireTiers(steps: RunStep[], available: Tier[]): void {
  const unserved = steps.find((step) => !available.includes(tierOf(step)));
  if (!unserved) return;
  throw new Refusal(
    'tier_unavailable',
    `"${unserved.name}" asks for the ${tierOf(unserved)} tier, which is not set up.`,
  );
}
