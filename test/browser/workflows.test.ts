import { expect, inject, it } from 'vitest';
import { actsOf } from '../support/acts.ts';
import {
  choose,
  confirm,
  expectSound,
  follow,
  openBrowser,
  openTab,
  pathOf,
  press,
  see,
} from '../support/browser.ts';
import { box, contract, openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, control, projectId, secretary, manager, director, post, steps } = office;
const acts = actsOf(office);
const { signIn } = await openBrowser(office.origin);
const screen = `/projects/${projectId}/workflows`;
const stepAt = (page, index) => page.getByRole('list', { name: 'Steps' }).getByRole('listitem').nth(index);
const pick = (within, label, value) => within.getByLabel(label, { exact: true }).selectOption(value);
const statusOf = async (item) => (await acts.read(item)).status;

async function act(page, name) {
  await press(page, name);
  await confirm(page.getByRole('dialog'), name);
}

it('builds a custom workflow, mends a fault, shares it, and runs it to the end', async () => {
  const page = await signIn(secretary, screen);
  await follow(page, 'New workflow');
  await page.getByLabel('Workflow name').fill('Laptop purchase');
  await press(page, 'Approval');
  await page.keyboard.type('Final say');
  await pick(stepAt(page, 0), 'Who', `position:${post('director')}`);
  await press(page, 'e-Meterai');
  await see(stepAt(page, 1), 'A document is signed before it is stamped.');
  await expectSound(page, 'editor-fault');
  await press(page, 'Remove e-Meterai');

  await press(page, 'Approval');
  await page.keyboard.type('First look');
  await see(stepAt(page, 1), 'Choose who does this step.');
  await pick(stepAt(page, 1), 'Who', 'chosen');
  await page.getByRole('button', { name: 'Move First look up' }).press('Enter');
  await see(page, 'First look is now 1 of 2');
  await see(page, 'The steps are in order.');
  await follow(page, 'Cancel');
  await press(page.getByRole('dialog'), 'Keep editing');
  await press(page, 'Save');
  await choose(page, 'Actions for Laptop purchase', 'Share with the project');
  await see(page, 'Everyone in the project can now use it.');
  await expectSound(page, 'workflows');
  for (const name of ['Archive', 'Restore']) {
    await choose(page, 'Actions for Laptop purchase', name);
    await see(page, name === 'Archive' ? 'You have saved no workflow' : 'Nothing is archived here');
    await page.getByLabel('Show the archived ones').click();
  }

  const colleague = await office.hire('Rina');
  const requester = await signIn(colleague, screen);
  await openTab(requester, 'Shared');
  await follow(requester, 'Start a request with Laptop purchase');
  await requester.getByLabel('Title').fill('Two laptops');
  await press(requester, 'Save and continue');
  await press(requester, 'Submit');
  const item = { projectId, itemId: new URL(requester.url()).pathname.split('/').at(-1) };
  const dialog = requester.getByRole('dialog');
  await pick(dialog, 'Position', post('manager'));
  await see(dialog, manager.name);
  await expectSound(requester, 'start');
  await confirm(dialog, 'Submit');
  for (const approver of [manager, director]) await act(await signIn(approver, pathOf(item)), 'Approve');

  expect(await acts.read(item)).toMatchObject({
    status: 'done',
    run: { steps: [{ name: 'First look' }, { name: 'Final say' }] },
  });
});

const approval = await office.define([steps.approve('manager')]);
const audiences = [{ kind: 'position', id: post('finance') }];
const everything = await admin.createDefinition({
  projectId,
  body: {
    name: 'Invoice check',
    onFinish: 'approved',
    steps: [
      { id: 'sub', kind: 'subflow', name: 'Budget check', definitionId: approval },
      {
        id: 'match',
        kind: 'work',
        name: 'Match the order',
        audiences,
        instructions: 'Compare the invoice with its order.',
        outputs: [
          { id: 'total', label: { en: 'Total', ja: '合計' }, type: 'amount', required: true },
          { id: 'kind', type: 'select', options: ['goods', { id: 'svc', label: 'Services' }] },
        ],
        edges: [
          { to: 'review', when: [{ field: 'total', gte: '1000000.50', lt: 9_000_000 }] },
          { to: 'last', name: 'Small', when: [{ field: 'kind', in: ['goods', 5] }] },
          { to: 'sub', name: 'Wrong budget' },
          { to: 'canceled' },
        ],
      },
      {
        id: 'review',
        kind: 'approve',
        name: 'Review',
        audiences: [...audiences, { kind: 'role', id: 'approver', departmentField: 'division' }],
        requireEach: true,
        delegation: true,
        onReturn: 'previous',
        dueHours: 1.5,
        escalation: { afterHours: 4, to: [{ kind: 'group', id: 'leads' }] },
      },
      { ...steps.approve('vacant'), id: 'last', dueBusinessDays: 2 },
      {
        ...steps.sign('director'),
        placement: box(0),
        signKind: 'psre',
        when: [{ field: 'po', present: true }],
      },
    ],
  },
});

