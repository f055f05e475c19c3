import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { codeOf, idsIn, openCompany, projectId, refusalOf } from '../company.ts';

const approvedBy = (...ids) =>
  ids.map((id) => ({ kind: 'approve', name: `${id} approves`, approverPositionIds: [id] }));
const signedBy = (id) => ({ kind: 'sign', name: 'Sign', approverPositionIds: [id] });

/** `rival` runs to its end just before `command` first commits. Gives the codes of the command and the rival. */
async function race({ store }, command, rival) {
  const { commit } = store;
  let rivalsCode = 'never ran';
  store.commit = async (writes) => {
    store.commit = commit;
    rivalsCode = await codeOf(rival());
    return commit(writes);
  };
  return [await codeOf(command()), rivalsCode];
}

/** Changes a row into what 0.1.0 would have stored. */
async function rewrite({ store }, key, changes) {
  store.set(key, JSON.parse(JSON.stringify({ ...(await store.get(key)).data, ...changes })));
}

const lastAudited = async ({ admin }) => (await admin.listAudit()).entries[0];

describe('a project', () => {
  const add = ({ admin }, body) => admin.createProject({ body: { name: 'Other', currency: 'JPY', ...body } });

  it.each(['office', 'ＯＦＦＩＣＥ', 'Of fice', 'Off\u3000ice'])(
    'is not named %s beside Office',
    async (name) => {
      const company = await openCompany();
      const { id } = await add(company);

      expect(await codeOf(add(company, { name }))).toBe('name_taken');
      expect(await codeOf(company.admin.updateProject({ projectId: id, body: { name } }))).toBe('name_taken');
      expect(await company.admin.updateProject({ body: { name } })).toMatchObject({ name });
    },
  );

  it('gets a name once, though two ask for it at the same moment', async () => {
    const company = await openCompany();

    expect(
      await race(
        company,
        () => add(company),
        () => add(company),
      ),
    ).toEqual(['name_taken', 'accepted']);
  });

  it('takes a real currency, which can be corrected until it has an item', async () => {
    const company = await openCompany();
    const { admin } = company;
    const change = (currency) => admin.updateProject({ body: { currency } });

    for (const attempt of [() => add(company, { currency: 'RUP' }), () => change('RUP')])
      expect((await refusalOf(attempt())).errors).toMatchObject([
        { field: 'currency', code: 'not_a_currency' },
      ]);
    expect((await admin.listCurrencies()).entries).toEqual(expect.arrayContaining(['IDR', 'JPY', 'USD']));
    await change('idr');
    expect((await admin.getConfig()).currency).toBe('IDR');
    expect(await lastAudited(company)).toMatchObject({
      before: { currency: 'JPY' },
      after: { currency: 'IDR' },
    });

    expect(
      await race(
        company,
        () => change('USD'),
        () => company.file(admin),
      ),
    ).toEqual(['currency_fixed', 'accepted']);
    expect(await codeOf(change('IDR'))).toBe('accepted');
  });

  it("keeps the currency that its policy's amounts are in", async () => {
    const { admin } = await openCompany({ policy: 'version: 1\ncurrency: JPY' });

    expect(await refusalOf(admin.updateProject({ body: { currency: 'IDR' } }))).toMatchObject({
      code: 'currency_fixed',
      details: { by: 'policy' },
    });
  });

  it("that 0.1.0 stored with an odd currency and a twin's name opens, and is mended with its items", async () => {
    const company = await openCompany();
    const { admin } = company;
    await add(company);
    await rewrite(company, keys.policy(projectId), { currency: 'RUP' });
    await company.file(admin, { fields: { amount: 'Rp 5.000.000' } });
    await rewrite(company, keys.project(projectId), { name: 'other', currency: 'RUP', hasItems: undefined });

    expect((await admin.listItems()).entries[0].amount).toBeUndefined();
    expect(await codeOf(admin.deleteProject())).toBe('kept_for_history');
    await admin.updateProject({ body: { name: 'other', currency: 'RUP', language: 'id' } });
    await admin.updateProject({ body: { name: 'Jakarta', currency: 'IDR' } });
    await company.settle();

    expect((await admin.listItems()).entries[0].amount).toBe('5000000');
    expect(await codeOf(admin.updateProject({ body: { currency: 'USD' } }))).toBe('currency_fixed');
  });

  it('that is archived takes no new item, finishes its open ones, and can be restored', async () => {
    const company = await openCompany();
    const { admin } = company;
    const [clerk, manager] = [
      await company.hire('clerk'),
      await company.hire('manager', { post: 'manager' }),
    ];
    const { id: definitionId } = await admin.createDefinition({
      body: { name: 'A', steps: approvedBy('manager') },
    });
    const item = await company.submit(clerk, {}, { definitionId });
    const key = await company.newKey();
    expect(await codeOf(clerk.updateProject({ body: { archived: true } }))).toBe('not_authorised');
    await admin.updateProject({ body: { archived: true } });

    const mail = { title: 'A', summary: 'B', source: { kind: 'email', connector: 'gmail', messageId: 'm' } };
    const stamp = { title: 'A', documentId: 'doc_1', positionId: 'finance' };
    const attempts = [
      company.file(clerk),
      company.file(key),
      key.intakeEmail({ body: mail }),
      clerk.requestStamp({ body: stamp }),
    ];
    expect(await Promise.all(attempts.map(codeOf))).toEqual(Array(4).fill('project_archived'));
    expect((await clerk.getMe()).projects).toMatchObject([{ archivedAt: expect.any(String) }]);
    expect(await idsIn(manager.listWholeInbox())).toEqual([item.itemId]);
    expect(await company.decide(manager, item)).toMatchObject({ status: 'done' });

    expect((await admin.updateProject({ body: { archived: false } })).archivedAt).toBeUndefined();
    expect(await codeOf(company.file(clerk))).toBe('accepted');
  });

  it('is deleted once nothing uses it, and its id is never given again', async () => {
    const company = await openCompany();
    const { admin } = company;
    const [owner, key] = [await company.hire('owner', { roles: ['admin'] }), await company.newKey()];

    expect(await codeOf(owner.deleteProject())).toBe('not_authorised');
    expect(await refusalOf(admin.deleteProject())).toMatchObject({
      code: 'in_use',
      details: { people: ['owner'], keys: ['Agent'] },
    });
    await admin.removeMember({ personId: owner.id });
    await admin.revokeKey({ keyId: key.id });
    await admin.deleteProject();
    await company.settle();

    expect(await lastAudited(company)).toMatchObject({
      action: 'project.delete',
      before: { name: 'Office' },
    });
    expect(await idsIn(admin.listProjects())).toEqual([]);
    for (const read of [admin.getProject, admin.getConfig, admin.listProjectAudit, admin.listItems])
      expect(await codeOf(read())).toBe('not_found');
    expect(await codeOf(add(company, { id: projectId }))).toBe('already_exists');
    expect(await codeOf(add(company, { name: 'Office' }))).toBe('accepted');
  });

  const uses = {
    'an item': [(company) => company.file(company.admin), 'kept_for_history'],
    'a member': [({ admin }) => admin.setMember({ personId: admin.id, body: {} }), 'in_use'],
    'a key': [(company) => company.newKey(), 'in_use'],
  };
  it.each(Object.entries(uses))('and %s cannot pass each other at a deletion', async (_, [use, refusal]) => {
    const one = await openCompany();
    expect(await race(one, one.admin.deleteProject, () => use(one))).toEqual([refusal, 'accepted']);
    const other = await openCompany();
    expect(await race(other, () => use(other), other.admin.deleteProject)).toEqual(['not_found', 'accepted']);
  });
});

