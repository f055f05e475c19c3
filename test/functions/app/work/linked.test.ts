import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { doEngineJob } from '../../../../functions/app/engine/engine-jobs.ts';
import { codeOf, openCompany, refusalOf } from '../company.ts';

const policy = `
queues:
  - { id: people, department: hr }
  - { id: devices, department: it }
  - { id: misc }
`;
const approvesNothing = { permissions: ['workflow.start'] };
const step = (key, dependsOn = [], department = 'it') => ({ key, title: `Do ${key}`, department, dependsOn });
const diamond = [
  step('laptop'),
  step('account'),
  step('setup', ['laptop', 'account']),
  step('tour', ['setup']),
];

async function openCase(steps = diamond) {
  const company = await openCompany({ policy });
  const { hire, file, submit, decide, settle } = company;
  const [owner, worker, operator] = [
    await hire('owner', approvesNothing),
    await hire('worker', approvesNothing),
    await hire('operator', { roles: ['operator', 'approver'] }),
  ];
  const plan = (item, planned, by = owner) => by.createLinkedPlan({ ...item, body: { steps: planned } });
  const newCase = async (planned, queue = 'devices') => {
    const item = await file(owner, { title: 'Onboarding', queue });
    if (planned) await plan(item, planned);
    return item;
  };
  const parent = await newCase(steps, 'people');
  const attach = (stepKey, { itemId: childId }, by = operator, to = parent) =>
    by.attachLinkedItem({ ...to, stepKey, body: { childId } });
  const newChild = (queue = 'devices') => submit(worker, { title: 'Secret', queue });
  return {
    ...company,
    owner,
    worker,
    operator,
    parent,
    plan,
    newCase,
    newChild,
    attach,
    async fill(stepKey) {
      const child = await newChild();
      await attach(stepKey, child);
      return child;
    },
    async finish(child, by = worker) {
      if ((await decide(operator, child)).status === 'approved') await by.markItemDone(child);
    },
    async states() {
      const { state, steps: live } = (await owner.getLinkedCase(parent)).plan;
      return [state, ...live.map((one) => one.state)];
    },
    async news() {
      await settle();
      const { entries } = await owner.listNotifications();
      return entries.reverse().map(({ reason, childId, stepKey }) => ({ reason, childId, stepKey }));
    },
  };
}

describe('a plan', () => {
  it('is given once, by the requester or an operator, to an unfinished item', async () => {
    const { newCase, plan, owner, worker, operator, decide } = await openCase();
    const [item, cancelled] = [await newCase(), await newCase()];
    expect(await owner.getLinkedCase(item)).toEqual({ plan: null });
    expect((await owner.getItem(item)).allowedActions).toContain('create_linked_plan');
    expect(await codeOf(plan(item, diamond, worker))).toBe('not_authorised');
    expect((await plan(item, diamond, operator)).plan).toMatchObject({ createdBy: { id: operator.id } });
    expect(await codeOf(plan(item, diamond))).toBe('linked_case_exists');
    expect((await owner.getItem(item)).allowedActions).not.toContain('create_linked_plan');
    await decide(owner, cancelled, 'cancel');
    expect(await codeOf(plan(cancelled, diamond))).toBe('terminal');
  });

  it.each([
    [['no_steps'], ['steps'], []],
    [['too_many_steps'], ['steps'], Array.from({ length: 21 }, (_, index) => step(`s${index}`))],
    [['duplicate_key'], ['steps[1].key'], [step('a'), step('a')]],
    [
      ['department_without_queue', 'unknown_dependency'],
      ['steps[0].department', 'steps[0].dependsOn'],
      [step('a', ['b'], 'legal')],
    ],
    [['dependency_loop'], ['steps[0].dependsOn'], [step('a', ['a'])]],
    [
      Array(3).fill('dependency_loop'),
      [1, 2, 3].map((index) => `steps[${index}].dependsOn`),
      [step('z', ['a']), step('a', ['c']), step('b', ['a']), step('c', ['b'])],
    ],
  ])('is refused with the problems %j', async (problems, fields, steps) => {
    const { newCase, plan } = await openCase();
    expect(await refusalOf(plan(await newCase(), steps))).toMatchObject({
      code: 'linked_plan_invalid',
      details: { problems },
      errors: fields.map((field) => ({ field })),
    });
  });

  it('makes no decision on the parent stale', async () => {
    const { submit, plan, owner, operator, stored, decide } = await openCase();
    const item = await submit(owner, { queue: 'people' });
    const { revision } = await stored(item);
    await plan(item, diamond);
    expect(await codeOf(decide(operator, item, 'approve', { expectedRevision: revision }))).toBe('accepted');
  });
});