it('revises a template without touching any option, and asks before replacing a newer version', async () => {
  const designer = await office.hire('Designer', { permissions: ['workflow.design'] });
  const path = { projectId, definitionId: everything.id };
  const page = await signIn(designer, screen);
  await follow(page, 'Invoice check');
  for (const index of [0, 1, 2, 3, 4]) await stepAt(page, index).getByText('More options').click();
  await see(page, 'The steps are in order.');
  await expectSound(page, 'editor-everything');
  await page.getByLabel('Workflow name').fill('Invoice check 2');
  await admin.reviseDefinition({
    ...path,
    body: { expectedVersion: 1, name: 'Theirs', steps: everything.steps, onFinish: 'approved' },
  });
  await press(page, 'Save');
  await press(page, 'Keep mine, to replace it');
  await press(page, 'Save');
  await see(page, 'Version 3, by Designer');

  const { name, steps: saved, onFinish } = await admin.getDefinition(path);
  expect([name, saved, onFinish]).toEqual(['Invoice check 2', everything.steps, 'approved']);
});

it("copies a template as a workflow of one's own, and gives it a condition, on a phone", async () => {
  // A condition tests only what a form asks for.
  await admin.setPolicy({
    projectId,
    body: { text: 'rules: [{ id: sum, kind: required, types: [invoice], fields: [amount] }]' },
  });
  const page = await signIn(manager, `${screen}/saved/${approval}`, { screen: 'phone', language: 'ja' });
  await expectSound(page, 'definition-phone-ja');
  await follow(page, 'コピーを作成');
  await page.getByText('詳細設定').click();
  await press(page, '条件を追加');
  await see(page, '条件: この項目は必須です。');
  await page.getByLabel('項目').selectOption('amount');
  await page.getByLabel('値').fill('1000000');
  await see(page, 'ステップに問題はありません。');
  await expectSound(page, 'editor-phone-ja');
  await press(page, '保存');
  await see(page, '非公開');

  expect((await manager.api.listDefinitions({ projectId, query: { scope: 'mine' } })).entries).toMatchObject([
    { name: 'Test（コピー）', steps: [{ when: [{ field: 'amount', gte: 1_000_000 }] }] },
  ]);
});

it('draws a run with its loops, a skipped and a blocked step and a subflow, on a phone', async () => {
  const item = await office.file(secretary, { title: '請求書の確認' });
  await secretary.api.submitItem({ ...item, body: { definitionId: everything.id } });
  await control.settle();
  await acts.decide(manager, { projectId, itemId: (await acts.read(item)).awaiting.childId }, 'approve');
  await control.settle();
  const { revision: expectedRevision } = await acts.read(item);
  const output = { total: 5, kind: 'goods' };
  await admin.moveItem({
    ...item,
    body: { expectedRevision, to: 'last', output, reason: 'Matched by phone' },
  });
  await control.settle();

  const page = await signIn(secretary, pathOf(item), { screen: 'phone', language: 'ja', dark: true });
  await openTab(page, 'フロー図');
  const graph = page.getByRole('tabpanel');
  await see(graph.locator('[aria-current="step"]'), '停止中');
  await see(graph.getByRole('listitem').filter({ hasText: /^Review/ }), 'スキップ');
  await see(graph, '「Budget check」に戻る · Wrong budget');
  await graph.getByText('ステップを表示').click();
  await see(graph, manager.name);
  await expectSound(page, 'graph-phone-ja');
});

