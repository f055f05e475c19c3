import { expect, inject, it } from 'vitest';
import { readPdfText } from '../../functions/pdf/text/read.ts';
import { download } from '../../lib/client/index.ts';
import { pdfTextReader } from '../functions/pdf/text-reader.ts';
import { actsOf, refusalOf } from '../support/acts.ts';
import { box, openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, control, secretary, steps } = office;
const acts = actsOf(office);

async function invite(phone) {
  const contact = { slot: 'client', name: 'Siti Nurhaliza', email: office.newEmail('client') };
  const contacts = [{ ...contact, phone, placement: box(2) }];
  const { item } = await office.start(secretary, [steps.outside()], {}, { contacts });
  return { item, contact, link: office.clientWith(await acts.latestLink(contact.email)) };
}

it('sends the code to the phone alone, and the record and the certificate say so', async () => {
  const { item, contact, link } = await invite('+62 812-3456-7891');
  expect((await link.getSigningInvitation()).codeChannel).toBe('sms');
  expect(await link.sendCodeAsOutsider()).toMatchObject({ channel: 'sms', sentTo: '+62***891' });
  const messages = await acts.mailTo('+6281234567891');
  expect(messages).toMatchObject([{ from: 'Paraf', subject: 'SMS' }]);
  expect(await acts.mailTo(contact.email, /code/)).toEqual([]);

  const [code] = /\d{6}/.exec(messages[0].text);
  const session = office.clientWith((await link.createSigningSession({ body: { code } })).token);
  const { sha256 } = await session.getDocumentToSign();
  await session.signAsOutsider({ body: { documentSha256: sha256, consent: true } });
  await control.settle();

  const identifiedBy = 'A link by email and a one-time code by SMS';
  expect((await acts.read(item)).signatures).toMatchObject([{ phone: '+6281234567891', identifiedBy }]);
  const certificate = await download((await admin.downloadCertificate(item)).download);
  const { text } = await readPdfText(pdfTextReader(), certificate, 64_000);
  expect(text).toContain('+6281234567891');
  expect(text).toContain(identifiedBy);
  expect((await control.logs()).join('\n')).not.toContain('81234567891');
});

it('still says so when the invitation is sent again while the signer is reading', async () => {
  const { item, link } = await invite('+62 812-3456-7892');
  await link.sendCodeAsOutsider();
  const [code] = /\d{6}/.exec((await acts.mailTo('+6281234567892'))[0].text);
  const session = office.clientWith((await link.createSigningSession({ body: { code } })).token);
  const { sha256 } = await session.getDocumentToSign();
  await secretary.api.resendInvitation(item);
  await session.signAsOutsider({ body: { documentSha256: sha256, consent: true } });
  expect((await acts.read(item)).signatures).toMatchObject([
    { phone: '+6281234567892', identifiedBy: 'A link by email and a one-time code by SMS' },
  ]);
});

it('mails the code where the deployment sends no SMS to the country', async () => {
  const { item, contact, link } = await invite('+65 6123 4567');
  expect((await link.getSigningInvitation()).codeChannel).toBe('email');
  await acts.signOutside(contact.email);
  const [signature] = (await acts.read(item)).signatures;
  expect([signature.phone, signature.identifiedBy]).toEqual([
    undefined,
    'A link and a one-time code by email',
  ]);
  expect(await acts.mailTo('+6561234567')).toEqual([]);
});

it('blocks the step when the number is refused, until the contact is corrected', async () => {
  const { item, contact, link } = await invite('+81 90 1100 0000');
  await link.sendCodeAsOutsider();
  expect(await acts.mailTo(contact.email, /code/)).toEqual([]);
  expect((await acts.read(item)).blocked).toMatchObject({
    code: 'contact_undeliverable',
    cause: 'sms_refused',
  });

  await secretary.api.correctContact({ ...item, body: contact });
  expect((await acts.read(item)).blocked).toBeUndefined();
  expect((await link.getSigningInvitation()).state).toBe('replaced');
  await acts.signOutside(contact.email);
  expect((await acts.read(item)).signatures).toHaveLength(1);
});

it.each([
  ['0812 3456 7890', 'with its country code'],
  ['+62 (0)812 3456 7890', 'Leave out the 0'],
])('says what is wrong with %s', async (phone, message) => {
  expect((await refusalOf(invite(phone))).detail).toContain(message);
});
