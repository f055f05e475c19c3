import { afterAll, expect, it } from 'vitest';
import { cscControl } from '../../lib/local/csc/control.ts';
import { CSC_FACTORS } from '../../lib/local/csc/settings.ts';
import { actsOf } from '../support/acts.ts';
import { expectSound, openBrowser, pathOf, press, see } from '../support/browser.ts';
import { mailboxOf } from '../support/ceremony.ts';
import { startTestCloud } from '../support/cloud.ts';
import { box, openOffice } from '../support/office.ts';

const cloud = await startTestCloud();
afterAll(cloud.stop);
const office = await openOffice(cloud.origin);
const { secretary, manager, steps } = office;
const csc = cscControl(cloud.origin);
const { visit, signIn } = await openBrowser(cloud.origin);

async function typeMailedCode(page, email) {
  await press(page, 'Email me a code');
  await page.getByLabel('Code from the email').waitFor();
  await page.getByLabel('Code from the email').fill(await mailboxOf(office, email).code());
}

it('asks a colleague and a client for what the signing service wants, and keeps none of it', async () => {
  const { item, clients } = await office.start(secretary, [
    { ...steps.sign('manager'), signKind: 'global', placement: box(0) },
    { ...steps.outside(), signKind: 'global' },
  ]);
  await csc.arrange({ userID: manager.email, name: 'BUDI SANTOSO' });
  await csc.arrange({ userID: clients[0], fault: 'not_enrolled' });

  const desk = await signIn(manager, pathOf(item));
  await press(desk, 'Sign');
  await see(desk, 'remote signing service, as BUDI SANTOSO');
  await desk.getByLabel('PIN').fill('000000');
  await typeMailedCode(desk, manager.email);
  await press(desk.getByRole('dialog'), 'Sign');
  await see(desk, 'did not accept that PIN');
  await expectSound(desk, 'sign-global');
  await desk.getByLabel('PIN').fill('２４６８１０');
  await press(desk.getByRole('dialog'), 'Sign');
  await see(desk, 'You have signed.');

  const mobile = await visit(await mailboxOf(office, clients[0]).link(), { screen: 'phone' });
  await typeMailedCode(mobile, clients[0]);
  await press(mobile, 'Continue');
  await see(mobile, 'no certificate for your email address');
  await csc.arrange({ userID: clients[0], name: 'SITI NURHALIZA', factors: ['PIN', 'OTP'] });
  await press(mobile, 'Look again');
  await press(mobile, 'Have the service send its code');
  await see(mobile, 'has sent its code');
  await mobile.getByLabel('PIN').fill(CSC_FACTORS.PIN);
  await mobile.getByLabel('SMS code').fill(CSC_FACTORS.OTP);
  await mobile.getByText('I have read this document').click();
  await expectSound(mobile, 'signer-global');
  expect(await mobile.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    CSC_FACTORS.PIN,
  );
  await press(mobile, 'Sign');
  const holders = async () =>
    (await actsOf(office).read(item)).signatures.map((one) => one.credential?.holder);
  await expect.poll(holders, { timeout: 30_000 }).toEqual(['BUDI SANTOSO', 'SITI NURHALIZA']);
});
