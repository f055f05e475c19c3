import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { because, codeOf, projectId, refusalOf } from '../company.ts';
import { openRingi, ringiPolicy, stagesOf } from '../ringi.ts';

const withRules = (...rules) => openRingi({ policy: `rules: [${rules.join(', ')}]` });
const receipt = '{ id: receipt, kind: attachment }';

describe('a failing check', () => {
  it('needs an override, which is kept on the item, in the evidence and in the audit log', async () => {
    const { submit, decide, admin, clerk, manager } = await withRules(receipt);
    const item = await submit(clerk);
    const { digest } = await admin.getPolicy();
    expect(await manager.getItem(item)).toMatchObject({
      overrideRequired: true,
      outOfTurn: false,
      checks: [{ result: 'fail', policyDigest: digest }],
    });
    expect(await refusalOf(decide(manager, item))).toMatchObject({
      code: 'checks_failed',
      details: { failing: ['receipt'] },
    });
    expect(await codeOf(decide(manager, item, 'approve', { override: { reason: 'Too short' } }))).toBe(
      'invalid_request',
    );

    const {
      override,
      evidenceRoot: root,
      revision: sequence,
    } = await decide(manager, item, 'approve', because);
    expect(override).toEqual({
      ...because.override,
      by: expect.objectContaining({ id: manager.id }),
      at: expect.any(String),
      checkIds: ['receipt'],
    });
    expect((await admin.listHistory(item)).entries.at(-1).events).toMatchObject([
      { policyDigest: digest },
      { type: 'checks.overridden' },
      {},
    ]);
    expect((await admin.listProjectAudit({ query: { actorId: manager.id } })).entries).toMatchObject([
      { action: 'workitem.override', evidence: { sequence, root }, after: { checkIds: ['receipt'] } },
      { action: 'workitem.decide.approve', outcome: 'ok', evidence: { sequence, root } },
      { outcome: 'denied', code: 'invalid_request' },
      { action: 'workitem.decide', outcome: 'denied', code: 'checks_failed' },
    ]);
  });

  it.each(['severity: warn', 'blocking: false'])(
    'stops nothing with %s, and an override is not recorded',
    async (option) => {
      const { submit, decide, clerk, manager } = await withRules(receipt.replace(' }', `, ${option} }`));
      expect((await decide(manager, await submit(clerk))).status).toBe('approved');
      expect(await decide(manager, await submit(clerk), 'approve', because)).not.toHaveProperty('override');
    },
  );

  it('gives only a provisional release where its rule says so', async () => {
    const { submit, decide, clerk, manager } = await withRules(
      receipt.replace(' }', ', overrideOutcome: provisional }'),
    );
    expect((await decide(manager, await submit(clerk), 'approve', because)).override.outcome).toBe(
      'provisional',
    );
  });

  it('is found at the approval, and a reason given before it was seen does not pass it', async () => {
    const { submit, decide, passTime, actions, clerk, manager } = await withRules(
      '{ id: soon, kind: date, field: day, notInPast: true }',
    );
    const [one, other] = [
      await submit(clerk, { fields: { day: '2027/1/8' } }),
      await submit(clerk, { fields: { day: '2027/1/8' } }),
    ];
    passTime(24);
    expect(await codeOf(decide(manager, one))).toBe('checks_failed');
    expect(await codeOf(decide(manager, other, 'approve', because))).toBe('stale_revision');
    await decide(manager, other, 'approve', because);
    expect(await actions(other)).toEqual(['create', 'submit', 'check', 'decide.approve']);
  });

  it('can still be sent back or cancelled, with a comment', async () => {
    const { submit, decide, clerk, manager } = await withRules(receipt);
    const item = await submit(clerk);
    for (const decision of ['send_back', 'cancel'])
      expect(await codeOf(decide(manager, item, decision, { comment: ' ' }))).toBe('comment_required');
    await decide(manager, item, 'cancel');
    expect(await codeOf(decide(manager, item, 'approve', because))).toBe('terminal');
  });
});

describe('a duplicate', () => {
  const open = () => withRules('{ id: once, kind: unique, fields: [vendor, invoice] }');
  const invoice = (number) => ({ fields: { vendor: 'Acme', invoice: number } });

  it('fails while the first stands, however it is typed', async () => {
    const { submit, decide, clerk, manager } = await open();
    const [first, second] = [
      await submit(clerk, invoice('INV-001')),
      await submit(clerk, invoice(' ｉｎｖ 001')),
    ];
    const checkOf = async (item) => (await clerk.getItem(item)).checks[0];
    expect([await checkOf(first), await checkOf(second)]).toMatchObject([
      { result: 'pass' },
      { result: 'fail', evidence: { duplicateOf: first.itemId } },
    ]);
    await decide(manager, first, 'reject');
    expect((await checkOf(second)).result).toBe('pass');
  });

  it('shows in a dry run only to those who read every item', async () => {
    const { submit, admin, clerk, colleague } = await open();
    await submit(clerk, invoice('1'));
    const resultFor = async (caller) =>
      (await caller.dryRunPolicy({ body: { item: { source: invoice('1') } } })).item.checks[0].result;
    expect([await resultFor(admin), await resultFor(colleague)]).toEqual(['fail', 'pass']);
  });

  it('is the older item, once that is edited to match or its twin is approved', async () => {
    const { submit, file, decide, clerk, manager } = await open();
    const older = await file(clerk, invoice('1'));
    await decide(manager, await submit(clerk, invoice('2')));
    const edited = await clerk.updateItem({ ...older, body: { expectedRevision: 1, source: invoice('2') } });
    expect(edited.checks[0].result).toBe('fail');

    const first = await submit(clerk, invoice('3'));
    await decide(manager, await submit(clerk, invoice('3')), 'approve', because);
    expect(await codeOf(decide(manager, first))).toBe('checks_failed');
  });
});

