import { describe, expect, it } from 'vitest';
import { Form } from '../../../../../functions/domain/policy/form.ts';
import { findingsOf, policyOf, stagesOf, tryOn } from '../../policy/trying.ts';

const fields = [
  { id: 'price', type: 'amount' },
  { id: 'hours', type: 'number' },
];

function read(typed, currency, id = 'price') {
  const queues = [{ id: 'q', fields, search: { amount: 'total' } }];
  const { value, fault } = new Form({ queue: 'q', fields: { [id]: typed } }, { queues, currency }).number(id);
  return fault?.message ?? value.toFixed();
}

describe('a sum of money', () => {
  it.each([
    ...[
      '600.0000',
      '600,0000',
      '６００．００００',
      '6.00000',
      '1500.0000',
      '-600.0000',
      '600. 0000',
      '1.500,0000',
    ],
    ...['600.00', '600.5', 'Rp 600.00', '12.50', 12.5, -600.25],
  ])('%j is doubtful in rupiah', (typed) => {
    expect(read(typed, 'IDR')).toContain('may have a slip in its thousands');
  });

  it.each([
    ['¥50,000.5', 'JPY'],
    [50_000.5, 'JPY'],
    ['0.5', 'JPY'],
    [1500.125, 'IDR'],
    [1.125, 'USD'],
  ])('%j has a fraction that %s lacks', (typed, currency) => {
    expect(read(typed, currency)).toContain(`has a fraction that ${currency} does not have`);
  });

  it.each([
    ['Rp 1.500.000,00', 'IDR', '1500000'],
    ['Rp5.000.000,01', 'IDR', '5000000.01'],
    ['Rp 500,00', 'IDR', '500'],
    ['Rp 600.000', 'IDR', '600000'],
    ['Rp. 600,-', 'IDR', '600'],
    ['600000.00', 'IDR', '600000'],
    ['0.00', 'IDR', '0'],
    ['1,5 juta', 'IDR', '1500000'],
    ['1.2345 juta', 'IDR', '1234500'],
    ['0.5 rb', 'IDR', '500'],
    [1_650_000.55, 'IDR', '1650000.55'],
    [600, 'IDR', '600'],
    ['10,500.00', 'JPY', '10500'],
    ['3.5万円', 'JPY', '35000'],
    ['12.5000', 'USD', '12.5'],
    [1.125, 'KWD', '1.125'],
  ])('%j in %s is %s', (typed, currency, number) => {
    expect(read(typed, currency)).toBe(number);
  });

  it('is also a field that is not declared, if search reads it or it names a currency', () => {
    for (const id of ['amount', 'total']) expect(read('600.0000', 'JPY', id)).toContain('slip');
    expect(read('¥7.5', 'JPY', 'other')).toContain('fraction');
    expect(read('600.0000', 'IDR', 'other')).toContain('slip');
    expect([read('7.5', 'JPY', 'other'), read(7.5, 'IDR', 'other')]).toEqual(['7.5', '7.5']);
  });

  it('is not a count, which keeps its fraction', () => {
    for (const currency of ['JPY', 'IDR'])
      expect(['7.5', '1.1250', 0.125].map((typed) => read(typed, currency, 'hours'))).toEqual([
        '7.5',
        '1.125',
        '0.125',
      ]);
  });
});

describe('in a rupiah project', () => {
  const stage = (id, when?) => ({ id, when, approvers: { roles: ['approver'] } });
  const open = (rest) => policyOf({ currency: 'IDR', queues: [{ id: 'q', fields }], ...rest });

  it('neither a slip nor a minus sign skips a stage', async () => {
    const stages = [stage('all'), stage('large', [{ field: 'price', gt: 5_000_000 }])];
    const policy = await open({ routes: [{ id: 'r', stages }] });
    expect(
      ['600.0000', '-6.000.000', '-4.000.000'].map((price) => stagesOf(tryOn(policy, { price }))),
    ).toEqual(['route_undetermined', ['all', 'large'], ['all']]);
  });

  it('a large credit note takes a second approver, and has the same limit as an invoice', async () => {
    const limit = { id: 'limit', kind: 'threshold', field: 'price', secondApproverAbove: 1000, max: 9000 };
    const policy = await open({ rules: [limit] });
    const outcomeOf = (price) => {
      const trial = tryOn(policy, { price });
      return [findingsOf(trial).limit, trial.route.requiredApprovals];
    };
    expect([-1000, -1001, -9001].map(outcomeOf)).toEqual([
      [undefined, 1],
      ['warn', 2],
      ['fail', 2],
    ]);
    expect(tryOn(policy, { price: -1001 }).checks[0].message).toContain('-1001, in size above 1000');
  });

  it('a negative receipt owes stamp duty by its size', async () => {
    const policy = await open({
      rules: [{ id: 'duty', kind: 'stampDuty', document: 'receipt', amountField: 'price' }],
    });
    expect(findingsOf(tryOn(policy, { price: -6_000_000 }))).toEqual({ duty: 'fail' });
  });
});
