import { describe, expect, it } from 'vitest';
import { codeOf, idsIn, refusalOf } from '../../company.ts';
import { openFinance } from './finance.ts';
import { handleOn, openPayables, payablesPolicy, reason } from './payables.ts';

const isOpen = ({ differences }) => differences.some(({ resolution }) => !resolution);
const ways = {
  accepted: (handoff, by) => handoff.resolve(by, 1),
  reapproved: (handoff, by) => handoff.decide(by, 'reapprove', { reason }),
};

describe.each(Object.entries(ways))('a difference is %s', (outcome, letStand) => {
  it.each([
    ['adds a stage', 'ringi', 100_000],
    ['adds every stage', 'ringi', 50_000_000],
    ['fails a check', 'ringi', 0],
    ['is in another currency', 'ringi', '$50000'],
    ['needs a second approver', 'invoice', 500_001],
  ])('by nobody where the amount %s', async (_, kind, amount) => {
    const { ringi, invoice, manager, operator } = await openFinance();
    const handoff = await (kind === 'ringi' ? ringi(50_000) : invoice('A-1'));
    await handoff.confirm({ amount });
    for (const by of [manager, operator]) {
      expect(await codeOf(letStand(handoff, by))).toBe('handoff_needs_approval');
      expect(await handoff.read(by)).toMatchObject({ allowedEvents: ['resolve'], acceptable: [] });
    }
    expect(isOpen(await handoff.resolve(manager, 1, 'corrected'))).toBe(false);
  });

  it('by nobody where the invoice would be a duplicate, or malformed', async () => {
    const { invoice, manager } = await openFinance();
    await invoice('A-1');
    for (const [number, values, check] of [
      ['A-2', { invoiceNumber: 'a 1' }, 'fin.invoice.duplicate'],
      ['A-3', { registrationNumber: 'none' }, 'fin.invoice.registration'],
    ]) {
      const handoff = await invoice(number);
      await handoff.confirm(values);
      expect(await refusalOf(letStand(handoff, manager))).toMatchObject({
        code: 'handoff_needs_approval',
        details: { failing: [check] },
      });
    }
  });

  it("by the item's one approver within the route, and not by an operator alone", async () => {
    const { ringi, manager, operator } = await openFinance();
    const handoff = await ringi(50_000);
    await handoff.confirm({ amount: 50_500 });
    expect(isOpen(await letStand(handoff, operator))).toBe(true);
    expect(isOpen(await letStand(handoff, manager))).toBe(false);
  });

  it.each([{ amount: 50_000_000 }, { counterparty: 'Suzuki' }])(
    'only once every approver agrees to %j',
    async (values) => {
      const { ringi, manager, accountant, director, reasonsTold } = await openFinance();
      const handoff = await ringi(1_000_000, [manager, accountant, director]);
      await handoff.confirm(values);
      expect(await idsIn(director.listWholeInbox())).toEqual([]);
      expect((await letStand(handoff, manager)).differences).toMatchObject([
        {
          agreement: {
            outcome,
            agreed: [{ id: manager.id }],
            awaiting: [{ id: accountant.id }, { id: director.id }],
          },
        },
      ]);
      expect(await codeOf(letStand(handoff, manager))).toBe('handoff_wrong_state');
      expect(await codeOf(handoff.complete(manager))).toBe('handoff_open_exceptions');
      expect(await idsIn(director.listWholeInbox())).toEqual([handoff.item.itemId]);
      expect(await reasonsTold(director)).toContain('handoff_needs_attention');

      expect(isOpen(await letStand(handoff, director))).toBe(true);
      expect(await idsIn(director.listWholeInbox())).toEqual([]);
      expect((await letStand(handoff, accountant)).differences).toMatchObject([{ resolution: { outcome } }]);
      expect(await codeOf(handoff.attest(director))).toBe('handoff_sod_conflict');
    },
  );

  it.each([{ amount: 90_000 }, { date: '2027-01-21' }])('by one person for %j', async (values) => {
    const { ringi, manager, accountant, operator } = await openFinance();
    const handoff = await ringi(110_000, [manager, accountant]);
    await handoff.confirm(values);
    expect(isOpen(await letStand(handoff, operator))).toBe(false);
  });

  it('not alone by whoever typed another payee', async () => {
    const { ringi, manager, operator } = await openFinance();
    const handoff = await ringi(50_000);
    const values = { amount: 50_000, counterparty: 'His cousin', date: '2027-01-20' };
    await handoff.decide(manager, 'confirm_outside', { destinationId: 'B-1', values });
    expect(isOpen(await letStand(handoff, manager))).toBe(true);
    expect(isOpen(await letStand(handoff, operator))).toBe(false);
  });

  it('by nobody where a later policy asks more for a higher amount', async () => {
    const { open, admin, manager } = await openPayables();
    const handoff = await open();
    const stage = '      - { id: director, approvers: { principals: [director@example.com] } }\n';
    await admin.setPolicy({ body: { text: payablesPolicy + stage } });
    await handoff.confirm({ amount: 150_001 });
    expect(await codeOf(letStand(handoff, manager))).toBe('handoff_needs_approval');
  });

  it("by nobody where a workflow's skipped step would have been taken", async () => {
    const { admin, clerk, manager, partner, submit, decide, stored } = await openPayables();
    const approve = (id, when?) => ({
      id,
      kind: 'approve',
      name: id,
      audiences: [{ kind: 'position', id }],
      when,
    });
    await admin.setPolicy({ body: { text: 'timezone: Asia/Tokyo' } });
    const steps = [approve('manager'), approve('director', [{ field: 'amount', gte: 1000 }])];
    const { id: definitionId } = await admin.createDefinition({
      body: { kind: 'template', name: 'Buying', steps },
    });
    const item = await submit(clerk, { fields: { amount: 900 } }, { definitionId });
    await decide(manager, item);
    const body = {
      product: 'erp',
      object: 'bill',
      fields: ['amount'],
      expectedRevision: (await stored(item)).revision,
    };
    const { id: handoffId } = await manager.openHandoff({ ...item, body });
    const handoff = handleOn({ ...item, handoffId }, { admin, partner });
    await handoff.confirm({ amount: 1000 });
    expect(await codeOf(letStand(handoff, manager))).toBe('handoff_needs_approval');
  });
});

describe('an agreement', () => {
  it('starts again after a new report, so that it covers no value that was not seen', async () => {
    const { open, manager, accountant } = await openPayables();
    const handoff = await open();
    await handoff.confirm({ amount: 150_440 });
    await ways.reapproved(handoff, accountant);
    await handoff.confirm({ amount: 15_000_000 });
    await handoff.resolve(manager, 2, 'corrected');
    expect(await ways.reapproved(handoff, manager)).toMatchObject({
      values: [{ value: '150000' }, {}, {}],
      differences: [{ agreement: { awaiting: [{ id: accountant.id }] } }, {}],
    });
  });

  it('is needed to accept a second record', async () => {
    const { open, manager, accountant } = await openPayables();
    const handoff = await open();
    await handoff.confirm();
    await handoff.confirm({}, { destinationId: 'B-2' });
    expect(isOpen(await handoff.resolve(manager, 1))).toBe(true);
    expect(isOpen(await handoff.resolve(accountant, 1))).toBe(false);
  });
});
