import { expect, it } from 'vitest';
import { meterCeremonies } from '../../scripts/bench/rig/ceremonies.ts';
import { costsOf } from '../../scripts/bench/rig/prices.ts';
import { sum } from '../../scripts/bench/rig/sampling.ts';
import { targets } from '../../scripts/bench/targets.ts';

/** In place of the measured ones, which depend on how busy this machine is. An idle one takes under half. */
const lambdaGbSeconds = 20;

it('keeps the contract ceremony within its budgets of transitions and money', {
  timeout: 180_000,
}, async () => {
  const [, { quantities, statesEntered }] = await meterCeremonies(2);

  expect(Object.values(statesEntered)).toEqual([12, 7]);
  expect(quantities.stateTransitions).toBeLessThanOrEqual(targets.ceremonyTransitions);
  // A warm function has its provider's secret already.
  const { secretReads, ...counted } = quantities;
  expect(Object.keys(counted).filter((name) => !(counted[name] > 0))).toEqual([]);
  const usd = sum(Object.values(costsOf({ ...counted, secretReads, lambdaGbSeconds })));
  expect(usd).toBeLessThanOrEqual(targets.ceremonyUsd);
});