describe('attaching', () => {
  it('fills a ready step, once, with an item of its department that fills no other', async () => {
    const { attach, newChild, newCase, parent, owner, operator, worker, decide } = await openCase();
    const [child, other, cancelled] = [await newChild(), await newChild(), await newChild()];
    await decide(worker, cancelled, 'cancel');
    expect(await refusalOf(attach('setup', child))).toMatchObject({
      code: 'linked_step_not_ready',
      detail: expect.stringContaining('Finish "laptop" and "account" first.'),
    });
    expect(await codeOf(attach('nothing', child))).toBe('not_found');
    expect(await codeOf(attach('laptop', child, operator, await newCase()))).toBe('not_found');
    expect(await codeOf(attach('laptop', child, worker))).toBe('not_authorised');
    expect(await codeOf(attach('laptop', cancelled))).toBe('terminal');
    for (const queue of ['people', 'misc'])
      expect(await codeOf(attach('laptop', await newChild(queue)))).toBe('linked_department_mismatch');

    const { steps } = (await attach('laptop', child)).plan;
    expect(steps.map(({ mayAttach }) => mayAttach)).toEqual([false, true, false, false]);
    expect(await codeOf(attach('laptop', other))).toBe('linked_step_not_ready');
    expect(await codeOf(attach('account', child))).toBe('linked_child_taken');
    expect((await owner.getItem(parent)).allowedActions).toContain('attach_linked_item');
    await attach('account', other);
    expect((await owner.getItem(parent)).allowedActions).not.toContain('attach_linked_item');
  });

  it('goes by the policy in force', async () => {
    const { attach, newChild, admin } = await openCase();
    const child = await newChild();
    await admin.setPolicy({ body: { text: policy.replace('department: it', 'department: legal') } });
    expect(await codeOf(attach('laptop', child))).toBe('linked_department_mismatch');
  });

  it("leaves a subflow's item to its own parent", async () => {
    const { attach, plan, newChild, operator, store, stored } = await openCase();
    const child = await newChild();
    const row = await stored(child);
    store.set(keys.item(child.itemId), {
      ...row,
      parent: { itemId: 'itm_p', depth: 1, filedAt: row.createdAt },
    });
    expect(await codeOf(attach('laptop', child))).toBe('not_authorised');
    expect(await codeOf(plan(child, diamond, operator))).toBe('not_authorised');
  });

  it('counts an item that is done already', async () => {
    const { attach, newChild, finish, states, news, actions, parent } = await openCase([
      step('a'),
      step('b', ['a']),
    ]);
    const child = await newChild();
    await finish(child);
    await attach('a', child);
    expect((await actions(parent)).at(-1)).toBe('linked.attach');
    expect(await states()).toEqual(['active', 'done', 'ready']);
    expect(await news()).toEqual([{ reason: 'linked_step_ready', childId: child.itemId, stepKey: 'b' }]);
  });

  it('refuses a loop of cases, and a case that lies too deep', async () => {
    const { attach, newCase, owner } = await openCase();
    const cases = [];
    for (let count = 0; count < 8; count += 1) cases.push(await newCase([step('a')]));
    const link = (upper, lower) => codeOf(attach('a', cases[lower], owner, cases[upper]));
    for (let upper = 0; upper < 6; upper += 1) {
      expect([await link(upper, upper), await link(upper, 0)]).toEqual([
        'linked_case_loop',
        'linked_case_loop',
      ]);
      expect(await link(upper, upper + 1)).toBe('accepted');
    }
    expect(await link(6, 7)).toBe('limit_exceeded');
  });

  it('refuses a loop that two attachments would close together', async () => {
    const { attach, newCase, owner } = await openCase();
    const [a, b, c, d] = await Promise.all(Array.from({ length: 4 }, () => newCase([step('a')])));
    const link = (upper, lower) => codeOf(attach('a', lower, owner, upper));
    await link(a, b);
    await link(c, d);
    expect((await Promise.all([link(b, c), link(d, a)])).sort()).toEqual(['accepted', 'linked_case_loop']);
  });
});

