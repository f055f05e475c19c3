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
import { chooseFile } from '../support/ceremony.ts';
import { openOffice } from '../support/office.ts';
import { openRingiOffice } from '../support/ringi-office.ts';

const office = await openRingiOffice(inject('origin'));
const { projectId, secretary, manager } = office;
const acts = actsOf(office);
const owner = await office.hire('Rina Hartono', { roles: ['admin'] });
const { signIn } = await openBrowser(office.origin);

const newRequest = `/projects/${projectId}/new?queue=spending`;
const quote = () => office.submit({ title: 'A quote', queue: 'quotes', source: { fields: { amount: 5 } } });
const storedDrafts = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('paraf.draft')));

it('keeps a half-filled request with its file through a link and a reload, until it is filed', async () => {
  const page = await signIn(secretary, newRequest);
  await page.getByLabel('Title').fill('ノートPC 3 台');
  await chooseFile(page, 'Attach files', '見積書.txt', Buffer.from('Offer'));
  await page.getByLabel('Amount').fill('4.500.000');
  await page.getByRole('button', { name: 'Remove 見積書.txt' }).waitFor();
  await follow(page, 'My requests');
  await page.waitForURL(/requests$/);
  await page.goBack();
  await page.reload();
  await see(page, 'What you entered earlier has been kept.');
  await expectSound(page, 'draft-restored');
  await press(page, 'Save and continue');
  await page.waitForURL(/\/items\//);
  expect(await acts.read({ projectId, itemId: page.url().split('/').at(-1) })).toMatchObject({
    title: 'ノートPC 3 台',
    source: { fields: { amount: '4.500.000' }, documents: [{ name: '見積書.txt' }] },
  });
  expect(await storedDrafts(page)).toEqual([]);
});

it('does not file a request while a refused file is listed on it', async () => {
  const page = await signIn(secretary, newRequest);
  await chooseFile(page, 'Attach files', 'empty.txt', Buffer.alloc(0));
  await see(page, 'Not uploaded');
  const save = page.getByRole('button', { name: 'Save and continue' });
  expect(await save.isDisabled()).toBe(true);
  await press(page, 'Remove empty.txt');
  await expect.poll(() => save.isDisabled()).toBe(false);
});

it('forgets a draft when it is discarded, and every draft at sign-out', async () => {
  const page = await signIn(secretary, newRequest);
  await page.getByLabel('Title').fill('Not wanted');
  await page.reload();
  await press(page, 'Discard');
  expect([await page.getByLabel('Title').inputValue(), await storedDrafts(page)]).toEqual(['', []]);
  await page.getByLabel('Title').fill('A raise for Budi');
  expect(await storedDrafts(page)).toHaveLength(1);
  await page.getByRole('banner').getByRole('button').last().click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('button', { name: 'Sign in' }).waitFor();
  expect(await storedDrafts(page)).toEqual([]);
});

it("shows nobody another person's draft, and removes it", async () => {
  const first = await signIn(secretary, newRequest);
  await first.getByLabel('Title').fill('A raise for Budi');
  const [key] = await storedDrafts(first);
  const page = await signIn(manager, newRequest);
  await page.evaluate(
    ([name, value]) => localStorage.setItem(name, value),
    [key, await first.evaluate((name) => localStorage.getItem(name), key)],
  );
  await page.reload();
  expect([await page.getByLabel('Title').inputValue(), await storedDrafts(page)]).toEqual(['', []]);
});

it('keeps a comment through another tab, and a send-back comment through Esc, each for its own request', async () => {
  const [item, other] = [await quote(), await quote()];
  const page = await signIn(manager, pathOf(item));
  await openTab(page, 'History and comments');
  await page.getByLabel('Comment', { exact: true }).fill('Is the price firm?');
  await openTab(page, 'Request');
  await openTab(page, 'History and comments');
  expect(await page.getByLabel('Comment', { exact: true }).inputValue()).toBe('Is the price firm?');

  const dialog = page.getByRole('dialog');
  await press(page, 'Send back');
  await dialog.getByLabel('Comment').fill('Attach the offer.');
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await page.goto(pathOf(other));
  await press(page, 'Send back');
  expect(await dialog.getByLabel('Comment').inputValue()).toBe('');
  await page.goto(pathOf(item));
  await press(page, 'Send back');
  await confirm(dialog, 'Send back');
  expect((await acts.history(item)).flatMap(({ events }) => events)).toContainEqual(
    expect.objectContaining({ comment: 'Attach the offer.' }),
  );
  expect(await storedDrafts(page)).toEqual([`paraf.draft comment ${item.itemId}`]);
});

it('asks before Esc or another tab takes away a form that keeps no draft', async () => {
  const page = await signIn(owner, `/projects/${projectId}/settings?tab=keys`);
  const question = page.getByRole('dialog', { name: 'Discard your changes?' });
  await press(page, 'Make a key');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await press(page, 'Make a key');
  const name = page.getByRole('textbox', { name: 'Name' });
  await name.fill('ERP');
  await page.keyboard.press('Escape');
  await expectSound(page, 'ask-to-discard');
  await confirm(question, 'Keep editing');
  expect(await name.inputValue()).toBe('ERP');
  await press(page, 'Cancel');
  await confirm(question, 'Discard');

  await openTab(page, 'Intake');
  await page.getByLabel('Most work in progress').fill('3');
  await openTab(page, 'Members');
  await confirm(question, 'Keep editing');
  await press(page, 'Save');
  await see(page, 'Saved');
  await openTab(page, 'Members');
  await see(page, 'Add a member');
});

it('saves the corrections of two signers', async () => {
  const plain = await openOffice(inject('origin'));
  const { item } = await plain.start(plain.secretary, [
    plain.steps.outside('buyer'),
    plain.steps.outside('seller'),
  ]);
  const emails = [plain.newEmail('buyer'), plain.newEmail('seller')];
  const page = await signIn(plain.secretary, pathOf(item));
  const dialog = await choose(page, 'More', 'Correct a signer').then(() => page.getByRole('dialog'));
  await dialog.getByLabel('Email').fill(emails[0]);
  await dialog.getByLabel('Signer').selectOption('seller');
  await dialog.getByLabel('Email').fill(emails[1]);
  await confirm(dialog, 'Save the correction');
  expect((await plain.admin.getItem(item)).run.contacts.map(({ email }) => email)).toEqual(emails);
});
