import type { SendBackTarget } from '../../contract/step-moves.ts';
import type { Item } from '../items/item.ts';
import { stepToReturnTo } from '../items/progress.ts';
import { requireActiveStep } from './authority.ts';

/** A subflow's item sends its parent back, which has the same requester. */
export function sendBackTargetOf(item: Item): SendBackTarget {
  const { run } = requireActiveStep(item);
  const earlier = stepToReturnTo(run, run.stepsDone);
  if (!earlier)
    return { kind: item.parent ? 'parent' : 'requester', requester: item.successor ?? item.requestedBy };
  const { id, name, names, audiences } = earlier;
  return { kind: 'step', step: { id, name, names }, audiences };
}
