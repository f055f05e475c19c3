import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inFullWidth, policyOf, stagesOf, tryOn } from './trying.ts';

const stage = (id, when?) => ({ id, when, approvers: { roles: [id] } });
const options = [{ id: 'trip', label: { ja: '出張' } }, 'meal'];

function conditional(when, type?) {
  const fields = type && [{ id: 'x', type, options: type === 'select' ? options : undefined }];
  return policyOf({
    queues: [{ id: 'q', fields }],
    routes: [{ id: 'r', stages: [stage('all'), stage('some', when)] }],
  });
}

const outcomes = { taken: ['all', 'some'], skipped: ['all'], refused: 'route_undetermined' };

describe('a condition', () => {
  it.each([
    [
      { gte: 100 },
      undefined,
      { taken: [100, '１００円'], skipped: ['99.99'], refused: [undefined, ' ', '1.000', '$500'] },
    ],
    [{ gt: '1万' }, 'number', { taken: ['10000.0000000000000001'], skipped: [10_000, -20_000] }],
    [
      { gt: '1万' },
      'amount',
      { taken: [10_001, '▲10,001'], skipped: [10_000, -10_000], refused: [10_000.5] },
    ],
    [{ gt: 99.5 }, 'amount', { taken: [100], skipped: [99] }],
    [{ lt: 100 }, 'amount', { taken: [99, -99], skipped: [100, -100] }],
    [{ gte: 100 }, undefined, { taken: [-100], skipped: [-99] }],
    [{ lt: 0 }, 'amount', { taken: [-1], skipped: [0, 1] }],
    [{ eq: 100 }, 'amount', { taken: [100], skipped: [-100] }],
    [{ lte: 5 }, undefined, { taken: [5], skipped: [6] }],
    [{ gte: 1, lt: 5 }, undefined, { taken: [1, 4], skipped: [0, 5] }],
    [{ eq: 1000 }, undefined, { taken: ['1,000'], skipped: [1], refused: [undefined, 'many'] }],
    [{ eq: '1,000' }, 'number', { taken: [1000], skipped: [1] }],
    [
      { eq: 'Sales' },
      undefined,
      { taken: [' ＳＡＬＥＳ'], skipped: ['sale', undefined], refused: [['sales']] },
    ],
    [{ ne: 'sales' }, undefined, { taken: ['legal', undefined], skipped: ['Sales'] }],
    [{ in: ['a', 12] }, 'text', { taken: ['A', '12'], skipped: ['012', undefined] }],
    [{ eq: 'trip' }, 'select', { taken: ['出張', 'Trip'], skipped: ['meal'], refused: ['travel'] }],
    [{ in: ['出張'] }, 'select', { taken: ['出張', 'trip'], skipped: ['meal'] }],
    [
      { eq: true },
      undefined,
      { taken: [true, 'Ya', 'はい'], skipped: ['tidak', undefined], refused: ['maybe'] },
    ],
    [{ eq: 'no' }, 'boolean', { taken: [false, undefined], skipped: [true] }],
    [
      { gte: '2027-04-01' },
      undefined,
      { taken: ['2027/4/1'], skipped: ['31/3/2027'], refused: ['03/04/2027', ''] },
    ],
    [{ lt: '2027/4/1' }, 'date', { taken: ['2027-03-31'], skipped: ['2027-04-01'] }],
    [{ eq: '2027/4/1' }, undefined, { taken: ['2027-04-01'], skipped: ['2027-04-02', undefined] }],
    [{ eq: '1 April 2027' }, 'date', { taken: ['2027-04-01'], skipped: ['2027-04-02'] }],
    [{ eq: '03/04/2027' }, 'date', { refused: ['2027-04-03'] }],
    [{ eq: '2027-04-01' }, 'text', { taken: ['2027-04-01'], skipped: ['draft'] }],
    [{ present: true }, undefined, { taken: [0], skipped: [' ', undefined] }],
    [{ present: false }, undefined, { taken: [null], skipped: ['x'] }],
  ])('%j on a field of type %s', async (tests, type, values) => {
    const policy = await conditional([{ field: 'x', ...tests }], type);
    for (const [outcome, typed] of Object.entries(values)) {
      for (const x of typed) expect([x, stagesOf(tryOn(policy, { x }))]).toEqual([x, outcomes[outcome]]);
    }
  });

  it('gives the reason for a skip, and the field for a refusal', async () => {
    const policy = await conditional([{ field: 'x', gte: 500 }]);
    expect(tryOn(policy, { x: '８０円' }).route.skipped[0].reason).toBe('x gte 500 not met (value: 80)');
    expect(tryOn(policy, {}).refusal.errors).toEqual([
      { field: 'source.fields.x', code: 'required', params: {}, message: 'It is missing' },
    ]);
  });

  it('needs no unreadable value where another condition settles the answer', async () => {
    const policy = await conditional([
      { field: 'x', gte: 500 },
      { field: 'kind', eq: 'goods' },
    ]);
    expect(stagesOf(tryOn(policy, { kind: 'leave' }))).toEqual(outcomes.skipped);
    expect(stagesOf(tryOn(policy, { kind: 'goods' }))).toEqual(outcomes.refused);
  });

  it('never skips a stage that the amount calls for, however it is grouped', async () => {
    const policy = await conditional([{ field: 'x', gte: 100_000 }]);
    const marks = fc.array(fc.constantFrom('', ',', '.', ' '), { minLength: 3, maxLength: 3 });
    const property = fc.property(fc.integer({ min: 100_000, max: 2e9 }), marks, (amount, separators) => {
      const [first, ...groups] = amount.toLocaleString('en').split(',');
      const x = inFullWidth(first + groups.map((group, index) => separators[index] + group).join(''));
      expect(stagesOf(tryOn(policy, { x }))).not.toEqual(outcomes.skipped);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('the route', () => {
  const routes = [
    { id: 'large', queues: ['a'], when: [{ field: 'x', gt: 9 }], stages: [stage('large')] },
    { id: 'leave', types: ['leave'], stages: [stage('leave', [{ field: 'x', present: true }])] },
    { id: 'rest', queues: ['a'], stages: [{ ...stage('rest'), minApprovals: 2 }, stage('last')] },
  ];

  it.each([
    ['a', 'leave', 10, ['large']],
    ['a', 'leave', 9, ['leave']],
    ['a', 'case', 9, ['rest', 'last']],
    ['a', 'case', 'ten', 'route_undetermined'],
    ['b', 'case', 'ten', ['policy_approval']],
    ['b', 'leave', undefined, ['policy_approval']],
  ])('in %s for a %s of %s is %j', async (queue, type, x, stages) => {
    expect(stagesOf(tryOn(await policyOf({ routes }), { x }, { queue, type }))).toEqual(stages);
  });

  it("needs the sum of its stages' approvals", async () => {
    expect(tryOn(await policyOf({ routes }), { x: 1 }, { queue: 'a' }).route.requiredApprovals).toBe(3);
  });
});
