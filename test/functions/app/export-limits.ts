import { onTestFinished } from 'vitest';
import { exportLimits } from '../../../functions/contract/limits.ts';

/** For one test, so that a few items reach a limit. */
export function lowerLimits(lower) {
  const usual = { ...exportLimits };
  Object.assign(exportLimits, lower);
  onTestFinished(() => {
    Object.assign(exportLimits, usual);
  });
}
