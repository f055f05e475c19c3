import { readFile } from 'node:fs/promises';
import { afterAll, expect, it } from 'vitest';
import { sampleAdministrator } from '../../lib/local/basics/settings.ts';
import { peruriControl } from '../../lib/local/peruri/control.ts';
import { actsOf } from '../support/acts.ts';
import {
  choose,
  confirm,
  expectSound,
  loseAnswers,
  openBrowser,
  openTab,
  press,
  see,
} from '../support/browser.ts';
import { startTestCloud } from '../support/cloud.ts';
import { openOffice } from '../support/office.ts';

// The switches and the quota are the whole deployment's, so this file has its own.
const cloud = await startTestCloud();
afterAll(cloud.stop);
const office = await openOffice(cloud.origin);
const { admin, secretary, manager, director, finance } = office;
const { signIn } = await openBrowser(cloud.origin);

it('adds a project and a position, and a person to both, and logs it', async () => {
  const page = await signIn(sampleAdministrator, '/admin?tab=projects');
  const dialog = page.getByRole('dialog');
  await expectSound(page, 'admin-projects');
  await press(page, 'Add a project');
  await dialog.getByLabel('Name').fill('購買');
  await dialog.getByLabel('Start from').selectOption('business-procurement');
  await dialog.getByLabel(/^ID/).fill('Buying');
  await press(dialog, 'Add');
  await see(dialog.getByRole('alert'), /^ID: Use up to 36 lowercase/);
  await expectSound(page, 'admin-project-refused');
  await dialog.getByLabel(/^ID/).fill('buying');
  await press(dialog, 'Add');
  await see(page, 'No members yet');

  await page.getByRole('link', { name: 'Administration' }).click();
  await openTab(page, 'Positions');
  await press(page, 'Add a position below finance');
  await dialog.getByLabel('Name').fill('Buyer');
  await dialog.getByLabel(/^ID/).fill('buyer');
  await confirm(dialog, 'Add');
  await expectSound(page, 'admin-positions');

  await openTab(page, 'People');
  await press(page, 'Add a person');
  await dialog.getByLabel('Name').fill('山田 太郎');
  await dialog.getByLabel('Email').fill('ＹＡＭＡＤＡ@example.com');
  await dialog.getByLabel('Add to a project').selectOption({ label: '購買' });
  await press(dialog, 'Give a position');
  await dialog.getByLabel('Position', { exact: true }).selectOption({ label: 'Buyer' });
  await dialog.getByLabel('Last day').fill('2099-03-31');
  await dialog.getByLabel('Affix e-Meterai').check();
  await expectSound(page, 'admin-person');
  await confirm(dialog, 'Add');
  await expectSound(page, 'admin-people');

  const [person] = (await admin.listPeople({ query: { email: 'yamada@example.com' } })).entries;
  // The last day is included, in the browser's zone, which is Jakarta's.
  expect(person.positions).toEqual([{ positionId: 'buyer', until: '2099-03-31T17:00:00.000Z' }]);
  expect(person.permissions).toContain('meterai.affix');
  expect((await admin.listMembers({ projectId: 'buying' })).entries).toMatchObject([{ personId: person.id }]);
  expect((await admin.getConfig({ projectId: 'buying' })).currency).toBe('JPY');
  expect(await actsOf(office).mailTo(person.email)).toHaveLength(1);

  await page.getByLabel('Find by name').fill('山田太郎');
  await see(page, /^1 person$/);
  await choose(page, 'More for 山田 太郎', 'Deactivate');
  await confirm(dialog, 'Deactivate');
  expect((await admin.getPerson({ personId: person.id })).status).toBe('inactive');

  await openTab(page, 'Audit log');
  await see(page, 'Person changed');
  await expectSound(page, 'admin-audit');
  await press(page.getByRole('listitem').filter({ hasText: 'Person added' }).first(), 'Details');
  await see(dialog, 'Buyer (until 31 Mar 2099)');
  await expectSound(page, 'admin-audit-entry');
});

