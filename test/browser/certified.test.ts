import { inject, it } from 'vitest';
import { mekariControl } from '../../lib/local/mekari/control.ts';
import { actsOf } from '../support/acts.ts';
import { expectSound, openBrowser, press, see } from '../support/browser.ts';
import { startCertifiedRun } from '../support/certified-run.ts';
import { everyday, openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { projectId, manager, control } = office;
const operator = await office.hire('Oka Pratama', { roles: ['operator'], permissions: everyday });
const { signIn } = await openBrowser(office.origin);

it("sends an envelope again after a lost answer, waits on the provider, and shows a signer's refusal", async () => {
  await mekariControl(office.origin).failNext('create_answer_lost', manager.email);
  const { item } = await startCertifiedRun(office);
  await control.settle();
  const address = `/projects/${projectId}/items/${item.itemId}`;
  const page = await signIn(operator, address);
  await see(page, 'may have been sent and paid for');
  await press(page, 'Send to the provider again');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(/^What you found there/).fill('It was there, and I voided it.');
  await expectSound(page, 'envelope-retry');
  await press(dialog, 'Send again');
  await see(page, 'Waiting for signatures at the certified provider');
  await see(page, (await actsOf(office).read(item)).awaiting.envelope.reference);
  await see(page, /^At the provider$/);
  await expectSound(page, 'envelope-waiting');

  const mails = await actsOf(office).mailTo(manager.email, /^Certified/);
  await page.goto(/^http\S+$/m.exec(mails.at(-1).text)[0]);
  await page.getByLabel('Or say why').fill('The fee is wrong');
  await expectSound(page, 'envelope-stand-in');
  await press(page, 'Decline');
  await see(page, 'This request was declined.');
  await control.settle();
  await page.goto(office.origin + address);
  await see(page, 'A signer declined at the certified provider');
  await see(page, 'The fee is wrong');
});
