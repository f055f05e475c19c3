import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { stampLimits } from '../../../contract/limits.ts';
import type { Placement } from '../../../contract/placement.ts';

/** Why a stamp's code could not be scanned from this box. */
export function faultOfStampBox(box: Pick<Placement, 'width' | 'height'> | undefined): Fault | undefined {
  if (!box || Math.abs(box.width - box.height) > 1) {
    return fieldFault('box_not_square');
  }
  if (Math.min(box.width, box.height) < stampLimits.smallestPoints) {
    return fieldFault('box_too_small', { min: stampLimits.smallestPoints });
  }
  return undefined;
}