it('flips a switch without undoing another change, and reads the diagnosis, on a phone in Japanese', async () => {
  const page = await signIn(sampleAdministrator, '/admin', { screen: 'phone', language: 'ja', dark: true });
  await expectSound(page, 'admin-people-phone-ja');
  await openTab(page, '組織');
  await page.getByLabel('カスタムワークフローの保存').uncheck();
  await admin.updateSettings({ body: { timeZone: 'Asia/Tokyo' } });
  await press(page, '保存');
  await see(page, '保存しました');
  await expectSound(page, 'admin-organisation-phone-ja');
  expect(await admin.getSettings()).toMatchObject({
    customWorkflowsEnabled: true,
    customWorkflowSavingEnabled: false,
    timeZone: 'Asia/Tokyo',
  });

  await openTab(page, '診断');
  await see(page, '認証局');
  await expectSound(page, 'admin-diagnosis-phone-ja');
});

it('lets a person name their own substitute, and shows them no administration', async () => {
  const page = await signIn(manager, '/preferences');
  await press(page, 'Add a substitute');
  await page.getByRole('combobox', { name: 'Substitute' }).fill('髙橋');
  await page.getByRole('option', { name: /髙橋/ }).click();
  await page.getByLabel('First day').fill('2099-08-10');
  await page.getByLabel('Last day').fill('2099-08-10');
  await press(page, 'Save');
  await see(page, 'Saved');
  await expectSound(page, 'preferences-substitutes');
  expect((await admin.getPerson({ personId: manager.id })).substitutes).toEqual([
    { personId: director.id, from: '2099-08-09T17:00:00.000Z', until: '2099-08-10T17:00:00.000Z' },
  ]);

  await page.reload();
  const substitute = page.getByRole('combobox', { name: 'Substitute' });
  await expect.poll(() => substitute.inputValue()).toContain(director.name);
  expect(await page.getByLabel('Last day').inputValue()).toBe('2099-08-10');
  await substitute.fill('dewi');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect.poll(() => substitute.inputValue()).toContain(finance.email);

  await page.goto('/admin');
  await see(page, 'This page is not open to you');
});

it("shows a leaver's work, hands it over, and marks their key and their place as a substitute", async () => {
  const { projectId } = office;
  const leaver = await office.hire('Leaver', { roles: ['admin'] });
  await leaver.api.createKey({ projectId, body: { name: 'Old ERP' } });
  const { id: itemId } = await leaver.api.createItem({ projectId, body: { title: 'Desk lease' } });
  const period = { personId: leaver.id, from: '2099-01-01T00:00:00Z', until: '2099-01-02T00:00:00Z' };
  await admin.setSubstitutes({ personId: director.id, body: { substitutes: [period] } });

  const page = await signIn(sampleAdministrator, '/admin');
  const dialog = page.getByRole('dialog');
  await choose(page, `More for ${leaver.name}`, 'Deactivate');
  await dialog.getByText('Own requests (1)').click();
  await see(dialog, 'Desk lease');
  await dialog.getByLabel('Hand over to a successor').check();
  await dialog.getByRole('combobox', { name: 'Successor' }).fill(secretary.email);
  await page.getByRole('option', { name: secretary.email }).click();
  await dialog.getByLabel('Reason').fill('Leaves on Friday');
  await expectSound(page, 'admin-leaver');
  await press(dialog, 'Deactivate');
  await see(dialog, 'Handed over: 1');
  expect((await admin.getItem({ projectId, itemId })).successor.id).toBe(secretary.id);
  await press(dialog, 'Close');

  await choose(page, `More for ${director.name}`, 'Substitutes');
  await see(dialog, `${leaver.name} is deactivated`);
  await confirm(dialog, 'Save');

  await page.goto(`/projects/${projectId}/settings?tab=keys`);
  await see(page, /^Stopped$/);
  await expectSound(page, 'settings-key-stopped');
  await choose(page, 'More for Old ERP', 'Keep the old token');
  await confirm(dialog, 'Keep the old token');
  expect((await admin.listKeys({ projectId })).entries.filter(({ isStopped }) => isStopped)).toEqual([]);
});

