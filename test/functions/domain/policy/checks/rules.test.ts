import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkItem } from '../../../../../functions/domain/policy/checks/check-item.ts';
import { uniqueValuesOf } from '../../../../../functions/domain/policy/checks/field-rules.ts';
import { inFullWidth, NOW, policyOf, tryOn } from '../trying.ts';

/** Gives what one rule says of an item's fields. */
async function ruled(rule, rest = {}) {
  const policy = await policyOf({ rules: [{ id: 'rule', ...rule }], ...rest });
  const check = (fields, item?) =>
    tryOn(policy, fields, item).checks.find(({ policyId }) => policyId === 'rule');
  return Object.assign(check, { policy });
}

const bare = { type: 'request', title: '', fields: {}, attachments: 0, isStamped: false };
const facts = { now: NOW, willStamp: false };

describe('required', () => {
  it('names the fields that are absent or blank, and takes 0 and false as values', async () => {
    const missing = ['absent', 'null', 'spaces', 'list', 'constructor'];
    const check = await ruled({ kind: 'required', fields: ['zero', 'no', ...missing] });
    const given = { zero: 0, no: false, null: null, spaces: ' \u3000\u200B\n', list: [] };
    expect(check(given)).toMatchObject({ result: 'fail', blocking: true, evidence: { missing } });
    expect(check({ ...given, ...Object.fromEntries(missing.map((id) => [id, 'x'])) }).result).toBe('pass');
  });
});

describe.each(['threshold', 'amount'])('%s', (kind) => {
  const rule = { kind, field: 'cost', min: 1, warnAbove: 200, secondApproverAbove: '1,000', max: '1万円' };

  it.each([
    ['0.99', 'fail', 'min', '1', undefined],
    ['1', 'pass', undefined, undefined, undefined],
    ['200', 'pass', undefined, undefined, undefined],
    ['200.01', 'warn', 'warnAbove', '200', undefined],
    ['1000', 'warn', 'warnAbove', '200', undefined],
    ['1001', 'warn', 'secondApproverAbove', '1000', true],
    ['10000', 'warn', 'secondApproverAbove', '1000', true],
    ['10000.0000000000000001', 'fail', 'max', '10000', true],
  ])('at %s is a %s, past %s', async (value, result, crossed, threshold, needsSecondApprover) => {
    const check = (await ruled(rule))({ cost: value });
    expect([check.result, check.needsSecondApprover]).toEqual([result, needsSecondApprover]);
    expect(check.evidence).toEqual({ field: 'cost', value, crossed, threshold });
  });

  it('takes a second approver for a value that is empty or unreadable, and names the field', async () => {
    const check = await ruled(rule);
    expect(check({})).toMatchObject({ result: 'pass', needsSecondApprover: true });
    expect(check({ cost: '1.000' })).toMatchObject({
      result: 'fail',
      needsSecondApprover: true,
      message: expect.stringMatching(/^cost: "1.000" may mean 1 or 1000/),
      evidence: { field: 'cost' },
    });
  });
});

describe('date', () => {
  it.each([
    [{ notInPast: true }, '2026/12/25', '2026/12/24'],
    [{ minLeadDays: 3 }, '2026/12/28', '2026/12/27'],
    [{ minLeadDays: -30 }, '2026/11/25', '2026/11/24'],
    [{ maxLeadDays: 0 }, '2026/12/25', '2026/12/26'],
    [{ before: 'end' }, '2027年1月5日', '2027/1/6'],
  ])('with %j passes %s and fails %s', async (options, last, beyond) => {
    const check = await ruled({ kind: 'date', field: 'day', ...options });
    expect([last, beyond, ''].map((day) => check({ day, end: '5 Jan 2027' }).result)).toEqual([
      'pass',
      'fail',
      'pass',
    ]);
  });

  it("counts lead days in the policy's zone", async () => {
    const check = await ruled({ kind: 'date', field: 'day' }, { timezone: 'Asia/Jakarta' });
    expect(check({ day: '2026/12/25' }).evidence).toEqual({
      field: 'day',
      value: '2026-12-25',
      leadDays: 1,
      timezone: 'Asia/Jakarta',
    });
  });

  it.each(['day', 'end'])('fails, and names %s, where that is ambiguous', async (field) => {
    const check = await ruled({ kind: 'date', field: 'day', before: 'end' });
    expect(check({ day: '2026-01-01', end: '2027-01-01', [field]: '03/04/2026' })).toMatchObject({
      result: 'fail',
      message: expect.stringContaining(`${field}: "03/04/2026" may mean`),
    });
  });
});

