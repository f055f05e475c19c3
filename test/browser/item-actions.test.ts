import { PNG } from 'pngjs';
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
import { everyday } from '../support/office.ts';
import { openRingiOffice } from '../support/ringi-office.ts';

const office = await openRingiOffice(inject('origin'));
const { projectId, secretary, manager, post } = office;
const operator = await office.hire('Oka Pratama', { roles: ['operator'], permissions: everyday });
const acts = actsOf(office);
const { signIn } = await openBrowser(office.origin);

const picture = PNG.sync.write(
  Object.assign(new PNG({ width: 300, height: 200 }), { data: Buffer.alloc(240_000, 150) }),
);

/** Fills each field by its label, and confirms. */
async function act(page, name, fields = {}, button = name) {
  const dialog = await choose(page, 'More', name);
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(new RegExp(`^${label}`));
    if (value.buffer) await field.setInputFiles({ mimeType: 'application/octet-stream', ...value });
    else await (value.choose ? field.selectOption(value.choose) : field.fill(value));
  }
  await expectSound(page, `action-${name.replaceAll(' ', '-')}`);
  await confirm(dialog, button);
}

it('shows a draft beside its source and its changes, and no file that fails its hash', async () => {
  const receipt = await office.attach('receipt.png', picture);
  const source = { fields: { amount: 1 }, documents: [{ documentId: receipt.id }] };
  const item = await office.file(secretary, { queue: 'quotes', source });
  const page = await signIn(secretary, pathOf(item));
  await act(page, 'Write the draft', { Text: 'Dear Sir,\n  The price is <firm> & final.' }, 'Save');
  await see(page, 'The price is <firm> & final.');
  const notepad = Buffer.from('\uFEFFDear Sir,\r\n  価格は応相談です。', 'utf16le');
  await act(page, 'Write the draft', { 'Or a file': { name: 'reply.txt', buffer: notepad } }, 'Save');
  await see(page, '価格は応相談です。');
  await expect.poll(() => page.getByAltText('receipt.png').evaluate((image) => image.naturalWidth)).toBe(300);
  await expectSound(page, 'item-draft');
  await page.goto(`/projects/${projectId}/queue?item=${item.itemId}`);
  const topOf = async (name) => (await page.getByRole('heading', { name, exact: true }).boundingBox()).y;
  expect(await topOf('Documents (1)')).toBeCloseTo(await topOf('Draft'), -1);
  await expectSound(page, 'queue-draft');
  await openTab(page, 'Draft changes');
  expect(await page.locator('del').textContent()).toBe('  The price is <firm> & final.');
  await expectSound(page, 'item-diff');

  await openTab(page, 'Request');
  const shiftJis = Buffer.from([0x90, 0xbf, 0x8b, 0x81]);
  await act(page, 'Upload a new version', { File: { name: 'receipt.csv', buffer: shiftJis } });
  await see(page, 'This text is not saved as UTF-8');

  await page.route(/X-Amz-Signature/, (route) => route.fulfill({ body: 'Pay me instead.' }));
  await page.reload();
  await see(page, 'This file is not the one that was recorded');
  expect(await page.getByText('Pay me instead.').count()).toBe(0);
});

it('hands a flagged request from desk to desk, and records each move', async () => {
  const flagged = { flags: ['suspected_fraud'], flagReason: 'The bank account is new.' };
  const item = await office.submit({
    title: 'Chairs',
    queue: 'spending',
    source: { fields: { amount: 1 } },
    ...flagged,
  });
  const Reason = 'Confirmed by telephone.';
  const page = await signIn(manager, pathOf(item));
  await see(page, 'Flagged: Suspected fraud');
  await expectSound(page, 'item-flagged');
  await press(page, 'Clear a flag');
  await page.getByLabel('Reason').fill(Reason);
  await press(page.getByRole('dialog'), 'Clear a flag');
  await act(page, 'Delegate', { 'Delegate to': { choose: operator.id }, Reason });
  await see(page, 'Budi Santoso has delegated to Oka Pratama');
  await act(page, 'Take the delegation back');
  await act(page, 'Send an instruction', {
    'Add a person': { choose: operator.id },
    Instruction: 'Check the stock.',
  });
  await act(page, 'Forward', { Position: { choose: post('director') } });

  const operators = await signIn(operator, pathOf(item));
  await press(operators, 'Acknowledge');
  await press(operators.getByRole('dialog'), 'Acknowledge');
  await see(operators, 'acknowledged by Oka Pratama');
  await act(operators, 'Comment', { Comment: 'Twelve are left.' }, 'Add the comment');
  await act(
    operators,
    'Priority and assignee',
    { Priority: { choose: 'urgent' }, Due: '2030-01-02T09:00', Labels: 'q1、office' },
    'Save',
  );
  await act(operators, 'Reassign', { 'Add a position': { choose: post('manager') }, Reason });
  await act(operators, 'Withdraw from review');
  await act(operators, 'Cancel the request', { Comment: 'No longer needed.' });

  expect(await acts.read(item)).toMatchObject({
    status: 'cancelled',
    flagClearances: [{ reason: Reason }],
    priority: 'urgent',
    dueAt: '2030-01-02T02:00:00.000Z',
    labels: ['q1', 'office'],
  });
  await openTab(operators, 'History and comments');
  for (const told of [
    'took their delegation back',
    'to Director',
    'Twelve are left.',
    'reassigned',
    'withdrew it',
  ])
    await see(operators, told);
  await expectSound(operators, 'item-history-long');
});

it('says why a request is stuck and late, and which file stopped a save', async () => {
  const step = { ...office.steps.approve('vacant'), id: 'vacant', dueHours: 0.0001 };
  const { item } = await office.start(secretary, [step], { queue: 'quotes' });
  await acts.decide(manager, item, 'approve');
  await office.control.settle();
  const page = await signIn(secretary, pathOf(item));
  await see(page, 'Too few members of the project can approve this step.');
  await see(page.locator('[aria-current="step"]'), 'Overdue');
  await expectSound(page, 'item-blocked');

  await choose(page, 'More', 'Edit');
  await page.getByLabel('Title').fill('With a contract');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Attach files')]);
  await chooser.setFiles({ name: 'empty.pdf', mimeType: 'application/pdf', buffer: Buffer.alloc(0) });
  await see(page, 'Not uploaded');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await expectSound(page, 'item-edit-refused');
  await press(page, /^Remove empty\.pdf/);
  const [again] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Attach files')]);
  await again.setFiles({ name: 'contract.pdf', mimeType: 'application/pdf', buffer: picture });
  await see(page.getByRole('dialog'), 'contract.pdf');
  await press(page, 'Save');
  await see(page, 'This request was changed under review');
  expect(await acts.read(item)).toMatchObject({
    title: 'With a contract',
    source: { documents: [{ kind: 'attachment' }] },
  });
});

it('tells a superior that a request has moved out of their reach', async () => {
  const item = await office.submit({ title: 'Desks', queue: 'quotes', source: { fields: { amount: 1 } } });
  const page = await signIn(office.director, pathOf(item));
  await press(page, 'Approve');
  await see(page, 'you cannot approve a later one');
  await page.getByLabel('Reason for the override').fill('The manager is away today.');
  await acts.decide(manager, item, 'approve');
  await press(page.getByRole('dialog'), /^Approve/);
  await see(page, 'no longer needs you');
  await expectSound(page, 'item-out-of-reach');
});
