import type { UncheckedStep } from '../../../contract/steps.ts';
import { isSigning, type KindWith } from './step-kinds.ts';

type Placed = Pick<UncheckedStep, 'kind' | 'signKind' | 'when'>;

export function isPsre<S extends Placed>(
  step: S,
): step is S & { kind: KindWith<'signKind'>; signKind: 'psre' } {
  return step.signKind === 'psre';
}

/**
 * The provider takes only unsigned files, so psre steps come first and together. Earlier steps with a `when` are
 * ignored, since they may be skipped.
 */
export function psreOrderFault(
  step: Placed,
  earlier: Placed[],
): 'psre_after_signature' | 'psre_not_adjacent' | undefined {
  if (!isPsre(step)) return undefined;
  const certain = earlier.filter(({ when }) => !when?.length);
  if (certain.some((other) => isSigning(other) && !isPsre(other))) return 'psre_after_signature';
  const first = certain.findIndex(isPsre);
  return first < 0 || certain.slice(first).every(isPsre) ? undefined : 'psre_not_adjacent';
}
