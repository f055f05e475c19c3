import { expect, inject, it } from 'vitest';
import { uploadDocument } from '../../lib/client/index.ts';
import { actsOf } from '../support/acts.ts';
import { expectSound, follow, openBrowser, openTab, pathOf, press, see } from '../support/browser.ts';
import { openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, control, projectId, secretary, manager, post } = office;
const acts = actsOf(office);
const { signIn } = await openBrowser(office.origin);

const named = (en, id, ja) => JSON.stringify({ en, id, ja });
const text = `
queues:
  - { id: diary, department: secretariat, fields: [{ id: guests, type: text, label: ${named('Guests', 'Tamu', '出席者')} }] }
  - { id: bills, department: finance, fields: [{ id: amount, type: amount }, { id: counterparty, type: text }] }
  - { id: leave, department: hr, fields: [{ id: employee, type: text, label: ${named('Employee', 'Karyawan', '社員')} }] }
  - { id: lots, department: quality, fields: [{ id: lot, type: text, label: ${named('Lot', 'Lot', 'ロット')} }] }
  - { id: plans, department: planning }
  - { id: help, department: it, fields: [{ id: system, type: text, label: ${named('System', 'Sistem', 'システム')} }] }
rules:
  - { id: limit, kind: threshold, queues: [bills], field: amount, max: 5000000, label: ${named('Spending limit', 'Batas belanja', '支出の上限')} }
  - { id: who, kind: required, queues: [leave], fields: [employee], label: ${named('Names the employee', 'Menyebut karyawan', '社員の記入')} }
  - { id: report, kind: attachment, queues: [lots], severity: warn, label: ${named('Test report', 'Laporan uji', '試験成績書')} }
routes:
  - { id: usual, stages: [{ id: manager, name: ${named('Manager', 'Manajer', '課長')}, approvers: { positions: [${post('manager')}] } }] }
`;
await admin.setPolicy({ projectId, body: { text } });

const now = Number(await control.now());
const inDays = (days) => new Date(now + days * 86_400_000).toISOString();
const file = (queue, title, fields = {}, more = {}) =>
  office.file(secretary, { queue, title, source: { fields }, ...more });
async function submit(...given) {
  const item = await file(...given);
  await secretary.api.submitItem({ ...item, body: {} });
  return item;
}

await file('diary', 'Minutes', { guests: 'The board' }, { dueAt: inDays(-30) });
await submit(
  'diary',
  'Visit from the bank',
  { guests: '山田 太郎' },
  { dueAt: inDays(200), requesterLabel: 'Dewi <b>Director</b>' },
);
await file('diary', 'Some day');
await submit('bills', 'Servers', { amount: 7_500_000, counterparty: 'PT Maju Bersama' });
await submit('bills', 'Paper', { amount: 250_000, counterparty: '株式会社 山田商事' });
await file('bills', 'Licence', { amount: 'USD 1,200', counterparty: 'Inkwell Ltd' });
await submit('leave', 'Annual leave', { employee: 'K-0231' }, { dueAt: inDays(300) });
await file('leave', 'Sick leave');
await file('lots', 'Uneven paint', { lot: 'L-2208' }, { dueAt: inDays(-30), priority: 'high' });
const outline = await file('plans', 'Outline', {}, { dueAt: inDays(200) });
const budget = await file('plans', 'Budget', {}, { dueAt: inDays(260) });
await admin.setDependencies({ ...budget, body: { itemIds: [outline.itemId] } });
await acts.decide(manager, await submit('plans', 'Survey'), 'approve');
const printer = await file(
  'help',
  'Printer',
  { system: 'Floor 2' },
  { dueAt: inDays(-30), priority: 'urgent' },
);
await secretary.api.updateItem({ ...printer, body: { expectedRevision: 1, assigneeId: manager.id } });
await file('help', `VPN${'x'.repeat(80)}`, {}, { dueAt: inDays(200) });
await control.settle();

const at = (department) => `/projects/${projectId}/queue?department=${department}`;
const listOf = (page) => page.getByRole('region', { name: 'Requests' });
const titlesOn = (page) => () => listOf(page).getByRole('link').allTextContents();
const rowOf = (page, title) => page.getByRole('row').filter({ hasText: title });

it("shows each desk's own facts, with no call for each row", async () => {
  const page = await signIn(secretary, at('finance'));
  const reads = [];
  page.on('request', (request) => /\/items\/itm_/.test(request.url()) && reads.push(request.url()));
  await see(rowOf(page, 'Servers'), 'Spending limit');
  await see(rowOf(page, 'Licence'), 'USD 1,200');
  await see(rowOf(page, 'Licence'), 'Not in the total');
  await see(page, /7,750,000/);

  await follow(page, /^HR/);
  await see(rowOf(page, 'Annual leave'), 'K-0231');
  await see(rowOf(page, 'Sick leave'), 'Names the employee');
  await follow(page, /^Quality/);
  await see(rowOf(page, 'L-2208'), 'Test report');
  await follow(page, /^Planning/);
  await see(page, '1 of 3 approved or done');
  await see(page.getByRole('listitem').filter({ hasText: 'Budget' }), 'Waits for 1 other');
  await follow(page, /^IT/);
  await see(rowOf(page, 'Printer'), manager.name);
  await see(rowOf(page, 'Printer'), 'Past due');
  await page.getByLabel('Show').selectOption('With no assignee');
  await expect.poll(titlesOn(page)).toEqual([expect.stringMatching(/^VPN/), 'Reply to the branch']);
  expect(reads).toEqual([]);
});

