import { describe, expect, it } from 'vitest';
import { keys } from '../../../../../functions/app/basics/storage/keys.ts';
import { codeOf, projectId, refusalOf } from '../../company.ts';
import { entered, openPayables, payablesPolicy, reason } from './payables.ts';

const warn = { policy: `${payablesPolicy}settlementSod: warn\n` };

async function confirmed(options) {
  const company = await openPayables(options);
  const handoff = await company.open();
  await handoff.confirm();
  return { ...company, handoff };
}

describe('closing', () => {
  it('needs a confirmed record', async () => {
    const { open, accountant } = await openPayables();
    const handoff = await open();
    for (const close of [handoff.complete, handoff.attest])
      expect(await codeOf(close(accountant))).toBe('handoff_wrong_state');
  });

  it('as completed claims no payment, and may be settled later, once', async () => {
    const { handoff, partner, accountant, operator } = await confirmed();
    expect((await handoff.complete(partner)).closure).toEqual({
      objective: 'handoff_completed',
      text: 'The hand-off is complete. This does not show that anything was paid.',
      by: expect.objectContaining({ id: partner.id }),
      at: expect.any(String),
    });
    expect((await handoff.attest(accountant)).closure).toMatchObject({
      objective: 'payment_settled',
      text: 'A person attests that the payment is settled. Paraf has not checked any bank evidence.',
      settlementRef: 'BANK-77',
      attestedBy: { id: accountant.id },
      settlementSod: 'strict',
      sodOverlap: [],
      selfAttested: false,
    });
    for (const close of [handoff.complete, handoff.attest])
      expect(await codeOf(close(operator))).toBe('handoff_wrong_state');
  });

  it.each([
    ['invalid_request', { objective: 'payment_settled' }],
    ['invalid_request', { objective: 'handoff_completed', settlementRef: 'BANK-77' }],
    ['invalid_request', { objective: 'payment_settled', settlementRef: 'BANK-77', settlementSod: 'warn' }],
    ['stale_revision', { objective: 'handoff_completed', expectedRevision: 1 }],
  ])('gets %s with %j', async (code, body) => {
    const { handoff, accountant } = await confirmed();
    expect(await codeOf(handoff.decide(accountant, 'close', body))).toBe(code);
  });

  it('is not for those who only read, and a key attests nothing', async () => {
    const { handoff, partner, hire, newKey } = await confirmed();
    expect(await codeOf(handoff.attest(partner))).toBe('handoff_person_required');
    for (const by of [
      await hire('auditor', { roles: ['auditor'] }),
      await newKey({ scopes: ['items.read_all'] }),
    ])
      expect(await codeOf(handoff.complete(by))).toBe('not_authorised');
  });
});

describe('a settlement', () => {
  it('is refused to each who handled the case, even before a re-approval, and audited', async () => {
    const { handoff, clerk, manager, accountant, operator, admin } = await confirmed();
    await handoff.confirm({ amount: 149_560, payee: 'Yamada' });
    await handoff.resolve(operator, 2, 'corrected');
    await handoff.decide(accountant, 'reapprove', { reason });
    await handoff.confirm({ amount: 149_560, due: '2027-02-01' });
    await handoff.resolve(manager, 3);
    const cases = [
      [clerk, ['requester']],
      [manager, ['approver', 'resolver']],
      [accountant, ['reapprover']],
      [operator, ['resolver']],
    ];
    for (const [by, roles] of cases) {
      expect((await handoff.read(by)).allowedObjectives).toEqual(['handoff_completed']);
      expect(await refusalOf(handoff.attest(by))).toMatchObject({
        code: 'handoff_sod_conflict',
        details: { roles },
      });
    }
    const denied = await admin.listProjectAudit({ query: { outcome: 'denied', action: 'workitem.handoff' } });
    expect(denied.entries.map(({ actor, code }) => [actor.id, code]).reverse()).toEqual(
      cases.map(([by]) => [by.id, 'handoff_sod_conflict']),
    );
    expect((await handoff.attest(admin)).state).toBe('closed');
  });

  it('is not for someone whom the requester sent the item to', async () => {
    const { handoff, clerk, colleague, item } = await confirmed();
    const body = { to: [{ kind: 'person', id: colleague.id }], instruction: 'Please attest this.' };
    await clerk.createDisposition({ ...item, body });
    expect((await handoff.read(colleague)).allowedObjectives).toEqual(['handoff_completed']);
    expect(await codeOf(handoff.attest(colleague))).toBe('not_authorised');
  });

  it("is refused to whoever recorded the entry by hand, even after the partner's own report", async () => {
    const { open, operator, accountant } = await openPayables();
    const handoff = await open();
    await handoff.decide(operator, 'confirm_outside', { destinationId: 'B-1', values: entered });
    const conflict = { code: 'handoff_sod_conflict', details: { roles: ['recorder'] } };
    expect(await refusalOf(handoff.attest(operator))).toMatchObject(conflict);
    expect((await handoff.confirm({ amount: '15万円' })).entry.by.kind).toBe('service');
    expect(await refusalOf(handoff.attest(operator))).toMatchObject(conflict);
    expect(await codeOf(handoff.attest(accountant))).toBe('accepted');
  });

  it('is refused to whoever issued the key that filed the item, and open to others', async () => {
    const { handoff, operator, accountant, alterItem, partner } = await confirmed();
    await alterItem({
      requestedBy: { kind: 'agent', id: partner.id, name: 'Agent' },
      accountableId: operator.id,
      authorIds: [operator.id],
    });
    expect(await codeOf(handoff.attest(operator))).toBe('handoff_sod_conflict');
    expect(await codeOf(handoff.attest(accountant))).toBe('accepted');
  });

  it('is refused to everyone when the requester is not known', async () => {
    const { handoff, accountant, clerk, store } = await confirmed();
    store.drop(keys.person(clerk.id));
    expect(await codeOf(handoff.attest(accountant))).toBe('handoff_requester_unknown');
  });

  it('under warn is allowed, and says who overlapped', async () => {
    const { handoff, manager } = await confirmed(warn);
    const { closure } = await handoff.attest(manager);
    expect(closure).toMatchObject({ settlementSod: 'warn', sodOverlap: ['approver'], selfAttested: true });
    expect(closure.text).toContain('self-attested');
    expect(closure.text).not.toMatch(/verified/i);
    expect(closure).not.toHaveProperty('requesterUnknown');
  });

  it('under warn records a requester who is not known', async () => {
    const { handoff, accountant, clerk, store } = await confirmed(warn);
    store.drop(keys.person(clerk.id));
    expect((await handoff.attest(accountant)).closure).toMatchObject({
      requesterUnknown: true,
      selfAttested: false,
    });
  });

  it.each([
    ['a template', { template: 'business-procurement' }],
    ['a policy that cannot be read', { content: { settlementSod: 'warn', queues: 7 } }],
    ['another spelling', { content: { settlementSod: 'Warn' } }],
    ['a policy that has dropped it since the opening', { content: {} }],
  ])('is strict where warn comes from %s', async (_, changes) => {
    const { handoff, manager, alter } = await confirmed(warn);
    await alter(keys.policy(projectId), changes);
    expect(await codeOf(handoff.attest(manager))).toBe('handoff_sod_conflict');
  });
});
