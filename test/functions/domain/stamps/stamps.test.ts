import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isAllowed } from '../../../../functions/domain/basics/refusal.ts';
import { withRun } from '../../../../functions/domain/items/item.ts';
import {
  affix,
  giveUp,
  recordRefusal,
  recordSerial,
  sweepStamp,
  writeOffUsedSerial,
} from '../../../../functions/domain/stamps/affixing.ts';
import { emptyLedger, postMovement, postTopUp } from '../../../../functions/domain/stamps/ledger.ts';
import { confirmStamp, prepareStamp } from '../../../../functions/domain/stamps/ordering.ts';
import { reportedStamp, stampsTable } from '../../../../functions/domain/stamps/report.ts';
import { settleStamp } from '../../../../functions/domain/stamps/settlement.ts';
import {
  afterFiling,
  as,
  noPolicy,
  pdf,
  person,
  refusalOf,
  step,
  subject,
  underReview,
} from '../builders.ts';

const finance = person('dewi', 'finance', { permissions: ['meterai.affix', 'meterai.manage'] });
const toppedUp = postTopUp(emptyLedger, { units: 1, reference: 'INV-1' }, finance, afterFiling).ledger;
const conditions = { pdf, ledger: toppedUp, policy: noPolicy };
const request = {
  expectedRevision: 2,
  documentSha256: subject.sha256,
  placement: { page: 1, x: 0, y: 0, width: 60, height: 60 },
};
const issued = { serial: 'SERIAL', image: 'qr.png', documentDate: '2026-06-02' };
const withUnused = {
  ...emptyLedger,
  balance: { ...emptyLedger.balance, unused: 1 },
  unusedSerials: [issued],
};

const atTheStamp = async (fields = {}) =>
  withRun(await underReview([step('sign', 'manager'), step('meterai', 'finance')], { fields }), {
    stepsDone: 1,
  });
const item = await atTheStamp();
const prepared = prepareStamp(as(finance, item), 'stamp', request, conditions);

describe('preparing a stamp', () => {
  it("declares an agreement under the item's id, on the day that it was filed in Jakarta", () => {
    expect(prepared.declaration).toEqual({
      documentType: '3',
      documentNumber: 'item',
      documentDate: '2026-06-02',
    });
  });

  it('names a field of the item that it cannot read, instead of declaring a default', async () => {
    const ambiguous = await atTheStamp({ documentDate: '03/04/2026', documentType: 2 });
    const prepare = (rest) =>
      prepareStamp(as(finance, ambiguous), 'stamp', { ...request, ...rest }, conditions);
    expect(refusalOf(() => prepare({}))?.extras.errors).toMatchObject([{ field: 'documentDate' }]);
    expect(prepare({ documentDate: '2026-04-03' }).declaration.documentType).toBe('2');
  });

  it.each([
    ['an unsigned document', { pdf: { ...pdf, validSignatures: 0 } }, 'signature_required'],
    ['a stamped document', { pdf: { ...pdf, stampSerial: 'OLD' } }, 'already_stamped'],
    ['no quota', { ledger: emptyLedger }, 'quota_exhausted'],
  ])('is refused, as is confirming, for %s', (_, changed, code) => {
    expect(
      refusalOf(() => prepareStamp(as(finance, item), 'stamp', request, { ...conditions, ...changed }))?.code,
    ).toBe(code);
    expect(
      refusalOf(() => confirmStamp(as(finance, item), prepared, { ...conditions, ...changed }))?.code,
    ).toBe(code);
  });

  it.each([
    ['2026-08-31', undefined],
    ['2026-09-01', 'invalid_request'],
    ['2099-01-01', 'invalid_request'],
    ['1998-05-21', undefined],
    ['0026-06-02', 'invalid_request'],
  ])('for a document of %s gets the refusal %s, wherever the date is from', async (documentDate, code) => {
    const refusalFor = (on, given) =>
      refusalOf(() => prepareStamp(as(finance, on), 'stamp', given, conditions));
    expect(refusalFor(item, { ...request, documentDate })?.code).toBe(code);
    expect(refusalFor(await atTheStamp({ documentDate }), request)?.code).toBe(code);
  });

  it('needs a box that can be scanned, as does a step that presets one', async () => {
    const square = (side) => ({ placement: { ...request.placement, width: side, height: side } });
    const prepare = (side) =>
      prepareStamp(as(finance, item), 'stamp', { ...request, ...square(side) }, conditions);
    expect([39, 40].map((side) => refusalOf(() => prepare(side))?.code)).toEqual([
      'placement_invalid',
      undefined,
    ]);
    const steps = [step('sign', 'manager'), step('meterai', 'finance', square(9))];
    await expect(underReview(steps)).rejects.toThrow('at least 40 points');
  });

  it("takes the step's box unless it is given one, and needs one of the two", () => {
    const preset = { ...request.placement, x: 100 };
    const steps = item.run.steps.map((one) => (one.kind === 'meterai' ? { ...one, placement: preset } : one));
    const prepare = (on, placement) =>
      prepareStamp(as(finance, on), 'stamp', { ...request, placement }, conditions);
    expect(prepare(withRun(item, { steps }), undefined).request.placement).toEqual(preset);
    expect(prepare(withRun(item, { steps }), request.placement).request.placement).toEqual(request.placement);
    expect(refusalOf(() => prepare(item, undefined))?.extras.errors).toMatchObject([{ field: 'placement' }]);
  });

  it('is confirmed by the same person only', () => {
    const colleague = person('eko', 'finance', { permissions: ['meterai.affix'] });
    expect(refusalOf(() => confirmStamp(as(colleague, item), prepared, conditions))?.code).toBe(
      'stamp_not_prepared',
    );
  });
});

