import { describe, expect, it } from 'vitest';
import { codeOf } from '../../company.ts';
import { entered, openPayables, reason } from './payables.ts';

const checked = { reason, destinationChecked: true };
const timedOut = { reason: 'Timed out' };

async function sent() {
  const company = await openPayables();
  const handoff = await company.open();
  await handoff.report('send');
  return { ...company, handoff };
}

describe('sending', () => {
  it('is granted to one of many callers', async () => {
    const handoff = await (await openPayables()).open();
    const codes = await Promise.all(Array.from({ length: 5 }, () => codeOf(handoff.report('send'))));
    expect(codes.sort()).toEqual(['accepted', ...Array(4).fill('handoff_wrong_state')]);
  });

  it('gives its first answer again to the same Idempotency-Key', async () => {
    const { open, partner } = await openPayables();
    const call = {
      ...(await open()).path,
      body: { event: 'send', attempt: 1 },
      headers: { 'idempotency-key': 'a' },
    };
    expect(await partner.recordHandoffEvent(call)).toEqual(await partner.recordHandoffEvent(call));
  });

  it('and reporting are for keys with handoffs.report', async () => {
    const { open, manager, clerk, newKey } = await openPayables();
    const handoff = await open();
    const reader = await newKey({ scopes: ['items.read_all'] });
    const reports = { send: {}, confirm: { destinationId: 'B-1', values: entered }, fail: timedOut };
    for (const [event, rest] of Object.entries(reports)) {
      for (const by of [manager, reader])
        expect(await codeOf(handoff.report(event, rest, by))).toBe('not_authorised');
    }
    for (const by of [clerk, reader])
      expect(await codeOf(handoff.report('mark_unknown', timedOut, by))).not.toBe('accepted');
    expect(await codeOf(handoff.read(await newKey()))).toBe('not_authorised');
  });

  it('stops, like a retry, if the item has been flagged since', async () => {
    const { open, manager, alterItem } = await openPayables();
    const handoff = await open();
    await alterItem({ flags: ['suspected_fraud'] });
    expect(await codeOf(handoff.report('send'))).toBe('fraud_flag_uncleared');
    await handoff.report('fail', timedOut);
    expect(await codeOf(handoff.decide(manager, 'retry', { reason }))).toBe('fraud_flag_uncleared');
  });
});

describe('a failure', () => {
  it("is sent again only after a person's retry, as the next attempt", async () => {
    const { handoff, manager, operator, mailTo, reasonsTold } = await sent();
    expect(await handoff.report('fail', timedOut)).toMatchObject({ state: 'failed' });
    expect(await codeOf(handoff.report('send'))).toBe('handoff_wrong_state');
    expect((await mailTo(manager)).at(-1).text).toContain('could not be entered in erp');
    expect(await reasonsTold(operator)).toEqual(['handoff_needs_attention']);

    expect(await handoff.decide(manager, 'retry', { reason })).toMatchObject({ state: 'open', attempt: 2 });
    expect(await codeOf(handoff.report('send'))).toBe('handoff_wrong_state');
    expect(await codeOf(handoff.report('send', { attempt: 3 }))).toBe('invalid_request');
    expect(await handoff.report('send', { attempt: 2 })).toMatchObject({ state: 'sent' });
  });

  it('is reported by the key that sent, and no other', async () => {
    const { handoff, newKey } = await sent();
    const other = await newKey({ scopes: ['handoffs.report'] });
    expect(await codeOf(handoff.report('fail', timedOut, other))).toBe('not_authorised');
  });

  it('is tried twenty times at most', async () => {
    const { handoff, manager } = await sent();
    for (let attempt = 1; attempt <= 20; attempt += 1) {
      await handoff.report('fail', { attempt, ...timedOut });
      const code = await codeOf(handoff.decide(manager, 'retry', { reason }));
      expect(code).toBe(attempt < 20 ? 'accepted' : 'limit_exceeded');
    }
  });
});

