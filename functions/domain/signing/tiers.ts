import type { RunStep } from '../../contract/runs.ts';
import type { Tier } from '../../contract/steps.ts';
import { Refusal } from '../basics/refusal.ts';
import { isSigning } from '../policy/workflows/step-kinds.ts';

export function tierOf(step: RunStep): Tier {
  return (isSigning(step) && step.signKind) || 'internal';
}

/**
 * Checked at submit and again at signing, since a tier can be removed while a run waits. Another tier is never used in
 * its place.
 */
export function requireTiers(steps: RunStep[], available: Tier[]): void {
  const unserved = steps.find((step) => !available.includes(tierOf(step)));
  if (!unserved) return;
  throw new Refusal(
    'tier_unavailable',
    `"${unserved.name}" asks for the ${tierOf(unserved)} tier, which is not set up.`,
  );
}
