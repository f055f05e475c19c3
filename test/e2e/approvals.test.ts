import { describe, expect, inject, it } from 'vitest';
import { readPdfText } from '../../functions/pdf/text/read.ts';
import { download } from '../../lib/client/index.ts';
import { pdfTextReader } from '../functions/pdf/text-reader.ts';
import { actsOf, codeOf, outcomesOf, refusalOf } from '../support/acts.ts';
import { openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, control, projectId, secretary, manager, director, finance, steps } = office;
const acts = actsOf(office);

describe('an approval', () => {
  it('goes from filing through two steps to done, with inboxes, mail and history', async () => {
    const definitionId = await office.define(
      [steps.approve('manager'), steps.approve('director')],
      'approved',
    );
    const item = await office.file(secretary, { title: '出張申請', source: { fields: { amount: 120_000 } } });
    expect(await acts.read(item)).toMatchObject({ status: 'backlog', phase: 'backlog', revision: 1 });

    const submitted = await secretary.api.submitItem({ ...item, body: { definitionId } });
    expect(submitted).toMatchObject({
      status: 'awaiting_review',
      allowedActions: ['update', 'cancel', 'withdraw', 'comment', 'dispose', 'create_linked_plan'],
    });
    expect(await acts.inbox(manager)).toEqual([item.itemId]);
    expect(await acts.inbox(director)).toEqual([]);
    expect(await acts.mailTo(manager.email)).toMatchObject([{ subject: 'Please approve: 出張申請' }]);

    const first = await acts.decide(manager, item, 'approve', { comment: '承認します' });
    expect(first.awaiting?.stepId).toBe('step-2');
    expect(first.approvals).toMatchObject([
      { by: { id: manager.id }, via: 'position', comment: '承認します' },
    ]);
    expect([await acts.inbox(manager), await acts.inbox(director)]).toEqual([[], [item.itemId]]);
    await control.settle();

    expect((await acts.decide(director, item, 'approve')).status).toBe('approved');
    expect(
      await codeOf(secretary.api.updateItem({ ...item, body: { expectedRevision: 6, title: 'x' } })),
    ).toBe('wrong_status');
    await control.settle();
    const sheet = await download((await manager.api.downloadCertificate(item)).download);
    expect((await readPdfText(pdfTextReader(), sheet, 9000)).text).toMatch(
      /Approval sheet.*出張申請.*承認します/s,
    );
    expect(await secretary.api.markItemDone(item)).toMatchObject({
      status: 'done',
      phase: 'completed',
      allowedActions: [],
    });

    const history = await acts.history(item);
    expect(history.map(({ action }) => action)).toEqual([
      'create',
      'submit',
      'step.open',
      'decide.approve',
      'step.open',
      'decide.approve',
      'certify',
      'done',
    ]);
    expect(history[1].events.map(({ type }) => type)).toEqual([
      'item.promoted',
      'item.claimed',
      'round.started',
      'step.entered',
    ]);
    await control.settle();
    expect(await manager.api.checkEvidence(item)).toMatchObject({ state: 'verified', bundles: 8, sealed: 8 });
    const pending = (await control.rows()).filter(
      (row) => row.dueAt && JSON.stringify(row).includes(item.itemId),
    );
    expect(pending).toEqual([]);
  });

  it.each([
    ['reject', 'rejected'],
    ['cancel', 'cancelled'],
  ] as const)('is over for good after %s, which needs a comment', async (decision, status) => {
    const { item } = await office.start(secretary, [steps.approve('finance')]);
    expect(await codeOf(acts.decide(finance, item, decision, { comment: '  ' }))).toBe('comment_required');
    expect(await acts.decide(finance, item, decision)).toMatchObject({ status, phase: 'canceled' });
    expect(await codeOf(acts.decide(finance, item, 'approve'))).toBe('terminal');
    expect(await codeOf(secretary.api.submitItem({ ...item, body: {} }))).toBe('terminal');
    expect(await acts.inbox(finance)).not.toContain(item.itemId);
    await control.settle();
    expect(await control.executions({ namePrefix: item.itemId })).toMatchObject([{ status: 'SUCCEEDED' }]);
  });

  it('keeps the steps that it started with, and is routed afresh after a send back', async () => {
    const { item } = await office.start(secretary, [steps.approve('manager'), steps.approve('finance')]);
    const definitionId = (await acts.read(item)).run?.definition.id as string;
    const body = { expectedVersion: 1, name: 'Shorter', steps: [steps.approve('director')] };
    await admin.reviseDefinition({ projectId, definitionId, body });
    expect(await codeOf(admin.reviseDefinition({ projectId, definitionId, body }))).toBe('stale_revision');

    expect((await acts.decide(manager, item, 'approve')).awaiting?.stepName).toBe('finance approves');
    expect(await acts.decide(finance, item, 'send_back')).toMatchObject({
      status: 'sent_back',
      approvals: [],
    });
    expect(await acts.inbox(secretary)).toEqual([item.itemId]);
    const again = await secretary.api.submitItem({ ...item, body: {} });
    expect(await acts.inbox(secretary)).toEqual([]);
    expect(again.run).toMatchObject({
      round: 2,
      definition: { version: 2 },
      steps: [{ name: 'director approves' }],
    });
    expect(
      (await admin.getDefinition({ projectId, definitionId, query: { version: 1 } })).steps,
    ).toHaveLength(2);
  });

  it('cannot be given to content that the approver did not see', async () => {
    const { item } = await office.start(secretary, [steps.approve('manager')], {
      source: { fields: { amount: 1 } },
    });
    const { revision: seen } = await manager.api.getItem(item);
    const body = { expectedRevision: seen, source: { fields: { amount: 5_000_000 } } };
    expect((await secretary.api.updateItem({ ...item, body })).status).toBe('sent_back');
    await secretary.api.submitItem({ ...item, body: {} });
    expect(await codeOf(acts.decide(manager, item, 'approve', { expectedRevision: seen }))).toBe(
      'stale_revision',
    );
  });

  it('lets a superior act only with a reason, and not from their inbox', async () => {
    const { item } = await office.start(secretary, [steps.approve('manager')]);
    expect(await acts.inbox(director)).not.toContain(item.itemId);
    expect(await director.api.getItem(item)).toMatchObject({ overrideRequired: true, outOfTurn: true });
    expect(await codeOf(acts.decide(director, item, 'approve'))).toBe('reason_required');
    const override = { reason: 'Budi is on leave.' };
    expect(await codeOf(acts.decide(finance, item, 'approve', { override }))).toBe('not_an_approver');
    expect(await codeOf(acts.decide({ api: admin }, item, 'approve', { override }))).toBe('not_an_approver');
    const { approvals } = await acts.decide(director, item, 'approve', { override });
    expect(approvals).toMatchObject([
      { via: 'override', positionId: office.post('director'), overrideReason: override.reason },
    ]);
  });

  it("goes to the next position up when the step's only holder is the requester", async () => {
    const { item } = await office.start(manager, [steps.approve('manager')]);
    await control.settle();
    expect(await codeOf(acts.decide(manager, item, 'approve'))).toBe('separation_of_duties');
    expect(await acts.inbox(manager)).not.toContain(item.itemId);
    expect(await acts.inbox(director)).toContain(item.itemId);
    expect((await acts.decide(director, item, 'approve')).approvals).toMatchObject([{ via: 'raised' }]);
    expect((await acts.history(item)).flatMap(({ events }) => events)).toContainEqual(
      expect.objectContaining({ type: 'step.raised', reason: 'separation_of_duties' }),
    );
  });

  it('is refused at submit when nobody but the requester could give it', async () => {
    const item = await office.file(director);
    const definitionId = await office.define([steps.approve('director')]);
    const refusal = await refusalOf(director.api.submitItem({ ...item, body: { definitionId } }));
    expect(refusal).toMatchObject({ code: 'separation_of_duties', details: { stepId: 'step-1' } });
    expect(await acts.read(item)).toMatchObject({ status: 'backlog', revision: 1 });
  });
});