describe('mending', () => {
  it('takes another item for a step that stopped, and goes on', async () => {
    const { fill, decide, finish, worker, owner, parent, states, news } = await openCase([
      step('a'),
      step('b', ['a']),
    ]);
    await decide(worker, await fill('a'), 'cancel');
    await news();
    expect(await states()).toEqual(['blocked', 'stopped', 'blocked']);
    expect((await owner.getItem(parent)).allowedActions).toContain('attach_linked_item');
    const second = await fill('a');
    expect(await states()).toEqual(['active', 'in_progress', 'waiting']);
    await finish(second);
    expect((await news()).map(({ reason }) => reason)).toEqual(['linked_case_blocked', 'linked_step_ready']);
  });

  it('replaces a wrong item when asked to, which frees that item', async () => {
    const { fill, attach, newChild, finish, operator, parent, states, news } = await openCase([
      step('a'),
      step('b'),
    ]);
    const [wrong, right] = [await fill('a'), await newChild()];
    const body = { childId: right.itemId, replace: true };
    const { plan } = await operator.attachLinkedItem({ ...parent, stepKey: 'a', body });
    expect(plan.steps[0]).toMatchObject({ child: { id: right.itemId }, mayAttach: false, mayReplace: true });
    expect(await operator.getLinkedCase(wrong)).toEqual({ plan: null });
    await finish(wrong);
    expect([await news(), await states()]).toEqual([[], ['active', 'in_progress', 'ready']]);
    await attach('b', wrong);
    expect(await states()).toEqual(['active', 'in_progress', 'done']);
  });

  it.each([
    ['cancelled', 'accepted'],
    ['done', 'linked_child_taken'],
  ])('answers for an item of a case that is %s: %s', async (status, code) => {
    const { fill, attach, newCase, finish, decide, owner, operator, parent } = await openCase([step('a')]);
    const child = await fill('a');
    await finish(child);
    await owner.submitItem({ ...parent, body: {} });
    await (status === 'done' ? finish(parent, owner) : decide(owner, parent, 'cancel'));
    expect(await codeOf(attach('a', child, operator, await newCase([step('a')])))).toBe(code);
  });

  it("lets no mere reader use up another's item", async () => {
    const { attach, newChild, file, plan, hire, admin } = await openCase();
    await admin.setPolicy({ body: { text: policy.replace('it }', 'it, readers: { roles: [helpdesk] } }') } });
    const child = await newChild();
    for (const role of ['auditor', 'helpdesk']) {
      const reader = await hire(role, { roles: [role] });
      const own = await file(reader, { queue: 'people' });
      await plan(own, [step('a')], reader);
      expect(await codeOf(reader.getItem(child))).toBe('accepted');
      expect(await codeOf(attach('a', child, reader, own))).toBe('not_authorised');
    }
  });
});

describe('visibility', () => {
  it("gives the parent's reader a step's state, and nothing of an item that they may not read", async () => {
    const { attach, newChild, fill, parent, owner, worker, operator, finish, mailTo } = await openCase([
      step('a'),
    ]);
    expect(await codeOf(attach('a', await newChild(), owner))).toBe('not_authorised');
    const child = await fill('a');
    const view = await owner.getLinkedCase(parent);
    expect(view.plan.steps).toEqual([
      { ...step('a'), state: 'in_progress', mayAttach: false, mayReplace: true },
    ]);
    expect((await operator.getLinkedCase(parent)).plan.steps[0].child).toMatchObject({ title: 'Secret' });

    expect(await codeOf(worker.getLinkedCase(parent))).toBe('not_authorised');
    expect(await worker.getLinkedCase(child)).toEqual({ plan: null });
    expect((await operator.getLinkedCase(child)).partOf).toEqual({ ...parent, stepKey: 'a' });
    await finish(child);
    expect(JSON.stringify([await mailTo(owner), await owner.listHistory(parent)])).not.toMatch(
      /Secret|worker/,
    );
  });

  it('of a child does not outlast the role that it was attached by', async () => {
    const { fill, operator, admin } = await openCase();
    const child = await fill('laptop');
    await admin.setMember({ personId: operator.id, body: { roles: [] } });
    await admin.updatePerson({ personId: operator.id, body: { permissions: [] } });
    expect(await codeOf(operator.getItem(child))).toBe('not_authorised');
  });
});