it('keeps an agenda in due order past its first page, and counts all of it', async () => {
  const page = await signIn(secretary, '/');
  await page.route('**/items?*', (route) => route.continue({ url: `${route.request().url()}&limit=1` }));
  await page.goto(at('secretariat'));
  await see(page, '3 requests');
  await expect.poll(titlesOn(page)).toEqual(['Minutes']);
  await press(page, 'Show more');
  await expect.poll(titlesOn(page)).toEqual(['Minutes', 'Visit from the bank']);
  await press(page, 'Show more');
  await expect.poll(titlesOn(page)).toEqual(['Minutes', 'Visit from the bank', 'Some day']);
  expect(await listOf(page).getByRole('heading', { level: 3 }).allTextContents()).toEqual([
    'Past due',
    expect.stringMatching(/day,? \d+ \w+ \d{4}$/),
    'No due time, or already decided',
  ]);
  await see(page, 'Unchecked label: Dewi <b>Director</b>');
});

it('reads the list again on Refresh, and says when a department has no queue', async () => {
  const page = await signIn(secretary, '/');
  await page.route('**/changes?*', (route) => route.abort());
  await page.goto(at('quality'));
  await see(page, 'Uneven paint');
  await file('lots', 'Loose bolts', { lot: 'L-2214' });
  await press(page, 'Refresh');
  await see(page, 'Loose bolts');

  await page.getByText('Departments with no queue').click();
  await follow(page, 'Sales');
  await see(page, 'Sales has no queue in this project');

  // Only an upgrade can leave a stored policy unreadable.
  const config = await secretary.api.getConfig({ projectId });
  const json = { ...config, queues: [], policy: { ...config.policy, error: 'Line 3' } };
  await page.route('**/config*', (route) => route.fulfill({ json }));
  await page.reload();
  await see(page, 'policy cannot be read');
  expect(await page.getByText('Sales has no queue').count()).toBe(0);
});

it('files, shows and removes a requester label, apart from the requester', async () => {
  const page = await signIn(secretary, `/projects/${projectId}/new?queue=help`);
  await page.getByLabel('Title').fill('A guest badge');
  await page.getByLabel(/^Requester label/).fill(manager.name);
  await press(page, 'Save and continue');
  const fact = (name) => page.locator('dl > div').filter({ has: page.getByText(name, { exact: true }) });
  await see(fact('Requester'), secretary.name);
  await see(fact('Requester label'), manager.name);
  await see(fact('Requester label'), 'not checked');

  await press(page, 'Edit');
  await page.getByLabel(/^Requester label/).fill('');
  await press(page.getByRole('dialog'), 'Save');
  await fact('Requester label').waitFor({ state: 'detached' });
  await openTab(page, 'History and comments');
  await see(page.locator('del'), manager.name);
});

const drafted = await file('help', 'Reply to the branch', {}, { requesterLabel: 'Cabang Surabaya' });
const upload = { projectId, name: 'reply.txt', kind: 'attachment', content: Buffer.from('It is mended.') };
const { id: documentId } = await uploadDocument(secretary.api, upload);
await secretary.api.setDraft({ ...drafted, body: { expectedRevision: 1, documentId } });
await control.settle();

const words = {
  en: ['In review', 'Evidence', 'Verify evidence', 'Result for each record', 'Intact', 'To approve'],
  id: ['Sedang ditinjau', 'Bukti', 'Verifikasi bukti', 'Hasil tiap catatan', 'Utuh', 'Perlu diputuskan'],
  ja: ['確認中', '証跡', '証跡を検証', '記録ごとの結果', '問題なし', '要承認'],
};
const visitors = Object.keys(words).flatMap((language) =>
  ['desk', 'phone'].map((screen) => ({ language, screen })),
);

it.each(visitors)('is sound in $language on a $screen', { timeout: 180_000 }, async (visitor) => {
  const [inReview, tab, verify, each, intact, toApprove] = words[visitor.language];
  const sound = (name) => expectSound(page, `views-${name}-${visitor.language}-${visitor.screen}`);
  const page = await signIn(secretary, '/', visitor);
  for (const department of ['secretariat', 'finance', 'hr', 'quality', 'planning', 'it', 'sales']) {
    await page.goto(at(department));
    await sound(department);
  }
  await page.goto(`/projects/${projectId}/new?queue=help`);
  await sound('new');
  await page.goto(pathOf(drafted));
  await see(page, inReview);
  await sound('item');
  await openTab(page, tab);
  await press(page, verify);
  await page.getByText(each).click();
  await see(page, intact);
  const { bundles } = await secretary.api.checkEvidence(drafted);
  expect(await page.getByText(intact, { exact: true }).count()).toBe(bundles);
  await sound('evidence');

  const inbox = await signIn(manager, '/', visitor);
  await see(inbox.getByRole('listitem').filter({ hasText: 'Cabang Surabaya' }), toApprove);
  await expectSound(inbox, `views-inbox-${visitor.language}-${visitor.screen}`);
});
