import { expect, it } from 'vitest';
import { markDone } from '../../../../functions/domain/intake/filing.ts';
import { completeStep } from '../../../../functions/domain/items/progress.ts';
import { requireMayStamp } from '../../../../functions/domain/stamps/ordering.ts';
import { as, now, person, refusalOf, requester, step, underReview } from '../builders.ts';

it.each([
  ['suspected_fraud', 'fraud_flag_uncleared'],
  ['phishing', undefined],
])('with the flag %s, stamping and marking done get %s', async (flag, code) => {
  const signing = {
    ...(await underReview([step('sign', 'manager'), step('meterai', 'finance')])),
    flags: [flag],
  };
  const stamper = person('dewi', 'finance', { permissions: ['meterai.affix'] });
  expect(refusalOf(() => requireMayStamp(as(stamper, completeStep(signing, now).item)))?.code).toBe(code);
  expect(refusalOf(() => markDone(as(requester, { ...signing, status: 'approved' })))?.code).toBe(code);
});
