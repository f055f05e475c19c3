import { describe, expect, it } from 'vitest';
import { stepFaults } from '../../../../functions/contract/step-faults.ts';
import { codeOf, openCompany, refusalOf } from '../company.ts';

const by = (kind, position, rest = {}) => ({ kind, name: kind, approverPositionIds: [position], ...rest });
const [approve, sign, stamp, work] = ['approve', 'sign', 'meterai', 'work'].map((kind) =>
  by(kind, 'manager'),
);
const certified = { ...sign, signKind: 'psre' };
const outside = { kind: 'sign_external', name: 'Client', contactSlot: 'client' };
const chosen = { id: 'pick', kind: 'approve', name: 'Review', audiences: [{ kind: 'chosen' }] };
const subflow = (definitionId) => ({ kind: 'subflow', name: 'Sub', definitionId });
const groups = Array.from({ length: 20 }, (_, index) => ({ kind: 'group', id: `g${index}` }));
const output = { id: 'total', type: 'amount' };

const faulty = {
  audience_missing: [{ ...approve, approverPositionIds: [] }],
  audience_unknown: [by('approve', 'nobody')],
  too_many_audiences: [{ ...approve, audiences: groups }],
  positions_only: [{ ...sign, audiences: [{ kind: 'any_approver' }] }],
  too_few_people: [{ kind: 'approve', name: 'a', audiences: [{ kind: 'person', id: 'a' }], minApprovals: 2 }],
  escalation_chosen: [{ ...approve, escalation: { afterHours: 1, to: [{ kind: 'chosen' }] } }],
  option_misplaced: [{ ...sign, delegation: true }],
  options_conflict: [{ ...approve, dueHours: 1, dueBusinessDays: 1 }],
  slot_missing: [{ ...outside, contactSlot: undefined }],
  slot_repeated: [outside, outside],
  placement_unfit: [{ ...approve, signatureField: 'a' }],
  stamp_before_signature: [stamp, sign],
  second_stamp: [sign, stamp, stamp],
  psre_after_signature: [sign, certified],
  psre_not_adjacent: [certified, approve, certified],
  id_repeated: [chosen, chosen],
  name_reserved: [{ ...approve, name: 'Todo' }],
  field_unknown: [{ ...approve, when: [{ field: 'amuont', gte: 1 }] }],
  output_repeated: [{ ...work, outputs: [output, output] }],
  choices_missing: [{ ...work, outputs: [{ id: 'a', type: 'select' }] }],
  edge_target_unknown: [{ ...work, edges: [{ to: 'completed' }, { to: 'nowhere' }] }],
  edge_crosses_mark: [{ ...work, edges: [{ to: 'step-2' }, { to: 'completed' }] }, sign],
  no_way_to_end: [{ ...work, edges: [{ to: 'step-1' }] }],
  step_unreachable: [{ ...work, edges: [{ to: 'completed' }] }, approve],
  subflow_missing: [subflow()],
  subflow_unavailable: [subflow('nothing')],
  subflow_loop: [subflow('level-1')],
  subflow_too_deep: [subflow('deep-3')],
  subflow_marks_document: [subflow('signs')],
  subflow_has_choice: [subflow('chooses')],
};

describe('checking a workflow', () => {
  it('refuses as saving does, with a code for each fault', async () => {
    const { admin } = await openCompany({
      policy: 'queues: [{ id: a, name: A, department: finance, fields: [{ id: amount, type: amount }] }]',
    });
    const saved = {
      edited: [approve],
      'level-1': [subflow('edited')],
      'deep-0': [approve],
      'deep-1': [subflow('deep-0')],
      'deep-2': [subflow('deep-1')],
      'deep-3': [subflow('deep-2')],
      signs: [sign],
      chooses: [chosen],
    };
    for (const [id, steps] of Object.entries(saved))
      await admin.createDefinition({ body: { id, name: id, steps } });

    expect(Object.keys(faulty)).toEqual(Object.keys(stepFaults));
    for (const [code, steps] of Object.entries(faulty)) {
      const checked = await refusalOf(admin.dryRunDefinition({ body: { id: 'edited', name: 'a', steps } }));
      const body = { expectedVersion: 1, name: 'a', steps };
      const revised = await refusalOf(admin.reviseDefinition({ definitionId: 'edited', body }));
      expect(checked.errors).toMatchObject([{ code }]);
      expect(checked.errors).toEqual(revised.errors);
    }
  });

  it('stores nothing, and is for those who may write a workflow', async () => {
    const { admin, hire } = await openCompany();
    const body = { name: 'a', steps: [approve] };
    const reader = await hire('reader', { permissions: [] });

    expect((await admin.dryRunDefinition({ body })).steps).toMatchObject([{ id: 'step-1', minApprovals: 1 }]);
    expect((await admin.listDefinitions()).entries).toEqual([]);
    expect(await codeOf(reader.dryRunDefinition({ body }))).toBe('not_authorised');
  });
});

