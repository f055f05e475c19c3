import { expect, inject, it } from 'vitest';
import { actsOf } from '../support/acts.ts';
import {
  choose,
  confirm,
  expectSound,
  openBrowser,
  openTab,
  pathOf,
  press,
  see,
} from '../support/browser.ts';
import { contract, everyday, openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, projectId, post, secretary, manager, director, finance, steps } = office;
const acts = actsOf(office);
const seller = await office.hire('Tono Wijaya', { departments: ['sales', '大阪支店'] });
const approver = await office.hire('Ayu Lestari', { roles: ['approver'], departments: ['it'] });
const operator = await office.hire('Oka Pratama', { roles: ['admin'], permissions: everyday });
const reader = await office.hire('Rina Hartono', { roles: ['payables'] });
const department = 'id: department, type: department, label: { en: Department, ja: 部署 }';
const text = `
access:
  fallback: any_approver
  members: [{ principal: ${reader.id}, departments: [bandung] }]
queues:
  - { id: spending, name: Spending, fields: [{ ${department} }] }
  - { id: shared, fields: [{ ${department}, anyDepartment: true }] }
  - { id: notes, name: Notes, fields: [{ ${department} }], readers: { roles: [payables, archive] } }
  - { id: listed, fields: [{ ${department}, options: [hr, legal] }] }
  - { id: contracts }
  - { id: leave }
  - { id: twice }
  - { id: pair }
routes:
  - id: spending
    queues: [spending, shared]
    stages: [{ id: head, name: Head, approvers: { roles: [approver], departmentField: department } }]
  - { id: contracts, queues: [contracts], stages: [{ id: legal, name: Review, approvers: { roles: [legal] } }] }
  - { id: leave, queues: [leave], stages: [{ id: boss, name: Boss, approvers: { positions: [${post('manager')}] } }] }
  - id: twice
    queues: [twice]
    stages:
      - { id: empty, name: Empty, approvers: { positions: [${post('vacant')}] } }
      - { id: first, name: First, approvers: { positions: [${post('director')}] } }
      - { id: again, name: Again, approvers: { positions: [${post('director')}] } }
  - { id: pair, queues: [pair], stages: [{ id: two, name: Two, minApprovals: 2, approvers: { anyApprover: true } }] }
`;
await admin.setPolicy({ projectId, body: { text } });
const { signIn } = await openBrowser(office.origin);
const base = `/projects/${projectId}`;
const ja = { language: 'ja' };

const labelsIn = (select) => select.locator('option:not([value=""])').allTextContents();
const expectOffered = (select) => expect.poll(() => labelsIn(select), { timeout: 30_000 });

async function submit(by, body) {
  const item = await office.file(by, body);
  await by.api.submitItem({ ...item, body: {} });
  return item;
}

it("offers only the requester's departments where a route reads the field", async () => {
  const page = await signIn(seller, `${base}/new?queue=spending`, ja);
  const field = page.getByLabel(/^部署/);
  await expectOffered(field).toEqual(['営業', '大阪支店']);
  for (const queue of ['shared', 'notes']) {
    await page.goto(`${base}/new?queue=${queue}`);
    await expectOffered(field).toContain('情報システム');
    await expectOffered(field).toContain('bandung');
    expect((await labelsIn(field)).slice(0, 2)).toEqual(['営業', '大阪支店']);
  }
  await page.goto(`${base}/new?queue=listed`);
  await expectOffered(field).toEqual(['人事', '法務・リスク']);
  await page.getByLabel('件名').fill('研修');
  await field.selectOption('hr');
  await expectSound(page, 'pass-department-ja');
  await press(page, '保存して次へ');
  await see(page.getByRole('tabpanel'), '人事');

  const owner = await signIn(operator, `${base}/settings?tab=policy`);
  await expectOffered(owner.getByLabel(/^Department/)).toContain('大阪支店');
  await expectSound(owner, 'pass-trial');
});