describe('a position', () => {
  const legal = { positionId: 'legal' };
  async function withLegal(options) {
    const company = await openCompany(options);
    const { admin } = company;
    await admin.createPosition({ body: { id: 'legal', name: 'Legal', reportsTo: 'director' } });
    return {
      ...company,
      remove: () => admin.deletePosition(legal),
      archive: (archived = true) => admin.updatePosition({ ...legal, body: { archived } }),
    };
  }

  it('has no twin with the same superior, unless its caller tells them apart by id', async () => {
    const { admin } = await withLegal();
    const add = (body) => codeOf(admin.createPosition({ body: { name: 'ＬＥＧＡＬ', ...body } }));

    expect(await add({ reportsTo: 'director' })).toBe('name_taken');
    expect(await codeOf(admin.updatePosition({ positionId: 'finance', body: { name: 'legal' } }))).toBe(
      'name_taken',
    );
    expect(await add({ reportsTo: 'manager' })).toBe('accepted');
    expect(await add({ reportsTo: 'director', id: 'legal-2' })).toBe('accepted');
    expect(await codeOf(admin.updatePosition({ ...legal, body: { name: 'Legal', reportsTo: null } }))).toBe(
      'accepted',
    );
  });

  it('that nobody has held is deleted, and one with its id starts with nothing', async () => {
    const company = await withLegal();
    const { admin } = company;
    await company.remove();

    expect(await lastAudited(company)).toMatchObject({ action: 'position.delete', subjectId: 'legal' });
    expect(await idsIn(admin.listPositions())).not.toContain('legal');
    await admin.createPosition({ body: { id: 'legal', name: 'Counsel' } });
    expect((await admin.listPositions()).entries).toContainEqual({ id: 'legal', name: 'Counsel' });
  });

  it('says everything that uses it', async () => {
    const policy = 'version: 1\nqueues: [{ id: deals, readers: { positions: [legal] } }]';
    const company = await withLegal({ policy });
    const { admin } = company;
    const owner = await company.hire('rina', { post: 'legal' });
    await admin.createPosition({ body: { name: 'Paralegal', reportsTo: 'legal' } });
    await admin.createDefinition({ body: { name: 'Review', steps: approvedBy('legal') } });
    await owner.createDefinition({
      body: { id: 'own', kind: 'custom', name: 'Secret', steps: approvedBy('legal') },
    });

    for (const attempt of [company.remove, company.archive]) {
      expect((await refusalOf(attempt())).details).toEqual({
        people: ['rina'],
        positions: ['Paralegal'],
        policies: ['Office'],
        workflows: ['Review (Office)', 'own, rina (Office)'],
      });
    }
  });

  it.each([
    ['a later step', {}],
    ['a step that this round skipped', { when: [{ field: 'amount', gte: 1000 }] }],
  ])('stays while an open item has it at %s', async (_, condition) => {
    const company = await withLegal();
    const { admin } = company;
    const [clerk, lawyer] = [await company.hire('clerk'), await company.hire('lawyer', { post: 'legal' })];
    await company.hire('manager', { post: 'manager' });
    const [first, second] = approvedBy('manager', 'legal');
    const body = { id: 'review', name: 'Review', steps: [first, { ...second, ...condition }] };
    await admin.createDefinition({ body });
    const item = await company.submit(
      clerk,
      { title: 'Lease', fields: { amount: 5 } },
      { definitionId: 'review' },
    );
    await admin.reviseDefinition({
      definitionId: 'review',
      body: { name: 'Review', steps: [first], expectedVersion: 1 },
    });
    await admin.updatePerson({ personId: lawyer.id, body: { positions: [] } });

    expect((await refusalOf(company.archive())).details).toEqual({ items: [`Lease (${item.itemId})`] });
    await company.decide(clerk, item, 'cancel');
    expect(await codeOf(company.archive())).toBe('accepted');
  });

  it('that has been held is archived, is then named by nothing new, and is restored to its place', async () => {
    const company = await withLegal();
    const { admin } = company;
    const { id: personId } = await company.hire('lawyer', { post: 'legal' });
    await admin.updatePerson({ personId, body: { positions: [] } });

    expect(await codeOf(company.remove())).toBe('kept_for_history');
    await company.archive();
    expect(await idsIn(admin.listPositions())).not.toContain('legal');
    expect(await idsIn(admin.listPositions({ query: { archived: 'true' } }))).toEqual(['legal']);
    const attempts = [
      admin.updatePerson({ personId, body: { positions: [legal] } }),
      admin.createPosition({ body: { name: 'Paralegal', reportsTo: 'legal' } }),
      admin.createDefinition({ body: { name: 'Review', steps: approvedBy('legal') } }),
    ];
    expect(await Promise.all(attempts.map(codeOf))).toEqual(Array(3).fill('invalid_request'));
    expect(await codeOf(admin.createPosition({ body: { id: 'legal', name: 'New' } }))).toBe('already_exists');

    await company.archive(false);
    expect((await admin.listPositions()).entries).toContainEqual({
      id: 'legal',
      name: 'Legal',
      reportsTo: 'director',
    });
  });

  it('that 0.1.0 stored may have been held, so it is archived', async () => {
    const company = await withLegal();
    await rewrite(company, keys.position('legal'), { isNeverHeld: undefined });

    expect([await codeOf(company.remove()), await codeOf(company.archive())]).toEqual([
      'kept_for_history',
      'accepted',
    ]);
  });

  /** Each prepares, and gives the command that names the position. */
  const uses = {
    'a holder':
      async ({ admin }) =>
      () =>
        admin.updatePerson({ personId: admin.id, body: { positions: [legal] } }),
    'a subordinate':
      async ({ admin }) =>
      () =>
        admin.createPosition({ body: { name: 'Paralegal', reportsTo: 'legal' } }),
    'a workflow':
      async ({ admin }) =>
      () =>
        admin.createDefinition({ body: { name: 'A', steps: approvedBy('legal') } }),
    'a choice at submit': async (company) => {
      const step = { id: 'check', kind: 'work', name: 'Check', audiences: [{ kind: 'chosen' }] };
      const { id: definitionId } = await company.admin.createDefinition({
        body: { name: 'A', steps: [step] },
      });
      const item = await company.file(company.admin);
      return () =>
        company.admin.submitItem({
          ...item,
          body: { definitionId, assignments: [{ stepId: 'check', ...legal }] },
        });
    },
    'a signature request': async (company) => {
      const { admin } = company;
      const { id: documentId } = await admin.finishUpload(
        await company.send(admin, 'a.pdf', '%PDF', { kind: 'signable' }),
      );
      return () => admin.requestSignatures({ body: { title: 'A', documentId, signers: [legal] } });
    },
  };
  it.each(Object.entries(uses))('and %s cannot pass each other at a deletion', async (_, prepare) => {
    const one = await withLegal();
    expect(await race(one, one.remove, await prepare(one))).toEqual(['in_use', 'accepted']);
    const other = await withLegal();
    expect(await race(other, await prepare(other), other.remove)).toEqual(['invalid_request', 'accepted']);
  });
});

