import { stampLimits } from '../../contract/limits.ts';
import type { Placement } from '../../contract/placement.ts';

/** Why a stamp's code could not be scanned from this box. */
export function faultOfStampBox(box: Pick<Placement, 'width' | 'height'> | undefined): string | undefined {
  if (!box || Math.abs(box.width - box.height) > 1) {
    return "A stamp's code is square, so give it a square box";
  }
  if (Math.min(box.width, box.height) < stampLimits.smallestPoints) {
    return `A stamp's code must be large enough to scan, so give it at least ${stampLimits.smallestPoints} points each way`;
  }
  return undefined;
}
