import { expect, it } from 'vitest';
import { codeOf } from '../company.ts';
import { openRingi } from '../ringi.ts';

async function approvedInTwoStages() {
  const company = await openRingi();
  const item = await company.spend(150_000);
  for (const approver of [company.manager, company.accountant]) await company.decide(approver, item);
  return { ...company, item };
}

it("lets the last stage's approver mark an item done, and tells the requester", async () => {
  const { accountant, clerk, item, mailTo } = await approvedInTwoStages();
  expect((await accountant.getItem(item)).allowedActions).toContain('mark_done');
  expect(await accountant.markItemDone(item)).toMatchObject({ status: 'done' });
  expect((await mailTo(clerk)).map(({ subject }) => subject)).toContain('Your request is done: Request');
});

it('refuses an earlier approver, and someone who could have approved but did not', async () => {
  const { manager, hire, item } = await approvedInTwoStages();
  const bystander = await hire('bystander', { groups: ['unit:finance'] });
  expect((await manager.getItem(item)).allowedActions).not.toContain('mark_done');
  for (const person of [manager, bystander])
    expect(await codeOf(person.markItemDone(item))).toBe('not_authorised');
});

it('refuses a last approver who may no longer approve', async () => {
  const { admin, accountant, item } = await approvedInTwoStages();
  await admin.updatePerson({ personId: accountant.id, body: { permissions: [] } });
  expect(await codeOf(accountant.markItemDone(item))).toBe('not_authorised');
});