describe('a workflow', () => {
  const draft = { definitionId: 'draft' };
  const save = (by, body) =>
    by.createDefinition({ body: { id: 'draft', name: 'Draft', steps: approvedBy('manager'), ...body } });

  it('that nothing has named is deleted with its versions, which a new one with its id does not show', async () => {
    const company = await openCompany();
    const [owner, colleague] = [await company.hire('owner'), await company.hire('colleague')];
    await save(owner, { kind: 'custom' });
    const revised = await owner.reviseDefinition({
      ...draft,
      body: { name: 'Secret', steps: [signedBy('director')], expectedVersion: 1 },
    });

    expect(revised.allowedActions).toContain('delete');
    expect(await codeOf(colleague.deleteDefinition(draft))).toBe('not_authorised');
    await owner.deleteDefinition(draft);
    expect(await lastAudited(company)).toMatchObject({ action: 'definition.delete', subjectId: 'draft' });
    await save(colleague, { kind: 'custom' });
    expect(await codeOf(colleague.getDefinition({ ...draft, query: { version: 2 } }))).toBe('not_found');
    expect(await codeOf(owner.getDefinition(draft))).toBe('not_found');
  });

  it('stays while the policy lists it', async () => {
    const { admin } = await openCompany({
      policy: 'version: 1\nqueues: [{ id: deals, workflows: [draft] }]',
    });
    await save(admin);

    expect((await refusalOf(admin.deleteDefinition(draft))).details).toEqual({ policies: ['Office'] });
  });

  const subflow = { name: 'Parent', steps: [{ kind: 'subflow', name: 'Child', ...draft }] };
  const uses = {
    'a submit': ({ admin }, item) => admin.submitItem({ ...item, body: draft }),
    'a parent workflow': ({ admin }) => admin.createDefinition({ body: subflow }),
    'steps that are run once': ({ admin }, item) =>
      admin.submitItem({ ...item, body: { workflow: subflow } }),
  };
  it.each(Object.entries(uses))('and %s cannot pass each other at a deletion', async (_, use) => {
    const open = async () => {
      const company = await openCompany();
      await company.hire('manager', { post: 'manager' });
      await save(company.admin);
      const item = await company.file(company.admin);
      return {
        ...company,
        use: () => use(company, item),
        remove: () => company.admin.deleteDefinition(draft),
      };
    };
    const one = await open();
    expect(await race(one, one.remove, one.use)).toEqual(['kept_for_history', 'accepted']);
    expect((await one.admin.getDefinition(draft)).allowedActions).not.toContain('delete');
    const other = await open();
    expect(await race(other, other.use, other.remove)).toEqual(['invalid_request', 'accepted']);
  });
});