describe('an unknown outcome', () => {
  it.each(['retry', 'withdraw'])(
    'allows %s only once a person has looked, and records that',
    async (event) => {
      const { handoff, manager, admin, item } = await sent();
      await handoff.report('mark_unknown', timedOut);
      expect(await codeOf(handoff.report('send'))).toBe('handoff_wrong_state');
      expect(await codeOf(handoff.decide(manager, event, { reason }))).toBe('handoff_outcome_unknown');
      await handoff.decide(manager, event, checked);
      expect((await admin.listHistory(item)).entries.at(-1)).toMatchObject({
        actor: { id: manager.id },
        events: [checked],
      });
    },
  );

  it('follows from a day of silence, and is told to whoever opened it', async () => {
    const { handoff, manager, passTime, settle, mailTo } = await sent();
    passTime(23);
    await settle();
    expect((await handoff.read()).state).toBe('sent');
    passTime(1);
    expect((await mailTo(manager)).at(-1).text).toContain('It is not known whether');
    expect(await handoff.read()).toMatchObject({
      state: 'outcome_unknown',
      attempts: [{ outcomeUnknown: { by: { kind: 'system' } } }],
    });
  });

  it("does not follow from an earlier attempt's timer, or after a report", async () => {
    const { handoff, manager, passTime, settle } = await sent();
    await handoff.report('fail', timedOut);
    await handoff.decide(manager, 'retry', { reason });
    passTime(12);
    await handoff.report('send', { attempt: 2 });
    passTime(13);
    await settle();
    expect((await handoff.read()).state).toBe('sent');
    await handoff.confirm({}, { attempt: 2 });
    passTime(13);
    await settle();
    expect((await handoff.read()).state).toBe('confirmed');
  });

  it('is confirmed by a person who finds the record', async () => {
    const { handoff, manager } = await sent();
    const outside = () =>
      handoff.decide(manager, 'confirm_outside', { destinationId: 'Ｂ－1', values: entered });
    expect(await codeOf(outside())).toBe('handoff_wrong_state');
    await handoff.report('mark_unknown', timedOut, manager);
    expect(await outside()).toMatchObject({
      state: 'confirmed',
      entry: { destinationId: 'B-1', by: { id: manager.id } },
    });
    expect((await handoff.confirm()).differences).toEqual([]);
  });
});

describe('a repeated or late report', () => {
  it('writes nothing', async () => {
    const { handoff, manager, stored, item } = await sent();
    const expectNothingFrom = async (...reports) => {
      const before = await stored(item);
      for (const report of reports) await report();
      expect(await stored(item)).toEqual(before);
    };
    const [fail, unknown] = ['fail', 'mark_unknown'].map(
      (event) =>
        (attempt = 1) =>
          handoff.report(event, { attempt, ...timedOut }),
    );
    await unknown();
    await expectNothingFrom(unknown);
    await fail();
    await expectNothingFrom(fail, unknown);
    await handoff.decide(manager, 'retry', { reason });
    await handoff.report('send', { attempt: 2 });
    await expectNothingFrom(fail, unknown);
    const confirm = () => handoff.confirm({}, { attempt: 2 });
    await confirm();
    await expectNothingFrom(
      confirm,
      () => fail(2),
      () => unknown(2),
    );
    await handoff.complete(manager);
    await expectNothingFrom(confirm, () => fail(2));
  });

  it('of a record stops the retry from being sent', async () => {
    const { handoff, manager } = await sent();
    await handoff.report('fail', timedOut);
    await handoff.decide(manager, 'retry', { reason });
    expect(await handoff.confirm()).toMatchObject({ state: 'confirmed', differences: [] });
    expect(await codeOf(handoff.report('send', { attempt: 2 }))).toBe('handoff_wrong_state');
  });

  it('of a record is a difference if the retry has gone, and so is its second record', async () => {
    const { handoff, manager } = await sent();
    await handoff.report('mark_unknown', timedOut);
    await handoff.decide(manager, 'retry', checked);
    await handoff.report('send', { attempt: 2 });
    await handoff.confirm();
    expect(await handoff.confirm({}, { attempt: 2, destinationId: 'B-2' })).toMatchObject({
      entry: { destinationId: 'B-1' },
      differences: [
        { kind: 'unreported_attempt', attempt: 2 },
        { kind: 'extra_entry', destinationId: 'B-2' },
      ],
    });
  });

  it('of a second record leaves a settlement standing, and calls a person', async () => {
    const { handoff, manager, accountant, mailTo } = await sent();
    await handoff.confirm();
    const { closure } = await handoff.attest(accountant);
    expect(await handoff.confirm({}, { destinationId: 'B-2' })).toMatchObject({
      state: 'closed',
      closure,
      differences: [{ kind: 'extra_entry' }],
    });
    expect((await mailTo(manager)).at(-1).text).toContain('may have been entered twice');
  });

  it("of a withdrawn hand-off's record stops its successor until the record is removed", async () => {
    const { handoff, manager, open } = await sent();
    await handoff.report('mark_unknown', timedOut);
    await handoff.decide(manager, 'withdraw', checked);
    const successor = await open();
    await handoff.confirm();
    expect(await codeOf(successor.report('send'))).toBe('handoff_exists');
    await handoff.resolve(manager, 1, 'corrected');
    expect(await successor.report('send')).toMatchObject({ state: 'sent' });
  });
});