describe("the balance's row", () => {
  it('names 500 open stamps at most', () => {
    const ledger = { ...toppedUp, openStampIds: Array(500).fill('other') };
    expect(refusalOf(() => confirmStamp(as(finance, item), prepared, { pdf, ledger }))?.code).toBe(
      'limit_exceeded',
    );
  });

  it('takes 200 serials at most to be set aside', () => {
    const confirmed = confirmStamp(as(finance, item), prepared, { pdf, ledger: withUnused });
    const { stamp, change } = giveUp(confirmed.stamp, confirmed.change.item, 'Failed.', afterFiling);
    const ledger = { ...emptyLedger, unusedSerials: Array(200).fill(issued) };
    const settlement = { stampId: 'stamp', outcome: 'set_aside', reason: 'Checked.' };
    expect(refusalOf(() => settleStamp(as(finance, change.item), stamp, settlement, ledger))?.code).toBe(
      'limit_exceeded',
    );
  });
});

describe('a serial that is reused', () => {
  const serialOf = (serial, documentDate?) => ({ serial, image: 'qr.png', documentDate });
  const confirmWith = (...unusedSerials) =>
    confirmStamp(as(finance, item), prepared, { pdf, ledger: { ...withUnused, unusedSerials } }).stamp;
  function reported(stamp) {
    const stamps = [reportedStamp(stamp, item, afterFiling)];
    const [headings, row] = stampsTable([{ project: { id: 'p', name: 'P' }, stamps }], { timeZone: 'UTC' });
    return ['Serial', 'Document date', 'Other date at the provider'].map(
      (name) => row[headings.indexOf(name)],
    );
  }

  it('keeps the date that it was bought for', () => {
    const { stamp } = recordSerial({ ...prepared, state: 'asking' }, item, { serial: 'A', image: 'qr.png' });
    expect(stamp.issued.documentDate).toBe('2026-06-02');
    expect(reported(stamp)).toEqual(['A', '2026-06-02', undefined]);
  });

  it('is one of the same date if there is one, and is otherwise reported with its own', () => {
    const [older, same] = [serialOf('A', '2026-01-05'), serialOf('B', '2026-06-02')];
    expect([confirmWith(older, same), confirmWith(older), confirmWith(serialOf('C'))].map(reported)).toEqual([
      ['B', '2026-06-02', undefined],
      ['A', '2026-06-02', '2026-01-05'],
      ['C', '2026-06-02', 'unknown'],
    ]);
  });
});