describe('a cycle', () => {
  const january = { cycleId: 'january' };
  async function withJanuary() {
    const company = await openCompany();
    await company.admin.createCycle({ body: { id: 'january', name: 'January' } });
    return {
      ...company,
      remove: () => company.admin.deleteCycle(january),
      join: () => company.file(company.admin, january),
    };
  }

  it('has no twin until it is completed', async () => {
    const { admin } = await withJanuary();
    const addTwin = () => codeOf(admin.createCycle({ body: { name: 'JANUARY' } }));

    expect(await addTwin()).toBe('name_taken');
    await admin.completeCycle({ ...january, body: {} });
    expect(await addTwin()).toBe('accepted');
    expect(await codeOf(admin.reopenCycle(january))).toBe('name_taken');
  });

  it('is deleted only if no item has joined it, even at the same moment', async () => {
    const one = await withJanuary();
    expect(await race(one, one.remove, one.join)).toEqual(['kept_for_history', 'accepted']);
    await rewrite(one, keys.cycle(projectId, 'january'), { hasHadItems: undefined });
    expect(await codeOf(one.remove())).toBe('kept_for_history');

    const other = await withJanuary();
    expect(await race(other, other.join, other.remove)).toEqual(['invalid_request', 'accepted']);
    expect(await idsIn(other.admin.listCycles())).toEqual([]);
    expect(await lastAudited(other)).toMatchObject({ action: 'cycle.delete' });
  });

  it('that was completed by mistake is reopened, and keeps the items that have not moved yet', async () => {
    const company = await withJanuary();
    const { admin } = company;
    const item = await company.join();
    const { id: moveTo } = await admin.createCycle({ body: { name: 'February' } });
    await admin.completeCycle({ ...january, body: { moveTo } });

    expect(await codeOf(admin.deleteCycle({ cycleId: moveTo }))).toBe('kept_for_history');
    expect(await admin.reopenCycle(january)).toMatchObject({ status: 'upcoming' });
    await company.settle();
    expect(await company.stored(item)).toMatchObject(january);
    expect(await codeOf(company.join())).toBe('accepted');
  });
});

