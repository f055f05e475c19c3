import { expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { openSigningDesk } from '../signing-desk.ts';

async function signedWith(more) {
  const desk = await openSigningDesk(['internal']);
  const { admin, clerk, manager, item, services, store } = desk;
  await admin.updateProject({
    body: { language: 'ja', timeZone: 'Asia/Tokyo', companyName: '株式会社東京' },
  });
  const jobs = [];
  const { sign } = services.pdf;
  services.pdf.sign = (job) => {
    jobs.push(job);
    return sign(job);
  };
  await desk.settle();
  await manager.sendSignatureCode(item);
  const mail = (await desk.mailTo(manager)).at(-1);
  const { revision, consentStatements, source } = await manager.getItem(item);
  expect(await clerk.getItem(item)).not.toHaveProperty('consentStatements');
  const seen = { expectedRevision: revision, documentSha256: source.documents[0].sha256 };
  const signed = await manager.signItem({
    ...item,
    body: { ...seen, code: /\d{6}/.exec(mail.text)[0], ...more },
  });
  const { entry } = (await store.get(keys.transition(item.itemId, signed.revision))).data;
  return { event: entry.events[0], consentStatements, mail, job: jobs[0] };
}

it("records the statement that a colleague saw, while the mark and the code's mail are the project's", async () => {
  const { event, consentStatements, mail, job } = await signedWith({ consentLanguage: 'id' });
  expect(consentStatements.id).toMatch(/^Saya telah membaca/);
  expect(event).toMatchObject({ type: 'step.signed', consent: consentStatements.id, consentLanguage: 'id' });
  expect(job).toMatchObject({ language: 'ja', timeZone: 'Asia/Tokyo', reason: '署名者 1' });
  expect(mail).toMatchObject({ senderName: '株式会社東京', text: expect.stringContaining('コード') });
});

it('records no statement for a client that showed none', async () => {
  const { event } = await signedWith({});
  expect([event.type, event.consent, event.consentLanguage]).toEqual(['step.signed', undefined, undefined]);
});