describe('a case', () => {
  it('shows live states, and tells of each ready step and of the end once, though jobs repeat', async () => {
    const { fill, finish, states, news, store, owner, mailTo } = await openCase();
    const [laptop, account] = [await fill('laptop'), await fill('account')];
    await finish(laptop);
    expect(await states()).toEqual(['active', 'done', 'in_progress', 'waiting', 'waiting']);
    await finish(account);
    expect(await states()).toEqual(['active', 'done', 'done', 'ready', 'waiting']);

    const jobs = store.ofType('duty').filter(({ work }) => work.kind === 'advancePlan');
    for (const _repeat of [1, 2]) {
      for (const job of jobs) store.set(keys.job(job.id), job);
      await Promise.all([...jobs, ...jobs].map(({ id }) => doEngineJob({ store }, id)));
    }
    const setup = await fill('setup');
    await finish(setup);
    await news();
    const tour = await fill('tour');
    await finish(tour);
    expect(await news()).toEqual([
      {
        reason: 'linked_step_ready',
        childId: expect.toBeOneOf([laptop.itemId, account.itemId]),
        stepKey: 'setup',
      },
      { reason: 'linked_step_ready', childId: setup.itemId, stepKey: 'tour' },
      { reason: 'linked_case_complete', childId: tour.itemId },
    ]);
    expect((await mailTo(owner)).map(({ text }) => text)).toEqual(
      ['"Do setup" of', '"Do tour" of', 'Every step'].map((words) => expect.stringContaining(words)),
    );
  });

  it('takes an item for a step whose readiness it has not recorded yet', async () => {
    const { fill, finish, states, news, actions, parent } = await openCase([step('a'), step('b', ['a'])]);
    await finish(await fill('a'));
    await finish(await fill('b'));
    expect(await states()).toEqual(['complete', 'done', 'done']);
    expect(await news()).toMatchObject([{ reason: 'linked_case_complete' }]);
    expect((await actions(parent)).filter((action) => action === 'linked.advance')).toHaveLength(2);
  });

  it('tells of each step that one item opens, and not of one that was ready', async () => {
    const { fill, finish, news } = await openCase([step('a'), step('b', ['a']), step('c', ['a']), step('d')]);
    await finish(await fill('a'));
    expect((await news()).map(({ stepKey }) => stepKey).sort()).toEqual(['b', 'c']);
  });

  it('is blocked once, however many steps stop', async () => {
    const { fill, decide, worker, operator, owner, states, news, mailTo } = await openCase();
    const [laptop, account] = [await fill('laptop'), await fill('account')];
    await decide(worker, laptop, 'cancel');
    await decide(operator, account, 'reject');
    expect(await states()).toEqual(['blocked', 'stopped', 'stopped', 'blocked', 'blocked']);
    expect(await news()).toEqual([{ reason: 'linked_case_blocked', childId: laptop.itemId }]);
    expect((await mailTo(owner))[0].text).toContain('"Do laptop" was cancelled or rejected');
  });

  it('does not tell its requester of their own action', async () => {
    const { attach, newCase, decide, owner, news, states } = await openCase([step('a')]);
    const child = await newCase();
    await attach('a', child, owner);
    await decide(owner, child, 'cancel');
    expect([await news(), await states()]).toEqual([[], ['blocked', 'stopped']]);
  });

  it('stays as it is once it is finished', async () => {
    const { fill, finish, attach, newChild, decide, owner, parent, news, actions } = await openCase([
      step('a'),
      step('b'),
    ]);
    const child = await fill('a');
    await decide(owner, parent, 'cancel');
    await finish(child);
    expect(await codeOf(attach('b', await newChild()))).toBe('terminal');
    expect([await news(), (await actions(parent)).at(-1)]).toEqual([[], 'decide.cancel']);
  });

  it('costs an item outside it no job', async () => {
    const { newChild, finish, store } = await openCase();
    await finish(await newChild());
    expect(store.ofType('duty').map(({ work }) => work.kind)).not.toContain('advancePlan');
  });
});