describe('what a caller may do with workflows', () => {
  it('follows ownership, sharing and archiving', async () => {
    const { admin, hire } = await openCompany();
    const [owner, other] = [await hire('owner'), await hire('other')];
    const saved = await owner.createDefinition({ body: { kind: 'custom', name: 'a', steps: [approve] } });
    const path = { definitionId: saved.id };
    const actionsOf = async (caller) => (await caller.getDefinition(path)).allowedActions;
    expect(saved.allowedActions).toEqual(['start', 'revise', 'share', 'archive', 'delete']);

    await owner.updateDefinition({ ...path, body: { visibility: 'public' } });
    expect(await actionsOf(other)).toEqual(['start']);
    await admin.updateDefinition({ ...path, body: { archived: true } });
    expect(await actionsOf(owner)).toEqual(['revise', 'unshare']);
    expect(await actionsOf(admin)).toEqual(['revise', 'unshare', 'restore', 'delete']);
  });

  it('follows the switches and the deployment', async () => {
    const { admin, hire, services } = await openCompany();
    const clerk = await hire('clerk');
    expect(await clerk.getWorkflowPalette()).toMatchObject({
      allowedActions: ['start', 'run_once', 'save_custom'],
      tiers: ['internal'],
    });

    services.hasStampProvider = false;
    await admin.updateSettings({ body: { customWorkflowSavingEnabled: false } });
    expect(await clerk.getWorkflowPalette()).toMatchObject({
      allowedActions: ['start', 'run_once'],
      stepKinds: ['work', 'approve', 'sign', 'sign_external', 'subflow'],
    });
    await admin.updateSettings({ body: { customWorkflowsEnabled: false, esignEnabled: false } });
    expect(await admin.getWorkflowPalette()).toMatchObject({
      allowedActions: ['start', 'save_template'],
      stepKinds: ['work', 'approve', 'subflow'],
    });
  });
});

describe('a preview of a start', () => {
  const large = { ...approve, name: 'Large', when: [{ field: 'amount', gte: 100 }] };
  const workflow = { name: 'Once', steps: [chosen, large] };
  const assignments = [{ stepId: 'pick', positionId: 'manager' }];

  it('says what is skipped, what is to choose and who may be recommended, and changes nothing', async () => {
    const { hire, file, stored } = await openCompany();
    const [requester, peer] = [await hire('a', { post: 'manager' }), await hire('b', { post: 'manager' })];
    const item = await file(requester, { fields: { amount: 5 } });
    const before = await stored(item);

    expect(await requester.dryRunSubmit({ ...item, body: { workflow } })).toMatchObject({
      steps: [{ id: 'pick', isChosen: true, candidates: [] }],
      skipped: [{ name: 'Large' }],
    });
    const { steps } = await requester.dryRunSubmit({ ...item, body: { workflow, assignments } });
    expect(steps).toMatchObject([{ isChosen: true, candidates: [{ id: peer.id }] }]);
    expect(await stored(item)).toEqual(before);
    expect(await codeOf(peer.dryRunSubmit({ ...item, body: {} }))).toBe('not_authorised');
  });

  it("gives the last round's workflow and answers after a send back", async () => {
    const { hire, submit, decide } = await openCompany();
    const [requester, manager] = [await hire('a'), await hire('b', { post: 'manager' })];
    const item = await submit(
      requester,
      { fields: { amount: 5 } },
      { workflow, assignments, message: 'Soon' },
    );
    await decide(manager, item, 'send_back');

    expect(await requester.dryRunSubmit({ ...item, body: {} })).toMatchObject({
      definition: { name: 'Once', steps: [{ id: 'pick' }, { when: large.when }] },
      answers: { assignments, message: 'Soon' },
    });
  });
});
