import { expect, inject, it } from 'vitest';
import { buildPdf, manyPages } from '../functions/pdf/build-pdf.ts';
import { pdfDrawing } from '../functions/pdf/text-files.ts';
import { actsOf, refusalOf } from '../support/acts.ts';
import { openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { projectId, secretary, manager, steps, post } = office;
const acts = actsOf(office);

const line = (text, x, fromTop) => `BT /F1 12 Tf ${x} ${842 - fromTop} Td (${text}) Tj ET`;
const generated = pdfDrawing(
  [
    line('Signature', 60, 30),
    line('{{meterai}}', 60, 500),
    line('Signature', 60, 700),
    line('{{client}}', 320, 700),
  ].join(' '),
);
const { id: documentId } = await office.upload(secretary, generated);

it('a template and a requester place marks by text, and each is signed there', async () => {
  const definitionId = await office.define([
    { ...steps.sign('manager'), anchor: { text: 'signature', occurrence: 'last', offsetY: -14 } },
    steps.outside(),
    { ...steps.stamp('finance'), anchor: { text: '{{meterai}}' } },
  ]);
  const { id } = await office.upload(secretary, generated);
  const item = await office.file(secretary, { source: { documents: [{ documentId: id }] } });
  const email = office.newEmail('client');
  const contact = { slot: 'client', name: 'Siti', email, anchor: { text: '{{client}}', width: 200 } };
  const { run } = await secretary.api.submitItem({ ...item, body: { definitionId, contacts: [contact] } });
  const boxes = [
    { page: 1, x: 60, y: 636, width: 150, height: 50 },
    { page: 1, x: 320, y: 650, width: 200, height: 50 },
    { page: 1, x: 60, y: 420, width: 80, height: 80 },
  ];
  expect(run.steps.map(({ placement }) => placement)).toEqual(boxes);

  await acts.sign(manager, item, { placement: undefined });
  await acts.signOutside(email);
  expect((await acts.read(item)).signatures.map(({ placement }) => placement)).toEqual(boxes.slice(0, 2));
});

const request = (signers, body = {}) =>
  secretary.api.requestSignatures({
    projectId,
    body: {
      title: 'NDA',
      documentId,
      signers: signers.map((signer) => ({ positionId: post('manager'), ...signer })),
      ...body,
    },
  });

it('a stamp request places its stamp by text', async () => {
  const { id } = await office.upload(secretary, generated);
  const signed = await request([{ anchor: { text: '{{client}}' } }], { documentId: id });
  await acts.sign(manager, { projectId, itemId: signed.id }, { placement: undefined });
  const stampAt = (text, size = {}) =>
    secretary.api.requestStamp({
      projectId,
      body: { title: 'NDA', documentId: id, positionId: post('finance'), anchor: { text, ...size } },
    });
  expect(await refusalOf(stampAt('{{witness}}'))).toMatchObject({ errors: [{ field: 'anchor' }] });
  expect(await refusalOf(stampAt('{{meterai}}', { width: 20 }))).toMatchObject({
    errors: [{ field: 'anchor' }],
  });
  const { run } = await stampAt('{{meterai}}');
  expect(run.steps[0].placement).toEqual({ page: 1, x: 60, y: 420, width: 80, height: 80 });
});

it.each([
  [{ text: '{{witness}}' }, 'does not have the text "{{witness}}"'],
  [{ text: 'Signature' }, 'is there 2 times, on page 1. Give an occurrence'],
  [{ text: '{{client}}', occurrence: 2 }, 'is there only once'],
  [{ text: 'Signature', occurrence: 1 }, 'The box leaves page 1'],
])('refuses the anchor %o', async (anchor, message) => {
  expect(await refusalOf(request([{ anchor }]))).toMatchObject({
    code: 'placement_invalid',
    errors: [{ field: 'signers[0].anchor', message: expect.stringContaining(message) }],
  });
});

it('refuses two marks at one text, and an anchor beside a box', async () => {
  const anchor = { text: '{{client}}' };
  expect(await refusalOf(request([{ anchor }, { anchor }]))).toMatchObject({
    code: 'placement_invalid',
    errors: [{ field: 'signers[1].anchor' }],
  });
  const placement = { page: 1, x: 20, y: 100, width: 100, height: 40 };
  expect((await refusalOf(request([{ anchor, placement }]))).detail).toContain('Give only one of');
});

it('says that a scan has no text to search', async () => {
  const scan = await office.upload(secretary, buildPdf(manyPages([''])));
  const refused = await refusalOf(request([{ anchor: { text: 'Sign' } }], { documentId: scan.id }));
  expect(refused.detail).toContain('no text to search');
});