describe('a confirmed stamp, whatever happens to it in whatever order', () => {
  const moveOn =
    (from, to) =>
    ({ stamp }) => ({ stamp: stamp.state === from ? { ...stamp, state: to } : stamp });
  const settle = (outcome) => (world) => {
    const attempt = () =>
      settleStamp(
        as(finance, world.item),
        world.stamp,
        { stampId: 'stamp', outcome, reason: 'Checked.' },
        world.ledger,
      );
    return isAllowed(attempt) ? attempt() : world;
  };
  const answer = (record) => (world) =>
    world.asks > world.answers ? { ...record(world), isAnswer: true } : world;
  const happenings = {
    ask: moveOn('reserved', 'asking'),
    serial: answer((world) => recordSerial(world.stamp, world.item, issued)),
    refusal: answer((world) => recordRefusal(world.stamp, world.item, 'No.', afterFiling)),
    redeclared: ({ stamp }) => ({
      stamp: stamp.state === 'reusing' ? { ...stamp, state: 'issued', needsRedeclaring: undefined } : stamp,
    }),
    foundUsed: (world) => writeOffUsedSerial(world.stamp, world.item, afterFiling),
    stamped: moveOn('issued', 'verified'),
    affix: (world) =>
      world.stamp.state === 'verified' ? affix(world.stamp, world.item, subject, afterFiling) : world,
    giveUp: (world) => giveUp(world.stamp, world.item, 'Failed.', afterFiling),
    sweep: (world) => sweepStamp(world.stamp, world.item, afterFiling),
    ...Object.fromEntries(
      ['release', 'write_off', 'retry', 'set_aside'].map((outcome) => [outcome, settle(outcome)]),
    ),
  };
  const accountOf = {
    affixed: 'spent',
    unknown: 'unknown',
    released: 'available',
    set_aside: 'unused',
    written_off: 'writtenOff',
  };

  it.each([
    ['one serial at most', toppedUp, 1, [...Object.keys(accountOf), 'stalled']],
    ['none if one was set aside', withUnused, 0, ['affixed', 'stalled', 'set_aside', 'written_off']],
  ])(
    'asks for %s, keeps its unit where its state says, and never stops silently',
    (_, ledger, mostAsks, endings) => {
      const reached = new Set();
      fc.assert(
        fc.property(
          fc.array(fc.constantFrom(...Object.keys(happenings)), { maxLength: 30, size: 'max' }),
          (names) => {
            let world = { stamp: prepared, item, ledger, asks: 0, answers: 0 };
            for (const happen of [
              () => confirmStamp(as(finance, item), prepared, { pdf, ledger }),
              ...names.map((name) => happenings[name]),
            ]) {
              const { stamp, change, movement, isAnswer } = happen(world);
              world = {
                stamp,
                item: change?.item ?? world.item,
                ledger: movement
                  ? postMovement(world.ledger, stamp, movement, finance, afterFiling).ledger
                  : world.ledger,
                asks: world.asks + Number(stamp.state === 'asking' && world.stamp.state !== 'asking'),
                answers: world.answers + Number(isAnswer ?? false),
              };
              reached.add(stamp.state);
              const account = accountOf[stamp.state] ?? 'reserved';
              expect(world.asks).toBeLessThanOrEqual(mostAsks);
              expect(world.ledger.unusedSerials).toEqual(account === 'unused' ? [issued] : []);
              expect(world.ledger.openStampIds).toEqual(
                ['reserved', 'unknown'].includes(account) ? ['stamp'] : [],
              );
              expect(world.ledger.balance).toEqual({ ...emptyLedger.balance, [account]: 1 });
              expect(world.item.run.visit?.stampId !== undefined).toBe(
                account === 'reserved' || account === 'unknown',
              );
              if (stamp.issued) expect(account).not.toBe('available');
              if (stamp.state === 'unknown' || stamp.state === 'stalled')
                expect(world.item.blocked).toBeDefined();
            }
          },
        ),
        { seed: 20_261_225, numRuns: 600 },
      );
      expect([...reached]).toEqual(expect.arrayContaining(endings));
    },
  );
});
