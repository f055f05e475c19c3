import { describe, expect, it } from 'vitest';
import { decide } from '../../../../functions/domain/approval/decide.ts';
import { recover } from '../../../../functions/domain/approval/generations.ts';
import { afterFiling, applied, as, person, review as reviewWith, step, underReview } from '../builders.ts';

const [manager, director, ceo] = [
  person('budi', 'manager'),
  person('takahashi', 'director'),
  person('sato', 'ceo'),
];
const review = (item, ...people) => reviewWith(item, people);

describe('opening a step', () => {
  it('tells its holders and not their superiors, and does nothing the second time', async () => {
    const item = await underReview([step('approve', 'manager')]);
    const opening = review(item, manager, director);
    expect(opening).toMatchObject({ action: 'step.open', awaited: ['budi'] });
    expect(review(await applied(item, opening), manager, director)).toBeUndefined();
  });

  it('climbs past an empty position when separation of duties leaves nobody', async () => {
    const item = await underReview([step('approve', 'manager')], { by: manager });
    expect(review(item, manager, director, ceo)?.awaited).toEqual(['takahashi']);
    expect(review(item, manager, ceo)?.awaited).toEqual(['sato']);
    expect(review(item, manager)?.item.blocked?.code).toBe('separation_of_duties');
  });

  it('climbs when the only holder approved an earlier step', async () => {
    const item = await underReview([step('approve', 'manager'), step('approve', 'manager')]);
    const second = await applied(
      item,
      decide(as(manager, item), { decision: 'approve', expectedRevision: item.revision }),
    );
    expect(review(second, manager, director)?.awaited).toEqual(['takahashi']);
  });

  it('blocks, and does not climb, when the position is merely short of people', async () => {
    const item = await underReview([step('approve', 'manager', { minApprovals: 2 })]);
    expect(review(item, manager, director)?.item.blocked?.code).toBe('no_approvers');
  });

  it('lets a requester sign, never raises a signature, and counts no leaver', async () => {
    const item = await underReview([step('sign', 'manager')], { by: manager });
    expect(review(item, manager)?.awaited).toEqual(['budi']);
    expect(review(item, { ...manager, active: false }, director)?.item.blocked?.code).toBe('no_signers');
  });

  it('that keeps failing blocks the item, until it works', async () => {
    const item = await underReview([step('approve', 'manager')]);
    expect(recover(item, 2, afterFiling).item.blocked).toBeUndefined();
    const stalled = await applied(item, recover(item, 3, afterFiling));
    expect(stalled).toMatchObject({ blocked: { code: 'engine_stalled' }, generation: { number: 2 } });
    expect(review(stalled, manager)?.item.blocked).toBeUndefined();
  });
});
