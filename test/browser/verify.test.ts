import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, inject, it, onTestFinished } from 'vitest';
import { actsOf } from '../support/acts.ts';
import { expectSound, openBrowser, see } from '../support/browser.ts';
import { chooseFile, frameOf } from '../support/ceremony.ts';
import { contract, openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const acts = actsOf(office);
const { visit } = await openBrowser(office.origin);
const title = '<b>Sewa kantor</b> {{who}}';
const { secretary, finance, manager, steps } = office;
const { item } = await office.start(secretary, [steps.approve('finance'), steps.sign('manager')], { title });
await acts.decide(finance, item, 'approve', { comment: 'Within the budget.' });
await acts.sign(manager, item);
await office.control.settle();
const pack = Buffer.from(await acts.pack(item));
const fixture = (name) => readFile(new URL(`../fixtures/evidence/v1/${name}`, import.meta.url));

it('verifies a dropped pack by the published keys, names the break in a tampered one, and sends neither', async () => {
  const page = await visit('/verify');
  await expectSound(page, 'verify');
  const calls = new Set();
  page.on('request', (request) => calls.add(`${request.method()} ${new URL(request.url()).pathname}`));
  const path = join(await mkdtemp(join(tmpdir(), 'paraf-pack-')), 'pack.zip');
  onTestFinished(() => rm(dirname(path), { recursive: true }));
  await writeFile(path, pack);
  const { centre } = await frameOf(page.getByText('Drop the pack').last());
  const screen = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    await screen.send('Input.dispatchDragEvent', { type, ...centre, data });
  }
  await see(page, /^Verified$/);
  const [{ keyId }] = (await office.admin.getTrust()).evidenceKeys;
  for (const text of [keyId, item.itemId, (await acts.read(item)).evidenceRoot]) await see(page, text);
  const { approvals, signatures } = await acts.read(item);
  for (const text of [title, `${approvals[0].by.name} approved at`, 'Within the budget.'])
    await see(page, text);
  for (const text of [`${signatures[0].by.name} signed at`, manager.email]) await see(page, text);
  await expectSound(page, 'verify-good');

  const files = unzipSync(pack);
  const document = Object.keys(files).find((name) => name.startsWith('documents/'));
  files[document][100] ^= 1;
  await chooseFile(page, 'Choose another pack', 'pack.zip', Buffer.from(zipSync(files)));
  await see(page, 'A document was changed or swapped.');
  await see(page, `The first broken link: ${document}`);
  expect(await page.getByText(/^Verified$/).count()).toBe(0);
  expect(await page.getByText(title).count()).toBe(0);
  await expectSound(page, 'verify-tampered');
  await chooseFile(page, 'Choose another pack', 'signed.pdf', Buffer.from(contract));
  await see(page, 'This is a PDF');
  expect([...calls]).toEqual(['GET /v1/trust']);
});

it("trusts another organisation's pack only by its own trust file", async () => {
  const page = await visit('/verify', { screen: 'phone', language: 'ja', dark: true });
  await chooseFile(page, 'パックを選ぶ', 'rezipped.zip', await fixture('rezipped.zip'));
  await see(page, '信頼する鍵以外で署名されています');
  await page.getByLabel('手元の信頼ファイル').check();
  const trust = (await fixture('trust.json')).toString();
  await chooseFile(page, '信頼ファイルを選ぶ', 'trust.json', Buffer.from(trust.slice(0, 99)));
  await see(page, '鍵を読み込めません');
  const fromNotepad = `\ufeff${trust.replaceAll('\n', '\r\n')}`;
  await chooseFile(page, '信頼ファイルを選ぶ', 'trust.json', Buffer.from(fromNotepad));
  await see(page, '検証に成功しました');
  await expectSound(page, 'verify-good-ja');

  await chooseFile(page, '別のパックを選ぶ', 'pack.zip', pack);
  await see(page, '信頼する鍵以外で署名されています');
});