describe('attachment', () => {
  it.each([undefined, 3])('with min %s counts documents, and not the draft', async (min) => {
    const [check, least] = [await ruled({ kind: 'attachment', min }), min ?? 1];
    expect(check({}, { documents: least }).result).toBe('pass');
    expect(check({}, { documents: least - 1, draft: 'Text' })).toMatchObject({
      result: 'fail',
      evidence: { count: least - 1, min: least },
    });
  });
});

describe('forbiddenPhrases', () => {
  const rule = {
    kind: 'forbiddenPhrases',
    phrases: ['Already settled', '精算済み', 'データ消去', 'PDF送付'],
  };

  it.each([
    ...['ALREADY SETTLED', 'ａｌｒｅａｄｙ　ｓｅｔｔｌｅｄ', 'already\r\n  settled', 'al\u00ADready settled'],
    ...['本件は精算済みです', '精算\n済み', 'ﾃﾞｰﾀ消去', 'ｐｄｆ 送付'],
  ])('finds %j', async (note) => {
    expect((await ruled(rule))({ note }).result).toBe('fail');
  });

  it.each([
    ['draft', ['draft']],
    ['fields', ['title', 'description', 'lines']],
    ['both', ['draft', 'title', 'description', 'lines']],
    [undefined, ['draft', 'title', 'description', 'lines']],
  ])('with the target %s looks in %j', async (target, places) => {
    const [check, text] = [await ruled({ ...rule, target }), '精算済み'];
    const checks = [
      ...['draft', 'title', 'description'].map((place) => check({}, { [place]: text })),
      check({ lines: [{ note: text }] }),
      check({ note: 'already unsettled' }),
    ];
    expect(checks.flatMap(({ evidence }) => evidence.in ?? [])).toEqual(places);
  });

  it('shows the phrase in its own words, with the version of the draft', async () => {
    const draft = `${'a'.repeat(50)} It is ALREADY settled. ${'z'.repeat(50)}`;
    expect((await ruled(rule))({}, { draft })).toMatchObject({
      draftVersion: 1,
      evidence: {
        phrase: 'Already settled',
        excerpt: `${'a'.repeat(23)} It is ALREADY settled. ${'z'.repeat(28)}`,
      },
    });
  });

  it('fails a draft that has no text to read', async () => {
    const [check] = checkItem({ ...bare, draft: { version: 2 } }, (await ruled(rule)).policy, facts);
    expect(check).toMatchObject({ result: 'fail', evidence: { field: 'draft' } });
  });

  it('finds a phrase in any case and width, within any text', async () => {
    const check = await ruled(rule);
    const letters = [...'already settled'].map((one) =>
      fc.constantFrom(one, one.toUpperCase(), inFullWidth(one)),
    );
    const around = fc.string({ unit: 'grapheme', maxLength: 50 });
    const property = fc.property(around, fc.tuple(...letters), around, (before, typed, after) => {
      const { evidence } = check({}, { draft: `${before} ${typed.join('')} ${after}` });
      expect(evidence.excerpt).toMatch(/already settled/i);
      expect(evidence.excerpt).not.toMatch(/\p{Surrogate}/u);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('pattern', () => {
  it('matches the whole of the tidied value', async () => {
    const check = await ruled({ kind: 'pattern', field: 'code', pattern: 'T\\d{3}|none' });
    const results = [' Ｔ１２３ ', 'none', '', 'T1234', 'xT123', ['T123']].map(
      (code) => check({ code }).result,
    );
    expect(results).toEqual(['pass', 'pass', 'pass', 'fail', 'fail', 'fail']);
    expect(check({ code: 'T1' }).evidence).toEqual({ field: 'code', value: 'T1', pattern: 'T\\d{3}|none' });
  });
});

describe('unique', () => {
  const rule = { kind: 'unique', fields: ['value'] };
  const typed = (type) => ({ queues: [{ id: 'q', fields: [{ id: 'value', type }] }] });

  it.each([
    ['text', 'INV-001', ' ｉｎｖ 001', true],
    ['text', 'INV-001', 'ＩＮＶー００１', true],
    ['text', 'ビール', 'ビル', false],
    ['text', 'INV-001', 'INV-01', false],
    ['amount', '1万円', 10_000, true],
    ['amount', 5, -5, false],
    ['number', 5, -5, false],
    ['date', '2026/1/5', '5 Januari 2026', true],
  ])('takes the %s values %j and %j as one: %s', async (type, one, other, isSame) => {
    const { policy } = await ruled(rule, typed(type));
    const valuesOf = (value) => uniqueValuesOf({ ...bare, queue: 'q', fields: { value } }, policy)[0].values;
    expect(valuesOf(one) === valuesOf(other)).toBe(isSame);
  });

  it('names the earlier item, passes an empty value and fails an unreadable one', async () => {
    const check = await ruled(rule, typed('amount'));
    const twin = { facts: { duplicates: { rule: 'itm_1' } } };
    expect(check({ value: 1 }, twin)).toMatchObject({ result: 'fail', evidence: { duplicateOf: 'itm_1' } });
    expect([1, '', '1.000'].map((value) => check({ value }).result)).toEqual(['pass', 'pass', 'fail']);
  });
});

describe('stampDuty', () => {
  const inRupiah = (options) => ruled({ kind: 'stampDuty', ...options }, { currency: 'IDR' });

  it.each([
    ['agreement', undefined, 10_000],
    ['statement', 1, 10_000],
    ['deed', 0, 10_000],
    ['receipt', 'Rp5.000.000', 0],
    ['receipt', 'Rp5.000.000,01', 10_000],
    ['debtSettlement', '5 juta', 0],
    ['debtSettlement', 5_000_001, 10_000],
    ['other', 9e9, 0],
  ])('on a %s of %s is %i rupiah', async (document, amount, dutyRupiah) => {
    const expected = { result: dutyRupiah ? 'fail' : 'pass', evidence: { document, dutyRupiah } };
    expect((await inRupiah({ document }))({ amount })).toMatchObject(expected);
    const byFields = await inRupiah({ documentField: 'kind', amountField: 'total' });
    expect(byFields({ kind: document.toUpperCase(), total: amount })).toMatchObject(expected);
  });

  it('is met by a stamp on the document, or by a step that will stamp it', async () => {
    const { policy } = await inRupiah({ document: 'deed' });
    expect(checkItem({ ...bare, isStamped: true }, policy, facts)[0].result).toBe('pass');
    expect(checkItem(bare, policy, { ...facts, willStamp: true })[0].result).toBe('pass');
  });

  it.each([
    [{}, 'kind'],
    [{ kind: 'letter' }, 'kind'],
    [{ kind: 'receipt' }, 'amount'],
    [{ kind: 'receipt', amount: '6.000' }, 'amount'],
    [{ kind: 'receipt', amount: 'USD 400' }, 'amount'],
  ])('fails %j, for its %s', async (fields, field) => {
    expect((await inRupiah({ documentField: 'kind' }))(fields)).toMatchObject({
      result: 'fail',
      evidence: { field },
    });
  });

  it('does not take yen for rupiah', async () => {
    expect((await ruled({ kind: 'stampDuty', document: 'receipt' }))({ amount: 1 }).message).toContain('IDR');
  });
});

describe('any rule', () => {
  const rule = { kind: 'threshold', field: 'n', max: 1 };

  it.each([
    [{}, 'fail', true],
    [{ severity: 'fail' }, 'fail', true],
    [{ severity: 'warn' }, 'warn', false],
    [{ blocking: false }, 'fail', false],
    [{ severity: 'warn', blocking: true }, 'warn', true],
  ])(
    'with %j gives %s at a breach, and always fails what is unreadable',
    async (options, result, blocking) => {
      const check = await ruled({ ...rule, ...options });
      expect(check({ n: 2 })).toMatchObject({ result, blocking });
      expect(check({ n: 'two' })).toMatchObject({ result: 'fail', blocking });
    },
  );

  it('applies only to its queues and types', async () => {
    const check = await ruled({ ...rule, queues: ['a'], types: ['leave'] });
    const applies = (queue, type) => check({}, { queue, type }) !== undefined;
    const places = [
      applies('a', 'leave'),
      applies('b', 'leave'),
      applies('a', 'case'),
      applies(undefined, 'leave'),
    ];
    expect(places).toEqual([true, false, false, false]);
  });

  it("carries its label, its override's outcome and the policy's digest", async () => {
    const check = await ruled({ ...rule, label: { ja: '件数' }, overrideOutcome: 'provisional' });
    const policyDigest = check.policy.digest;
    expect(check({})).toMatchObject({ label: { ja: '件数' }, overrideOutcome: 'provisional', policyDigest });
    expect((await ruled({ ...rule, label: 'Count' }))({}).label).toEqual({ en: 'Count' });
    expect(Object.keys((await ruled(rule))({}).label)).toEqual(['en', 'id', 'ja']);
  });
});