describe('an agent', () => {
  const desk = { agentId: 'desk' };
  async function withDesk(options) {
    const company = await openCompany(options);
    for (const name of ['Dsek', 'Desk'])
      await company.admin.setAgent({ ...desk, body: { name, runs: 'outside' } });
    return { ...company, remove: () => company.admin.deleteAgent(desk) };
  }

  it('is deleted only if it has had no key, so that no later agent takes one over', async () => {
    const one = await withDesk();
    expect(await race(one, one.remove, () => one.newKey(desk))).toEqual(['kept_for_history', 'accepted']);
    const other = await withDesk();
    expect(await race(other, () => other.newKey(desk), other.remove)).toEqual([
      'invalid_request',
      'accepted',
    ]);
    expect(await idsIn(other.admin.listAgents())).toEqual(['main']);
    expect(await codeOf(other.admin.deleteAgent({ agentId: 'main' }))).toBe('kept_for_history');
  });

  it('stays while a queue goes to it, and once it has been asked for a draft', async () => {
    const company = await withDesk({ policy: 'version: 1\nqueues: [{ id: deals, defaultAgent: desk }]' });
    expect((await refusalOf(company.remove())).details).toEqual({ policies: ['Office'] });

    await company.admin.assignAgent({ ...(await company.file(company.admin, { queue: 'deals' })), body: {} });
    expect(await codeOf(company.remove())).toBe('kept_for_history');
  });
});

it('renames a key, whose token goes on working', async () => {
  const company = await openCompany();
  const key = await company.newKey();
  await company.admin.updateKey({ keyId: key.id, body: { name: 'ERP' } });

  expect((await key.getMe()).actor.name).toBe('ERP');
  expect(await lastAudited(company)).toMatchObject({ action: 'key.update', before: { name: 'Agent' } });
});

it("deletes a conversation of any length with its messages, at its owner's wish alone", async () => {
  const company = await openCompany();
  const { admin, services, store } = company;
  services.hasModel = true;
  const owner = await company.hire('owner');
  const path = { conversationId: (await owner.createConversation({ body: {} })).id };
  for (let sent = 0; sent < 120; sent += 1) {
    company.passTime(1);
    await owner.sendMessage({ ...path, body: { text: 'Hello' } });
  }

  expect(await codeOf(owner.deleteConversation(path))).toBe('reply_pending');
  company.passTime(1);
  expect(await codeOf(admin.deleteConversation(path))).toBe('not_found');
  await owner.deleteConversation(path);
  await company.settle();

  expect([...store.ofType('conversation'), ...store.ofType('message')]).toEqual([]);
});
