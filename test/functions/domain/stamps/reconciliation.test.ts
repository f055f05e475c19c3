import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { getReconciliation } from '../../../../functions/app/stamps/reconciliation.ts';
import { emptyLedger, postTopUp, postWriteOff } from '../../../../functions/domain/stamps/ledger.ts';
import { reconcile } from '../../../../functions/domain/stamps/reconciliation.ts';
import { memoryStore } from '../../app/memory-store.ts';
import { as, person, refusalOf } from '../builders.ts';

const now = '2026-06-02T12:00:00.000Z';
const open = (state, facts = {}, since = '2026-06-02T11:00:00.000Z') => ({
  stamp: { id: 'stamp', declaration: { documentNumber: '7' }, state, ...facts },
  blocked: { since },
});

/** The ledger has 10 units available. */
function reconciled(stamps, provider, ledger = {}, writtenOffSerials = []) {
  const unknown = stamps.filter(({ stamp }) => stamp.state === 'unknown').length;
  return reconcile(
    {
      ledger: { ...emptyLedger.balance, available: 10, unknown, ...ledger },
      open: stamps,
      writtenOffSerials,
      provider: { balance: 10, unstamped: 0, isStamped: {}, ...provider },
      hasMoved: false,
    },
    now,
  );
}

describe('a difference', () => {
  it.each([
    [{ balance: 13, unstamped: 1 }, 'provider_has_more', 3, 'the ledger lacks: 3.'],
    [{ balance: 8, unstamped: 1 }, 'provider_has_fewer', 2, 'the provider lacks: 2.'],
    [{ unstamped: 5 }, 'stray_serials', 4, 'does not know: 4.'],
    [{ unstamped: 0 }, 'unused_serials_gone', 1, 'are not unstamped: 1.'],
  ])('of %o is explained', (provider, code, count, words) => {
    expect(reconciled([], provider, { unused: 1 })).toMatchObject({
      result: 'differs',
      explanations: [{ code, count, message: expect.stringContaining(words) }],
    });
  });
});

describe('a stamp that was released though it was charged', () => {
  const provider = { balance: 9, unstamped: 1 };
  const by = { kind: 'person', id: 'dewi', name: 'Dewi' };
  const { ledger } = postTopUp(emptyLedger, { units: 10, reference: 'INV-1' }, by, now);
  const writeOff = (units) => postWriteOff(ledger, { units, reason: 'It was charged.' }, by, now);

  it('is cleared by the write-off that is advised', () => {
    expect(reconciled([], provider).explanations).toEqual([
      { code: 'charged_unrecorded', count: 1, message: expect.stringMatching(/: 1\. .*Record a write-off/) },
    ]);
    expect(reconciled([], provider, writeOff(1).ledger.balance).result).toBe('agrees');
    expect(refusalOf(() => writeOff(11))?.extras.errors).toMatchObject([{ field: 'units' }]);
  });

  it('has a remedy after a negative top-up too', () => {
    expect(reconciled([], provider, { available: 9 }).explanations).toEqual([
      {
        code: 'stray_serials',
        count: 1,
        message: expect.stringMatching(/: 1\. .*top-up of as many units, and then a write-off/),
      },
    ]);
  });

  it('is not hidden by the write-off of a serial that is used', () => {
    const books = { ...provider, isStamped: { USED: true } };
    expect(reconciled([], books, { available: 9, writtenOff: 1 }, ['USED']).result).toBe('differs');
  });
});

describe('a stamp whose outcome is unknown', () => {
  const lost = open('unknown');
  it.each([
    ['all were charged', [lost, lost], { balance: 10, unstamped: 2 }, 'write_off'],
    ['none was charged', [lost, lost], { balance: 12 }, 'release'],
    ['one of two was charged', [lost, lost], { balance: 11, unstamped: 1 }, undefined],
    ['an unrecorded purchase hides the charge', [lost], { balance: 11, unstamped: 1 }, undefined],
    ['a unit went elsewhere', [lost], { balance: 10, unstamped: 0 }, undefined],
    ['the balance is far off', [lost], { balance: 99, unstamped: 1 }, undefined],
    ['another stamp is under way', [lost, open('asking')], { balance: 11, unstamped: 1 }, undefined],
    ['its request may still arrive', [open('unknown', {}, now)], { balance: 11 }, undefined],
  ])('gets its suggestion, or none, when %s', (_, stamps, provider, suggestion) => {
    expect(reconciled(stamps, provider).held[0].suggestion).toBe(suggestion);
  });
});

describe('a stalled stamp', () => {
  it.each([
    [{}, false, 'retry'],
    [{}, true, 'retry'],
    [{}, undefined, undefined],
    [{ isDeadEnd: true }, false, 'set_aside'],
    [{ isDeadEnd: true }, true, 'write_off'],
    [{ isDeadEnd: true, stamped: {} }, undefined, 'write_off'],
    [{ needsRedeclaring: true }, true, 'write_off'],
    [{ needsRedeclaring: true, isDeadEnd: true }, false, undefined],
  ])('with %o, and stamped at the provider: %s, is advised %s', (facts, isStamped, suggestion) => {
    const stalled = open('stalled', { issued: { serial: 'SERIAL' }, ...facts });
    const { result, held } = reconciled([stalled], {
      unstamped: isStamped ? 0 : 1,
      isStamped: { SERIAL: isStamped },
    });
    expect([result, held[0].suggestion]).toEqual(['agrees', suggestion]);
  });
});

describe('asking the provider', () => {
  const { principal } = as(person('dewi', 'finance', { permissions: ['meterai.manage'] }));
  const ask = (providerBooks, store = memoryStore()) =>
    getReconciliation({ principal: async () => principal, services: { store, providerBooks } });

  it('is refused where there is none, or it does not answer', async () => {
    await expect(ask(undefined)).rejects.toMatchObject({ code: 'stamp_provider_missing' });
    await expect(ask(async () => ({ fault: 'No login.' }))).rejects.toMatchObject({
      code: 'provider_unavailable',
      message: 'No login.',
    });
  });

  it('compares nothing if the ledger changes meanwhile', async () => {
    const store = memoryStore();
    const books = async () => {
      store.set(keys.balance(), { ...emptyLedger, entries: 1 });
      return { balance: 0, unstamped: 0, isStamped: {} };
    };
    expect((await ask(books, store)).result).toBe('moving');
  });
});