describe('twenty people acting on one step at once', async () => {
  const crowd = await openOffice(inject('origin'));
  const crowdActs = actsOf(crowd);
  const holders = await Promise.all(
    Array.from({ length: 20 }, (_, index) => crowd.hire(`Holder ${index}`, { post: 'manager' })),
  );
  const race = async (
    minApprovals: number,
    decisionOf = (_index: number): 'approve' | 'reject' => 'approve',
  ) => {
    const { item } = await crowd.start(crowd.secretary, [
      crowd.steps.approve('manager', minApprovals),
      crowd.steps.approve('manager'),
    ]);
    const { revision: expectedRevision } = await crowdActs.read(item);
    const outcomes = await outcomesOf(
      holders.map(({ api }, index) =>
        api.decideItem({
          ...item,
          body: { decision: decisionOf(index), expectedRevision, comment: 'Mine.' },
        }),
      ),
    );
    await control.settle();
    return { item, outcomes };
  };

  it('give one advance', async () => {
    const { item, outcomes } = await race(1);
    expect(outcomes).toEqual(['ok', ...Array(19).fill('stale_revision')]);
    expect(await crowdActs.read(item)).toMatchObject({
      awaiting: { stepId: 'step-2' },
      approvals: { length: 1 },
    });
    expect((await crowdActs.actions(item)).filter((action) => action === 'decide.approve')).toHaveLength(1);
    expect((await crowd.admin.checkEvidence(item)).state).toBe('verified');
  });

  it('lose none of the approvals that the step needs', async () => {
    const { item, outcomes } = await race(7);
    expect(outcomes).toEqual([...Array(7).fill('ok'), ...Array(13).fill('stale_revision')]);
    expect(await crowdActs.read(item)).toMatchObject({
      awaiting: { stepId: 'step-2' },
      approvals: { length: 7 },
    });
  });

  it('give one outcome when they disagree', async () => {
    const { item, outcomes } = await race(1, (index) => (index % 2 ? 'approve' : 'reject'));
    expect(outcomes.filter((outcome) => outcome === 'ok')).toHaveLength(1);
    expect(
      (await crowdActs.actions(item)).filter((action) =>
        ['decide.approve', 'decide.reject'].includes(action),
      ),
    ).toHaveLength(1);
  });
});

