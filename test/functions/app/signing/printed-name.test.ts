import { expect, it, vi } from 'vitest';
import { openContract } from '../outsiders.ts';

it("prints and records each signer's romanised name, beside their real one", async () => {
  const somchai = { name: 'สมชาย', email: 'somchai@example.org' };
  const contract = await openContract([somchai, 'manager']);
  const { admin, manager, item, services, visit, sessionOf, stored, settle, mailTo, certify } = contract;
  await admin.updatePerson({ personId: manager.id, body: { name: 'محمد' } });
  const [sign, certificate] = [vi.spyOn(services.pdf, 'sign'), vi.spyOn(services.pdf, 'certificate')];
  const seen = async () => ({ documentSha256: (await stored(item)).documents[0].current.sha256 });

  await visit(await sessionOf(somchai), 'signAsOutsider', {
    ...(await seen()),
    consent: true,
    printedName: 'Somchai',
  });
  await settle();
  await manager.sendSignatureCode(item);
  const code = /\d{6}/.exec((await mailTo(manager)).at(-1).text)[0];
  const expectedRevision = (await stored(item)).revision;
  const body = { ...(await seen()), expectedRevision, code, printedName: 'Muhammad' };
  const { signatures } = await manager.signItem({ ...item, body });
  await certify();

  const names = [
    { name: 'สมชาย', printedName: 'Somchai' },
    { name: 'محمد', printedName: 'Muhammad' },
  ];
  expect(sign.mock.calls.map(([{ signer, printedName }]) => ({ name: signer.name, printedName }))).toEqual(
    names,
  );
  expect(signatures.map(({ by, printedName }) => ({ name: by.name, printedName }))).toEqual(names);
  expect(certificate.mock.calls[0][0].acts).toMatchObject(names);
});