it('keeps a stored department that is not on offer, and has it corrected at submit', async () => {
  const item = await office.file(seller, { queue: 'spending', source: { fields: { department: 'it' } } });
  const page = await signIn(seller, pathOf(item), ja);
  const dialog = page.getByRole('dialog');
  await press(page, '編集');
  await expectOffered(dialog.getByLabel(/^部署/)).toEqual(['情報システム', '営業', '大阪支店']);
  await dialog.getByLabel('件名').fill('展示会');
  await confirm(dialog, '保存');
  expect((await acts.read(item)).source.fields).toEqual({ department: 'it' });

  await press(page, '申請する');
  await see(dialog, '申請者の所属部署を選んでください');
  expect(await dialog.getByLabel(/^部署/).getAttribute('aria-invalid')).toBe('true');
  await expectSound(page, 'pass-wrong-department-ja');
  await dialog.getByLabel(/^部署/).selectOption('sales');
  await confirm(dialog, '部署を保存');
  await press(page, '申請する');
  await see(dialog, '承認者（営業）');
});

it('warns beside each step that too few can act on, and shows the approval before a workflow', async () => {
  const item = await office.file(secretary, { queue: 'twice' });
  const page = await signIn(secretary, pathOf(item), ja);
  await press(page, '申請する');
  const step = (name) => page.getByRole('dialog').getByRole('group', { name, exact: true });
  await see(step('Empty').getByRole('status'), '申請はこのステップで停止します');
  await see(step('Again').getByRole('alert'), 'このままでは申請できません');
  expect(await step('First').getByText('このままでは').count()).toBe(0);
  await expectSound(page, 'pass-warnings-ja');

  const definitionId = await office.define([steps.sign('manager'), steps.stamp('manager')]);
  const note = await office.file(secretary, { queue: 'notes' });
  await page.goto(`${pathOf(note)}?workflow=${definitionId}`);
  await press(page, '申請する');
  await see(page, 'このワークフローの前に承認が入ります');
  await see(step('承認'), 'いずれかの承認者 · Ayu Lestari');
  await see(step('Stamp'), '電子印紙を貼付する権限がありません');
  await expectSound(page, 'pass-workflow-ja');
});

it('forwards only upwards, and tells authors that they do not approve', async () => {
  const item = await submit(secretary, { queue: 'leave' });
  const dialog = await choose(await signIn(manager, pathOf(item)), 'More', 'Forward');
  await expectOffered(dialog.getByLabel('Position')).toEqual([expect.stringMatching(/^Director/)]);
  await see(await signIn(secretary, pathOf(item)), 'This is your own request');

  const page = await signIn(operator, pathOf(item), ja);
  await choose(page, 'その他', '編集');
  await see(page, 'ご自身では承認できなくなります');
  await expectSound(page, 'pass-becomes-author-ja');
  await page.getByLabel('件名').fill('休暇');
  await confirm(page.getByRole('dialog'), '保存');
  await secretary.api.submitItem({ ...item, body: {} });
  await page.reload();
  await see(page, '起票・変更した申請のため');
});

it('says when a role was opened, and when managers were added', async () => {
  const opened = await submit(secretary, { queue: 'contracts' });
  await acts.decide(approver, opened, 'approve');
  const page = await signIn(operator, pathOf(opened));
  await see(page, 'Legal (nobody has this role, so any approver)');
  await openTab(page, 'History and comments');
  await see(page.getByRole('tabpanel'), 'as nobody had the stage’s role');
  await expectSound(page, 'pass-fallback');

  const raised = await submit(finance, { queue: 'pair' });
  await office.control.settle();
  await acts.decide(director, raised, 'approve');
  const own = await signIn(finance, pathOf(raised), ja);
  await see(own, 'Director（承認者不足のため追加）');
  await openTab(own, '履歴・コメント');
  await see(own, '承認者が不足しているため「Two」を Director にも回付しました');
  await expectSound(own, 'pass-managers-ja');
});

it("offers the policy's roles, and says when a project has no approver", async () => {
  const page = await signIn(operator, `${base}/settings`, ja);
  await press(page, 'メンバーを追加');
  await page.getByRole('checkbox', { name: /^archive.*閲覧できる申請：Notes/ }).waitFor();
  await page.getByRole('checkbox', { name: /^法務.*承認ルート/ }).waitFor();
  await expectSound(page, 'pass-roles-ja');
  expect(await page.getByText('承認者がいません').count()).toBe(0);

  const setActive = (active) => admin.updatePerson({ personId: approver.id, body: { active } });
  await setActive(false);
  await page.reload();
  await see(page, 'このプロジェクトには承認者がいません');
  await expectSound(page, 'pass-no-approver-ja');
  await setActive(true);
  expect((await secretary.api.dryRunPolicy({ projectId, body: {} })).lacksApprover).toBeUndefined();
});

