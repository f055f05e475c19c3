import { describe, expect, it } from 'vitest';
import { compileSteps } from '../../../../functions/domain/policy/workflows/steps.ts';
import { refusalOf, step } from '../builders.ts';

const sign = step('sign', 'manager');
const stamp = step('meterai', 'finance');
const outside = { kind: 'sign_external', name: 'Client', contactSlot: 'client' };
const someone = [{ kind: 'person', id: 'budi' }];

describe("a definition's steps", () => {
  it('mean the same in snake_case and in camelCase', () => {
    const snake = [
      { kind: 'sign', name: 'sign', approver_position_ids: ['manager'], sign_kind: 'global' },
      { kind: 'sign_external', name: 'Client', contact_slot: 'client' },
    ];
    expect(compileSteps(snake)).toEqual(compileSteps([{ ...sign, signKind: 'global' }, outside]));
  });

  it('may stamp after any kind of signature, and name a position only once', () => {
    const twice = { ...stamp, audiences: [{ kind: 'position', id: 'finance' }] };
    expect(compileSteps([outside, twice])[1]).toMatchObject({ id: 'step-2', audiences: [{ id: 'finance' }] });
  });

  it.each([
    ['a stamp with no signature before it', [stamp, sign], 'steps[0].kind'],
    ['a stamp after approvals alone', [step('approve', 'manager'), stamp], 'steps[1].kind'],
    ['two stamps', [sign, stamp, stamp], 'steps[2].kind'],
    ['a signature with no position', [{ ...sign, approverPositionIds: [] }], 'steps[0].approverPositionIds'],
    ['a stamp with no position', [sign, { kind: 'meterai', name: 'Stamp' }], 'steps[1].approverPositionIds'],
    ['a signature by a named person', [{ ...sign, audiences: someone }], 'steps[0].audiences'],
    ['an outside signer with no slot', [{ ...outside, contactSlot: undefined }], 'steps[0].contactSlot'],
    [
      'an outside signer with a position',
      [{ ...outside, approverPositionIds: ['manager'] }],
      'steps[0].approverPositionIds',
    ],
    ['one slot twice', [outside, outside], 'steps[1].contactSlot'],
    ['one id twice', [{ ...sign, id: 'step-2' }, sign], 'steps[1].id'],
    ['both spellings', [{ ...outside, contact_slot: 'other' }], 'steps[0].contact_slot'],
    ['a count of signatures', [{ ...sign, minApprovals: 2 }], 'steps[0].minApprovals'],
    [
      'more approvals than people',
      [{ kind: 'approve', name: 'a', audiences: someone, minApprovals: 2 }],
      'steps[0].minApprovals',
    ],
  ])('are refused with %s', (_, steps, field) => {
    expect(refusalOf(() => compileSteps(steps))?.extras.errors).toMatchObject([{ field }]);
  });
});