describe('lists', () => {
  it('page through an inbox that merges several audiences, each item once and the oldest first', async () => {
    const own = await openOffice(inject('origin'));
    const busy = await own.hire('Busy');
    const positions = [{ positionId: own.post('manager') }, { positionId: own.post('finance') }];
    await admin.updatePerson({ personId: busy.id, body: { positions } });
    const audiences = [
      [{ kind: 'person', id: busy.id }],
      positions.map(({ positionId }) => ({ kind: 'position', id: positionId })),
      [{ kind: 'position', id: own.post('finance') }],
    ];
    const filed = [];
    for (const index of [0, 1, 2, 1, 1, 0, 2]) {
      filed.push(
        (await own.start(own.secretary, [{ kind: 'approve', name: 'Look', audiences: audiences[index] }]))
          .item.itemId,
      );
    }

    const readAll = async (list) => {
      const ids = [];
      let cursor;
      do {
        const page = await list({ projectId: own.projectId, query: { limit: 2, cursor } });
        ids.push(...page.entries.map(({ id }) => id));
        cursor = page.nextCursor;
      } while (cursor);
      return ids;
    };
    expect(await readAll(busy.api.listInbox)).toEqual(filed);
    expect(await readAll(own.secretary.api.listItems)).toEqual(filed.toReversed());
    expect(await readAll(admin.listItems)).toEqual(filed.toReversed());
    expect(await readAll(own.director.api.listItems)).toEqual([]);
    expect((await admin.listItems({ projectId: own.projectId, query: { mine: 'true' } })).entries).toEqual(
      [],
    );
  });
});