describe('a draft', () => {
  async function open() {
    const company = await withRules(
      receipt,
      '{ id: paid, kind: forbiddenPhrases, target: draft, phrases: [has been paid] }',
    );
    const { clerk, send, file } = company;
    const write = async (text, documentId) =>
      (await clerk.finishUpload(await send(clerk, 'reply.md', text, { documentId }))).id;
    const [item, documentId] = [await file(clerk), await write('It HAS been\npaid.')];
    return {
      ...company,
      write,
      item,
      documentId,
      pinned: await clerk.setDraft({ ...item, body: { expectedRevision: 1, documentId } }),
    };
  }

  it('sends the item to review, is checked, and is no attachment', async () => {
    const { pinned, documentId } = await open();
    expect(pinned).toMatchObject({
      status: 'awaiting_review',
      draft: { documentId, version: 1 },
      source: { documents: [] },
      checks: [
        { evidence: { count: 0 } },
        { result: 'fail', draftVersion: 1, evidence: { phrase: 'has been paid', in: 'draft' } },
      ],
    });
  });

  it('ends the round with a new version, and an approval of the old one is refused', async () => {
    const { write, decide, clerk, manager, item, documentId, pinned } = await open();
    await write('We will pay once it is approved.', documentId);
    expect(await clerk.getItem(item)).toMatchObject({
      status: 'sent_back',
      checks: [{}, { result: 'pass', draftVersion: 2 }],
    });
    await clerk.submitItem({ ...item, body: {} });
    expect(
      await codeOf(decide(manager, item, 'approve', { ...because, expectedRevision: pinned.revision })),
    ).toBe('draft_changed');
  });
});

describe('the stored policy', () => {
  it('stays when an upload is invalid, or is from someone who is no admin, or is stale', async () => {
    const { admin, clerk } = await openRingi();
    const before = await admin.getPolicy();
    expect(
      await refusalOf(admin.setPolicy({ body: { text: 'queues:\n  - id: a\n    slaHour: 1' } })),
    ).toMatchObject({
      code: 'policy_invalid',
      errors: [{ line: 3, field: 'queues[0].slaHour' }],
    });
    expect(await codeOf(clerk.setPolicy({ body: { text: 'version: 1' } }))).toBe('not_authorised');
    expect(await codeOf(admin.setPolicy({ body: { text: 'version: 1', expectedVersion: 0 } }))).toBe(
      'stale_revision',
    );
    expect(await codeOf(admin.setPolicy({ body: { template: 'business-indonesia-vendor-contracts' } }))).toBe(
      'policy_invalid',
    );
    expect([await admin.getPolicy(), await codeOf(clerk.getPolicy())]).toEqual([before, 'not_authorised']);
  });

  it('warns of names that the project does not have', async () => {
    const { admin } = await openRingi();
    const { warnings } = await admin.setPolicy({
      body: { text: ringiPolicy.replace('manager@', 'manger@') },
    });
    expect(warnings).toMatchObject([
      { field: 'access.members[0].principal', message: expect.stringContaining('manger@') },
    ]);
  });

  it('fails closed once it cannot be read, and a round begun meanwhile never passes', async () => {
    const { spend, submit, decide, store, hire, admin, clerk, manager } = await openRingi();
    const colleague = await hire('second', { roles: ['approver'] });
    const earlier = await submit(clerk, { type: 'case' });
    const key = keys.policy(projectId);
    store.set(key, { ...(await store.get(key)).data, content: { version: 2 } });
    const item = await spend(5_000_000, clerk, { department: 'sales' });
    expect(await clerk.getItem(item)).toMatchObject({
      run: { steps: [{ id: 'policy_approval' }] },
      checks: [{ policyId: 'policy.invalid', blocking: true }],
    });
    expect((await admin.getConfig()).policy.error).toContain('version');
    for (const one of [earlier, item]) {
      await clerk.getItem(one);
      expect(await refusalOf(decide(colleague, one, 'approve', because))).toMatchObject({
        code: 'checks_failed',
        details: { failing: ['policy.invalid'] },
      });
    }

    await admin.setPolicy({ body: { text: ringiPolicy } });
    await Promise.all([earlier, item].map((one) => clerk.getItem(one)));
    expect([
      await codeOf(decide(colleague, earlier)),
      await codeOf(decide(colleague, item, 'approve', because)),
    ]).toEqual(['accepted', 'checks_failed']);
    await decide(manager, item, 'send_back');
    expect(stagesOf(await clerk.submitItem({ ...item, body: {} }))).toEqual([
      'manager',
      'finance',
      'director',
    ]);
  });

  it('is tried on an item without storing anything', async () => {
    const { store, admin, clerk } = await openRingi();
    const item = { queue: 'ringi', source: { fields: { amount: '10万円' } } };
    expect((await clerk.dryRunPolicy({ body: { item } })).item.route).toMatchObject({
      id: 'spending',
      stages: [{ id: 'manager' }, { id: 'finance' }],
      requiredApprovals: 2,
    });
    expect(await codeOf(clerk.dryRunPolicy({ body: { text: 'version: 1' } }))).toBe('not_authorised');
    const text = 'queues: [{ id: travel, fields: [{ id: fare, type: amount }] }]';
    expect((await admin.dryRunPolicy({ body: { text } })).queues).toEqual([
      { id: 'travel', fields: [{ id: 'fare', type: 'amount' }] },
    ]);
    expect(await admin.dryRunPolicy({ body: { text: 'rule: []', item } })).toMatchObject({
      valid: false,
      errors: [{ line: 1, field: 'rule' }],
    });
    expect([store.ofType('item'), store.ofType('policyVersion').length]).toEqual([[], 1]);
  });
});