it("shows a colleague's newer priority or cycle, and keeps what was typed", async () => {
  for (const name of ['March', 'April'])
    await admin.createCycle({ projectId, body: { id: name.toLowerCase(), name } });
  const item = await office.file(secretary, { queue: 'notes', title: 'Chairs' });
  const meanwhile = async (changes) =>
    admin.updateItem({ ...item, body: { ...changes, expectedRevision: (await acts.read(item)).revision } });

  const page = await signIn(operator, pathOf(item), ja);
  const dialog = await choose(page, 'その他', '優先度・担当者');
  await dialog.getByLabel(/^ラベル/).fill('mine');
  await meanwhile({ labels: ['theirs'], priority: 'high' });
  await press(dialog, '保存');
  await see(dialog, 'theirs');
  expect(await dialog.getByLabel(/^ラベル/).inputValue()).toBe('mine');
  expect((await acts.read(item)).labels).toEqual(['theirs']);
  await expectSound(page, 'pass-stale-ja');
  await confirm(dialog, '保存');
  expect(await acts.read(item)).toMatchObject({ labels: ['mine'], priority: 'high' });

  const board = await signIn(operator, `${base}/board`);
  const planning = await choose(board, 'Actions for Chairs', 'Put in a cycle');
  await planning.getByLabel('Cycle').selectOption('april');
  await meanwhile({ cycleId: 'march' });
  await press(planning, 'Save');
  await see(planning.getByRole('status'), 'March');
  await confirm(planning, 'Save');
  expect((await acts.read(item)).cycleId).toBe('april');
});

it("shows a reader their queue's items, and no others", async () => {
  await submit(secretary, { queue: 'notes', title: 'Toner order' });
  await submit(secretary, { queue: 'leave', title: 'Toner allergy' });
  await office.control.settle();
  const page = await signIn(reader, `${base}/queue`);
  for (const screen of ['queue', 'search?q=toner']) {
    await page.goto(`${base}/${screen}`);
    await see(page, 'Toner order');
    expect(await page.getByText('Toner allergy').count()).toBe(0);
  }
  await page.goto(`${base}/overview`);
  await page.getByRole('button', { name: /Waiting at a step/ }).click();
  await see(page, 'Toner order');
  await expectSound(page, 'pass-reader');
});

it('warns of a vacant position in a request for signatures', async () => {
  const page = await signIn(secretary, `${base}/new/signatures`, ja);
  const file = { name: 'contract.pdf', mimeType: 'application/pdf', buffer: Buffer.from(contract) };
  await page.locator('input[type="file"]').setInputFiles(file);
  await press(page, '社内の署名者を追加');
  await page.getByLabel('役職').selectOption(post('vacant'));
  await see(page, '署名する役職に就いているメンバーがいません');
  await expectSound(page, 'pass-quick-ja');
  await page.getByLabel('役職').selectOption(post('manager'));
  await page.getByText('署名する役職に就いているメンバーがいません').waitFor({ state: 'detached' });
});

it('tells what an upgrade did to a running round', async () => {
  const item = await submit(secretary, { queue: 'leave' });
  const page = await signIn(secretary, pathOf(item));
  // Only a round that 0.1.0 stored has these events, and this cloud has none.
  const { entries } = await secretary.api.listHistory(item);
  const events = [
    { type: 'round.upgraded' },
    { type: 'round.upgraded', voidedApprovals: [{ by: { name: 'Oka Pratama' } }] },
    { type: 'round.upgraded', addedStep: { id: 'policy_approval', name: 'Approval' } },
    { type: 'step.approved', stepId: 'policy_approval', by: { name: 'Ayu' }, onBehalfOf: { name: 'Budi' } },
  ];
  const last = entries.at(-1);
  const json = { entries: [...entries, { ...last, sequence: last.sequence + 1, action: 'upgrade', events }] };
  await page.route('**/history?*', (route) => route.fulfill({ json }));
  await page.reload();
  await openTab(page, 'History and comments');
  for (const told of [
    'a reassignment by one of the request’s authors was undone',
    'the approval by Oka Pratama no longer counts',
    'added “Approval” to this round',
    'Ayu approved at “Approval”',
    'for Budi',
  ])
    await see(page, told);
});
