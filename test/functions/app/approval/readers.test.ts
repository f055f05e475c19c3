import { describe, expect, it } from 'vitest';
import { because, codeOf, friday, idsIn, openCompany, refusalOf } from '../company.ts';
import { inADay, openRingi, stagesOf } from '../ringi.ts';

/** Every way of learning of an item agrees, so this gives one answer. */
async function reads(person, { itemId }) {
  const isOpen = (await codeOf(person.getItem({ itemId }))) === 'accepted';
  const isListed = (await idsIn(person.listItems())).includes(itemId);
  const counted = (await person.getStats()).total;
  expect({ isListed, counted }).toEqual({
    isListed: isOpen,
    counted: (await idsIn(person.listItems())).length,
  });
  return isOpen;
}

describe('the HR template', () => {
  const leave = {
    queue: 'hr-leave',
    title: 'Surgery',
    fields: {
      employeeId: 'E-1',
      leaveType: 'sick',
      startDate: '2027-02-01',
      endDate: '2027-02-05',
      reason: 'Private',
    },
  };
  const overtime = (forecastHours) => ({
    queue: 'hr-overtime',
    fields: { employeeId: 'E-1', workDate: '2027-01-08', hours: 2, forecastHours, reason: 'Closing' },
  });

  async function open() {
    const company = await openRingi({ template: 'business-hr-leave-overtime' });
    const { hire } = company;
    return {
      ...company,
      approver: await hire('approver', { roles: ['approver'] }),
      hr: await hire('hr', { roles: ['hr'] }),
    };
  }

  it('gives sick leave to the manager and to HR, and no colleague or approver hears of it', async () => {
    const { submit, decide, mailTo, clerk, manager, colleague, accountant, approver, hr } = await open();
    const item = await submit(clerk, leave);
    for (const other of [colleague, accountant, approver])
      expect([await reads(other, item), await mailTo(other), await codeOf(decide(other, item))]).toEqual([
        false,
        [],
        'not_an_approver',
      ]);
    expect([await reads(hr, item), await codeOf(decide(hr, item))]).toEqual([true, 'not_an_approver']);
    expect((await decide(manager, item)).status).toBe('approved');
  });

  it('goes to any approver where the requester has no manager, or the position is vacant', async () => {
    const { submit, decide, admin, clerk, manager, colleague, approver } = await open();
    await admin.updatePerson({ personId: manager.id, body: { active: false } });
    for (const by of [colleague, clerk])
      expect((await decide(approver, await submit(by, leave))).status).toBe('approved');
  });

  it('takes a second approval for overtime above 45 hours, from the level above or else any approver', async () => {
    const { submit, decide, clerk, manager, director, approver } = await open();
    expect(stagesOf(await clerk.getItem(await submit(clerk, overtime(45))))).toEqual(['manager']);
    for (const [by, first, second] of [
      [clerk, manager, director],
      [manager, director, approver],
    ]) {
      const item = await submit(by, overtime(45.5));
      expect((await decide(first, item)).status).toBe('awaiting_review');
      expect((await decide(second, item)).status).toBe('approved');
    }
  });
});