it('offers each caller the events of its state, and no others', async () => {
  const { open, manager, partner, clerk } = await openPayables();
  const handoff = await open();
  const offered = () =>
    Promise.all(
      [partner, manager, clerk].map(async (by) => (await handoff.read(by)).allowedEvents.join(' ')),
    );
  expect(await offered()).toEqual([
    'send confirm fail mark_unknown',
    'mark_unknown withdraw confirm_outside',
    '',
  ]);
  await handoff.report('fail', timedOut);
  expect(await offered()).toEqual(['confirm', 'retry withdraw confirm_outside', '']);
  expect(await codeOf(handoff.report('fail', timedOut, clerk))).toBe('not_authorised');
  expect(await codeOf(handoff.confirm({}, { attempt: 2 }))).toBe('invalid_request');
  await handoff.confirm();
  expect(await offered()).toEqual(['confirm close', 'close', 'close']);
});

describe("a person's decision", () => {
  const decisions = {
    retry: checked,
    withdraw: checked,
    confirm_outside: { destinationId: 'B-1', values: entered },
    resolve: { reason, difference: 1, outcome: 'accepted' },
    reapprove: { reason },
  };

  it.each(Object.entries(decisions))(
    '%s is refused to keys, voice, the requester and a stale view',
    async (event, rest) => {
      const { handoff, partner, manager, clerk, hire } = await sent();
      if (event === 'resolve' || event === 'reapprove') await handoff.confirm({ amount: 1 });
      else await handoff.report('fail', timedOut);
      const auditor = await hire('auditor', { roles: ['auditor'] });
      const cases = [
        [partner, {}, 'handoff_person_required'],
        [clerk, {}, 'separation_of_duties'],
        [auditor, {}, 'not_authorised'],
        [manager, { origin: 'voice' }, 'not_a_person'],
        [manager, { expectedRevision: 2 }, 'stale_revision'],
        [manager, {}, 'accepted'],
      ];
      for (const [by, more, code] of cases) {
        expect((await handoff.read(by)).allowedEvents.includes(event)).toBe(by === manager);
        expect(await codeOf(handoff.decide(by, event, { ...rest, ...more }))).toBe(code);
      }
    },
  );

  it.each(Object.entries(decisions))('%s is refused while the partner is at work', async (event, rest) => {
    const { handoff, manager, partner } = await sent();
    expect((await handoff.read(manager)).allowedEvents).toEqual(['mark_unknown']);
    expect((await handoff.read(partner)).allowedEvents).toEqual(['confirm', 'fail', 'mark_unknown']);
    expect(await codeOf(handoff.decide(manager, event, rest))).toBe('handoff_wrong_state');
  });
});