it('records a top-up once, reconciles it and downloads the report, in Indonesian', async () => {
  await peruriControl(cloud.origin).setBalance(1200);
  const page = await signIn(finance, '/stamps', { language: 'id' });
  const dialog = page.getByRole('dialog');
  await see(page, 'Kuota e-Meterai habis');
  await press(page, 'Catat pembelian');
  await dialog.getByLabel('Nomor faktur').fill('INV-231');
  await dialog.getByLabel('Jumlah keping').fill('1.000');
  await press(dialog, 'Catat');
  await see(dialog, 'Ketik angka saja');
  await dialog.getByLabel('Jumlah keping').fill('１０００');
  await press(dialog, 'Catat');
  await see(page, 'Tersedia: 1.000');
  await expectSound(page, 'stamps-id');

  await openTab(page, 'Rekonsiliasi');
  await press(page, 'Cocokkan dengan penyedia');
  await see(page, 'tidak di buku besar: 200.');
  await expectSound(page, 'stamps-reconciliation-id');
  await press(page, 'Catat pembelian');
  await dialog.getByLabel('Jumlah keping').fill('200');
  await dialog.getByLabel('Nomor faktur').fill('inv-231');
  await press(dialog, 'Catat');
  await see(dialog, 'referensi ini sudah dipakai');
  await expectSound(page, 'stamps-top-up-refused-id');
  await dialog.getByLabel('Nomor faktur').fill('INV-232');
  await press(dialog, 'Catat');
  await see(page, 'Buku besar telah berubah');
  await dialog.waitFor({ state: 'detached' });
  await press(page, 'Cocokkan dengan penyedia');
  await see(page, 'Buku besar cocok dengan penyedia');
  expect((await admin.getBalance()).available).toBe(1200);

  await press(page, 'Hapus buku kuota');
  await dialog.getByLabel('Jumlah keping').fill('3');
  await dialog.getByLabel('Alasan').fill('Terpakai di luar Paraf.');
  await loseAnswers(page, '**/write-offs');
  await press(dialog, 'Hapus buku kuota');
  await see(dialog, 'Paraf tidak menjawab');
  await page.unroute('**/write-offs');
  await confirm(dialog, 'Coba lagi');
  expect(await admin.getBalance()).toMatchObject({ available: 1197, writtenOff: 3 });

  await openTab(page, 'Laporan bulanan');
  await page.setViewportSize({ width: 360, height: 740 });
  await expectSound(page, 'stamps-report-phone-id');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Unduh')]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^\uFEFF[^,\n]+;/);
});

it('shows a stamp whose outcome is unknown, with what to do about it and the way to its request', async () => {
  const [acts, peruri] = [actsOf(office), peruriControl(cloud.origin)];
  const { available } = await finance.api.topUp({ body: { units: 1, reference: 'INV-233' } });
  await peruri.setBalance(available);
  const { item } = await office.start(secretary, [
    office.steps.sign('manager'),
    office.steps.stamp('finance'),
  ]);
  await acts.sign(manager, item);
  await peruri.failNext({ fault: 'serial_answer_lost', documentNumber: 'PKS-7' });
  await acts.stamp(finance, item, { documentNumber: 'PKS-7' });

  const page = await signIn(finance, '/stamps');
  await see(page, 'Reserved → In doubt');
  await expectSound(page, 'stamps-in-doubt');
  await openTab(page, 'Reconciliation');
  await press(page, 'Compare with the provider');
  await see(page, 'Suggested: write it off.');
  await expectSound(page, 'stamps-held');
  await page.getByRole('link', { name: `Request in Test ${office.projectId}` }).click();
  await see(page, 'The provider did not answer, so an e-Meterai may have been bought.');
});
