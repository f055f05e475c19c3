import { afterAll, expect, it } from 'vitest';
import { uploadDocument } from '../../lib/client/index.ts';
import { actsOf } from '../support/acts.ts';
import { expectSound, openBrowser, pathOf, press, see } from '../support/browser.ts';
import { mailboxOf } from '../support/ceremony.ts';
import { startTestCloud } from '../support/cloud.ts';
import { box, contract, openOffice } from '../support/office.ts';

const cloud = await startTestCloud();
afterAll(cloud.stop);
const office = await openOffice(cloud.origin);
const { admin, secretary, manager, projectId, post } = office;
const { visit, signIn } = await openBrowser(cloud.origin);

async function typeMailedCode(page, email) {
  await press(page, 'Email me a code');
  await page.getByLabel('Code from the email').waitFor();
  await page.getByLabel('Code from the email').fill(await mailboxOf(office, email).code());
}

it('asks a colleague and a client for a romanised name, where the PDF can show nothing of theirs', async () => {
  await admin.updatePerson({ personId: manager.id, body: { name: 'สมชาย ใจดี' } });
  const contact = { name: 'محمد علي', email: office.newEmail('client') };
  const file = { projectId, kind: 'signable', name: 'Lease.pdf', content: contract } as const;
  const { id: documentId } = await uploadDocument(secretary.api, file);
  const signers = [
    { positionId: post('manager'), placement: box(0) },
    { contact, placement: box(1) },
  ];
  const { id: itemId } = await secretary.api.requestSignatures({
    projectId,
    body: { title: 'Lease', documentId, signers },
  });
  const item = { projectId, itemId };

  const desk = await signIn(manager, pathOf(item));
  await press(desk, 'Sign');
  expect(await desk.getByRole('button', { name: 'Email me a code' }).isDisabled()).toBe(true);
  await desk.getByLabel('Your name in Latin letters').fill('Somchai Jaidee');
  await typeMailedCode(desk, manager.email);
  await expectSound(desk, 'sign-printed-name');
  await press(desk.getByRole('dialog'), 'Sign');
  await see(desk, 'You have signed.');

  const mobile = await visit(await mailboxOf(office, contact.email).link(), { screen: 'phone' });
  await typeMailedCode(mobile, contact.email);
  await press(mobile, 'Continue');
  await mobile.getByText('I have read this document').click();
  expect(await mobile.getByRole('button', { name: 'Sign', exact: true }).isDisabled()).toBe(true);
  await mobile.getByLabel('Your name in Latin letters').fill('Muhammad Ali');
  await expectSound(mobile, 'signer-printed-name');
  await press(mobile, 'Sign');
  await expect
    .poll(async () => (await actsOf(office).read(item)).signatures, { timeout: 30_000 })
    .toMatchObject([
      { by: { name: 'สมชาย ใจดี' }, printedName: 'Somchai Jaidee' },
      { by: { name: contact.name }, printedName: 'Muhammad Ali' },
    ]);
});