it('runs steps of my own once, and starts from the same answers after a send back', async () => {
  const documents = [{ documentId: (await office.upload(secretary)).id }];
  const item = await office.file(secretary, { source: { documents } });
  const page = await signIn(secretary, pathOf(item));
  const dialog = page.getByRole('dialog', { name: 'Submit the request' });
  await press(page, 'Submit');
  await dialog.getByRole('combobox').first().selectOption({ label: 'Steps of my own…' });
  await press(page, 'Approval');
  await pick(stepAt(page, 0), 'Who', `position:${post('manager')}`);
  await press(page, 'Outside signature');
  await see(page, 'The steps are in order.');
  await expectSound(page, 'start-own-steps');
  await press(page, 'Continue');
  await dialog.getByLabel('Full name').fill('Siti Nurhaliza');
  await dialog.getByLabel('Email', { exact: true }).fill('siti@');
  await dialog.getByLabel('Message').fill('Mohon ditandatangani');
  await see(dialog, 'Place a box on the document for Siti Nurhaliza.');
  await dialog.getByRole('region', { name: '契約書.pdf' }).click({ position: { x: 300, y: 300 } });
  await press(dialog, 'Submit');
  await dialog.locator('[aria-invalid="true"]').fill('ｓｉｔｉ＠example.org');
  await expectSound(page, 'start-boxes');
  await confirm(dialog, 'Submit');
  const { run: first } = await acts.read(item);
  expect(first).toMatchObject({ contacts: [{ email: 'siti@example.org', placement: { page: 1 } }] });

  await acts.decide(manager, item, 'send_back');
  await page.reload();
  await press(page, 'Submit');
  expect(await dialog.getByLabel('Full name').inputValue()).toBe('Siti Nurhaliza');
  await confirm(dialog, 'Submit');
  expect((await acts.read(item)).run).toEqual({ ...first, round: 2 });
  expect(
    (await secretary.api.listDefinitions({ projectId, query: { scope: 'mine' } })).entries,
  ).not.toContainEqual(expect.objectContaining({ name: 'My own steps' }));
});

it('asks for signatures and a stamp on an uploaded PDF, on a phone in Indonesian', async () => {
  const page = await signIn(secretary, screen, { screen: 'phone', language: 'id' });
  await expectSound(page, 'workflows-phone-id');
  await follow(page, 'Minta tanda tangan');
  await see(page, 'Letakkan PDF di sini');
  await expectSound(page, 'quick-upload-phone-id');
  const file = { name: 'Perjanjian sewa.pdf', mimeType: 'application/pdf', buffer: Buffer.from(contract) };
  await page.locator('input[type="file"]').setInputFiles(file);
  await press(page, 'Tambah pihak luar');
  await page.getByLabel('Nama lengkap').fill('Siti Nurhaliza');
  await page.getByLabel('Email', { exact: true }).fill(office.newEmail('client'));
  await page.getByRole('region', { name: file.name }).click({ position: { x: 150, y: 300 } });
  await press(page, 'Tambah rekan');
  await pick(page, 'Jabatan', post('director'));
  await press(page, 'Naikkan Penanda tangan 2');
  await page.getByLabel('Lalu bubuhkan e-Meterai').check();
  await pick(page.getByRole('group', { name: 'Pembubuh meterai' }), 'Jabatan', post('finance'));
  await expectSound(page, 'quick-phone-id');
  await press(page, 'Kirim permohonan');
  await page.waitForURL(/\/items\//);
  await see(page.locator('[aria-current="step"]'), 'Penanda tangan 1');
  await expectSound(page, 'quick-item-phone-id');

  expect(await acts.read({ projectId, itemId: page.url().split('/').at(-1) })).toMatchObject({
    title: 'Perjanjian sewa',
    run: {
      steps: [{ kind: 'sign' }, { kind: 'sign_external', placement: { page: 1 } }, { kind: 'meterai' }],
    },
  });
});

it('asks for a stamp, but not on a PDF that is unsigned', async () => {
  const { item, documentId } = await office.start(secretary, [steps.sign('manager')]);
  await acts.sign(manager, item);
  const page = await signIn(secretary, `/projects/${projectId}/new`);
  await follow(page, 'Ask for an e-Meterai');
  await see(page, 'Drop a PDF here');
  const send = (content) =>
    page
      .locator('input[type="file"]')
      .setInputFiles({ name: 'Signed.pdf', mimeType: 'application/pdf', buffer: Buffer.from(content) });
  await send(contract);
  await see(page, 'This PDF has no digital signature');
  await send(await acts.content(item, documentId));
  await pick(page, 'Position', post('finance'));
  await expectSound(page, 'quick-stamp');
  await press(page, 'Send the request');
  await page.waitForURL(/\/items\//);

  expect((await acts.read({ projectId, itemId: page.url().split('/').at(-1) })).awaiting.kind).toBe(
    'meterai',
  );
});

it('assigns a workflow to an item in todo', async () => {
  const item = await office.file(secretary);
  await admin.promoteItem(item);
  const page = await signIn(secretary, pathOf(item));
  await choose(page, 'More', 'Assign a workflow');
  await page.getByRole('dialog').getByRole('combobox').first().selectOption(approval);
  await see(page.getByRole('dialog'), 'manager approves');
  await confirm(page.getByRole('dialog'), 'Assign');

  expect([await statusOf(item), (await acts.read(item)).workflow.definition.id]).toEqual(['todo', approval]);
});
