import { expect, inject, it } from 'vitest';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { actsOf } from '../support/acts.ts';
import { confirm, expectSound, openBrowser, pathOf, press, see } from '../support/browser.ts';
import { chooseFile, mailboxOf } from '../support/ceremony.ts';
import { openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const acts = actsOf(office);
const { admin, secretary, manager, projectId, steps } = office;
const { visit, signIn } = await openBrowser(office.origin);
const companyName = '株式会社東京';
await admin.updateProject({ projectId, body: { timeZone: 'Asia/Tokyo', companyName } });

const patiently = { timeout: 20_000 };
const preferencesOf = async ({ api }) => {
  const { language, browserLanguage } = (await api.getMe()).person;
  return [language, browserLanguage];
};

it('mails someone who never opened Preferences in the language of their console', async () => {
  const director = office.director;
  await signIn(director, '/', { language: 'ja' });
  await expect.poll(() => preferencesOf(director), patiently).toEqual([undefined, 'ja']);
  await office.start(secretary, [steps.approve('director')]);
  const { from, text } = (await acts.mailTo(director.email)).at(-1);
  expect(text).toMatch(/様[\s\S]*株式会社東京/);
  expect(from).toContain(companyName);
});

it('saves a language chosen on the sign-in page, and shows it in any other browser', async () => {
  const rina = await office.hire('Rina');
  const page = await visit('/');
  await page.getByLabel('Language').selectOption('id');
  await page.getByRole('main').getByRole('button').first().click();
  await page.locator('input[type="email"]').fill(rina.email);
  await page.keyboard.press('Enter');
  await expect.poll(() => preferencesOf(rina), patiently).toEqual(['id', undefined]);

  const other = await signIn(rina, '/', { language: 'ja' });
  await expect.poll(() => other.locator('html').getAttribute('lang'), patiently).toBe('id');
});

it("offers a new project its template's language and zone, or those of its currency", async () => {
  const page = await signIn(sampleAdministrator, '/admin?tab=projects');
  const dialog = page.getByRole('dialog');
  const chosen = (label) => dialog.getByLabel(label).locator('option:checked').textContent();
  const offered = async () => [await chosen('Language of its documents'), await chosen('Time zone')];
  await press(page, 'Add a project');
  await dialog.getByLabel('Start from').selectOption('business-procurement');
  await expect.poll(offered).toEqual(['Default: 日本語', 'Default: Asia/Tokyo']);
  await dialog.getByLabel('Start from').selectOption('');
  await dialog.getByLabel('Currency').selectOption('JPY');
  await expect.poll(offered).toEqual(['日本語', 'Asia/Tokyo']);
  await dialog.getByLabel('Name').fill(`東京 ${projectId}`);
  await dialog.getByLabel(/^Company/).fill(companyName);
  await dialog.getByLabel(/^ID/).fill(`${projectId}-tokyo`);
  await expectSound(page, 'languages-new-project');
  await confirm(dialog, 'Add');
  expect(await admin.getProject({ projectId: `${projectId}-tokyo` })).toMatchObject({
    language: 'ja',
    timeZone: 'Asia/Tokyo',
    companyName,
  });
});

it('records the consent that each signer saw, and shows it on the verify page with the zone of its time', async () => {
  const { item, clients } = await office.start(secretary, [steps.sign('manager'), steps.outside()]);
  const desk = await signIn(manager, pathOf(item), { language: 'id', screen: 'phone' });
  await press(desk, 'Tanda tangani');
  await press(desk, 'Taruh di sini');
  await press(desk, 'Kirim kode ke email saya');
  await see(desk, /^Saya telah membaca/);
  await desk.getByLabel('Kode dari email').fill(await mailboxOf(office, manager.email).code());
  await expectSound(desk, 'languages-sign-id');
  await confirm(desk.getByRole('dialog'), 'Tanda tangani');

  const mailbox = mailboxOf(office, clients[0]);
  const page = await visit(await mailbox.link(), { screen: 'phone' });
  await see(page, companyName);
  await press(page, 'Email me a code');
  await page.getByLabel('Code from the email').waitFor();
  await page.getByLabel('Code from the email').fill(await mailbox.code());
  await press(page, 'Continue');
  await page.getByLabel(/^I have read/).check();
  await page.getByLabel('Language').selectOption('ja');
  expect(await page.getByLabel(/^本書の内容を確認し/).isChecked()).toBe(false);
  await page.getByLabel(/^本書の内容を確認し/).check();
  await expectSound(page, 'languages-consent-ja');
  await page.locator('button[type="submit"]').click();
  await expect.poll(async () => (await acts.read(item)).signatures.length, patiently).toBe(2);

  const events = (await acts.history(item)).flatMap((entry) => entry.events);
  expect(events.filter(({ type }) => type === 'step.signed')).toMatchObject([
    { consentLanguage: 'id', consent: expect.stringMatching(/^Saya telah membaca/) },
    { consentLanguage: 'ja', consent: expect.stringMatching(/^本書の内容を確認し/) },
  ]);
  expect((await acts.mailTo(clients[0])).at(-1).text).toContain('様');

  const verify = await visit('/verify', { language: 'ja', screen: 'phone' });
  await chooseFile(verify, 'パックを選ぶ', 'pack.zip', Buffer.from(await acts.pack(item)));
  for (const text of [/\d:\d\d JST/, /^本書の内容を確認し/]) await see(verify, text);
  await expectSound(verify, 'languages-verify-ja');
});

it('names departments, roles and a duplicate by their labels, and saves a member unchanged', async () => {
  const text = `
queues: [{ id: bills, numberPrefix: INV, fields: [{ id: invoice, type: text }] }]
rules: [{ id: once, kind: unique, fields: [invoice] }]
routes: [{ id: all, stages: [{ id: check, approvers: { roles: [hr], departments: [sales] } }] }]`;
  await admin.setPolicy({ projectId, body: { text } });
  const sato = await office.hire('Sato', { roles: ['hr', 'admin'], departments: ['sales'] });
  const bill = { title: 'Sewa kantor', queue: 'bills', source: { fields: { invoice: 'A-1' } } };
  const { number } = await secretary.api.submitItem({ ...(await office.file(secretary, bill)), body: {} });
  const twin = await office.file(secretary, { ...bill, title: 'Again' });
  await secretary.api.submitItem({ ...twin, body: {} });

  const page = await signIn(sato, pathOf(twin), { language: 'ja' });
  await page.getByRole('link', { name: `${number} · Sewa kantor` }).waitFor();
  await see(page, /人事.*営業/);
  await expectSound(page, 'languages-duplicate-ja');

  await page.goto(`/projects/${projectId}/settings?tab=members`);
  const entry = page.getByRole('listitem').filter({ hasText: sato.email });
  for (const label of ['営業', '人事']) await see(entry, label);
  await entry.getByRole('button').first().click();
  await expectSound(page, 'languages-member-ja');
  await confirm(page.getByRole('dialog'), '保存');
  const { entries } = await admin.listMembers({ projectId });
  expect(entries.find(({ personId }) => personId === sato.id).departments).toEqual(['sales']);
});