describe("a queue's readers", () => {
  const policyWith = (readers) => `
queues:
  - { id: desk, types: [request], readers: ${readers}, fields: [{ id: department, type: department }] }
  - { id: other, types: [case] }
routes: [{ id: all, stages: [{ id: one, approvers: { positions: [finance] } }] }]`;

  it.each([
    ['{ roles: [books] }', { roles: ['books'] }, {}],
    [
      '{ roles: [books], departments: [it] }',
      { roles: ['books'], departments: ['it'] },
      { roles: ['books'] },
    ],
    [
      '{ roles: [books], departmentField: department }',
      { roles: ['books'], departments: ['sales'] },
      { roles: ['books'], departments: ['it'] },
    ],
    ['{ principals: [Reader@example.com] }', {}, {}],
    ['{ positions: [manager] }', { post: 'manager' }, { post: 'clerk' }],
    ['{ groups: [books] }', { groups: ['books'] }, { groups: ['cooks'] }],
    ['{ manager: true }', { post: 'manager' }, { post: 'clerk' }],
    ['{ anyApprover: true }', { roles: ['approver'] }, {}],
  ])('%s read its submitted items, and nothing else', async (readers, inside, outside) => {
    const { file, submit, hire, clerk } = await openRingi({ policy: policyWith(readers) });
    const [reader, stranger] = [await hire('reader', inside), await hire('stranger', outside)];
    const [submitted, unsent, elsewhere] = [
      await submit(clerk, { queue: 'desk' }),
      await file(clerk, { queue: 'desk' }),
      await submit(clerk, { queue: 'other' }),
    ];
    expect([
      await reads(reader, submitted),
      await reads(reader, unsent),
      await reads(reader, elsewhere),
      await reads(stranger, submitted),
    ]).toEqual([true, false, false, false]);
    expect((await reader.getItem(submitted)).allowedActions).toEqual([]);
  });

  it('go by the policy in force, for earlier items too, and never by a membership that has ended', async () => {
    const { submit, hire, admin, clerk } = await openRingi({ policy: policyWith('{ roles: [nobody] }') });
    const [reader, item] = [
      await hire('reader', { roles: ['books'] }),
      await submit(clerk, { queue: 'desk' }),
    ];
    await admin.setPolicy({ body: { text: policyWith('{ roles: [books] }') } });
    expect(await reads(reader, item)).toBe(true);
    await admin.removeMember({ personId: reader.id });
    expect(await codeOf(reader.getItem(item))).toBe('not_found');
  });

  it("read a subflow's child too", async () => {
    const { submit, decide, settle, hire, admin, clerk, accountant } = await openRingi({
      policy: policyWith('{ roles: [books] }'),
    });
    const steps = [{ kind: 'approve', name: 'Manager', approverPositionIds: ['manager'] }];
    await admin.createDefinition({ body: { id: 'inner', name: 'Inner', steps } });
    const workflow = { name: 'Outer', steps: [{ kind: 'subflow', name: 'Inner', definitionId: 'inner' }] };
    const item = await submit(clerk, { queue: 'desk' }, { workflow });
    await decide(accountant, item);
    await settle();
    const reader = await hire('reader', { roles: ['books'] });
    expect(await codeOf(reader.getItem({ itemId: (await reader.getItem(item)).awaiting.childId }))).toBe(
      'accepted',
    );
  });

  it("are not the requester's to choose", async () => {
    const { admin } = await openCompany();
    expect(
      (await refusalOf(admin.setPolicy({ body: { text: policyWith('{ chosen: true }') } }))).errors,
    ).toMatchObject([{ field: 'queues[0].readers.chosen' }]);
  });

  it('are finance in the finance template, who find and export an invoice that someone else approved', async () => {
    const { submit, decide, hire } = await openCompany({ template: 'business-finance-expense-invoice' });
    const [clerk, head, accountant] = [
      await hire('clerk'),
      await hire('head', { roles: ['approver'] }),
      await hire('accountant', { roles: ['finance'] }),
    ];
    const item = await submit(clerk, {
      queue: 'fin-invoice',
      fields: { amount: 1000, counterparty: '山田商事' },
    });
    await decide(head, item, 'approve', because);
    expect(await idsIn(accountant.listItems({ query: { q: '山田' } }))).toEqual([item.itemId]);
    expect(await accountant.getItemsCsv()).toContain('山田商事');
  });
});

it('an absentee reads what a substitute approved in their name, as it stands later', async () => {
  const { spend, decide, settle, manager, colleague, accountant } = await openRingi();
  const substitutes = [{ personId: colleague.id, from: friday, until: inADay() }];
  await manager.setSubstitutes({ personId: manager.id, body: { substitutes } });
  const item = await spend(200_000);
  await decide(colleague, item);
  await decide(accountant, item);
  await settle();
  expect([
    await reads(manager, item),
    await idsIn(manager.listItems({ query: { status: 'approved' } })),
  ]).toEqual([true, [item.itemId]]);
});

it("the directory keeps a colleague's absences, groups and coming moves from others", async () => {
  const { admin, accountant, colleague, clerk } = await openRingi();
  const [personId, positions] = [
    accountant.id,
    [
      { positionId: 'finance', until: inADay() },
      { positionId: 'director', from: inADay() },
    ],
  ];
  await admin.updatePerson({ personId, body: { positions } });
  await admin.setSubstitutes({
    personId,
    body: { substitutes: [{ personId: colleague.id, from: friday, until: inADay() }] },
  });
  const { entries } = await clerk.listPeople({ query: { email: accountant.email } });
  for (const seen of [entries[0], await clerk.getPerson({ personId })])
    expect([seen.groups, seen.substitutes, seen.positions]).toEqual([[], [], [{ positionId: 'finance' }]]);
  expect((await colleague.getPerson({ personId })).substitutes).toHaveLength(1);
  for (const viewer of [admin, accountant])
    expect(await viewer.getPerson({ personId })).toMatchObject({ groups: ['unit:finance'], positions });
});
