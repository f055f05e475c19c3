import { expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { answerPdfCall } from '../../../../functions/app/signing/pdf-tasks.ts';
import { form, OTHER_WIDGET, WIDGET } from '../../pdf/forms-to-sign.ts';
import { codeOf, refusalOf } from '../company.ts';
import { openSigningDesk } from '../signing-desk.ts';

const blankForm = form(
  { 5: `<< /FT /Tx /Ff 2 /T (Payee) ${WIDGET} >>`, 6: `<< /FT /Btn /Ff 2 /T (Agreed) ${OTHER_WIDGET} >>` },
  { fields: '5 0 R 6 0 R', shown: '5 0 R 6 0 R' },
);
const refused = {
  code: 'pdf_fields_blank',
  detail: expect.stringContaining('"Payee", "Agreed"'),
  details: { fields: ['Payee', 'Agreed'] },
};
const placement = { page: 1, x: 20, y: 20, width: 130, height: 50 };

async function open() {
  const desk = await openSigningDesk(['internal']);
  const { admin, clerk, pdf, services, send, file } = desk;
  pdf.files.readUpload = async () => blankForm;
  services.pdf.blankFields = async (input) =>
    (await answerPdfCall(pdf, { task: 'blankFields', input })).result;
  const { id: documentId, latest } = await clerk.finishUpload(
    await send(clerk, 'form.pdf', '', { kind: 'signable' }),
  );
  const define = async (step) =>
    (
      await admin.createDefinition({
        body: { name: 'Form', steps: [{ name: 'Step', approverPositionIds: ['manager'], ...step }] },
      })
    ).id;
  const request = (rest = {}) =>
    clerk.requestSignatures({
      body: { title: 'Form', documentId, signers: [{ positionId: 'manager', placement }], ...rest },
    });
  const fileForm = () => file(clerk, { source: { documents: [{ documentId }] } });
  return { ...desk, latest, define, request, fileForm };
}

it('refuses a signature request and names the fields, unless it allows them', async () => {
  const { latest, request } = await open();
  expect(latest.pdf.blankFields).toEqual(['Payee', 'Agreed']);
  expect(await refusalOf(request())).toMatchObject(refused);
  expect(await codeOf(request({ allowBlankFields: true }))).toBe('accepted');
});

it('reads a file that was uploaded before its fields were looked at', async () => {
  const { store, latest, request } = await open();
  const { blankFields, ...earlier } = (await store.get(keys.version(latest))).data;
  store.set(keys.version(latest), earlier);
  expect(await refusalOf(request())).toMatchObject(refused);
});

it('refuses a submit that signs, and not one that only approves', async () => {
  const { clerk, define, fileForm } = await open();
  const item = await fileForm();
  const submit = async (step) =>
    refusalOf(clerk.submitItem({ ...item, body: { definitionId: await define(step) } }));
  expect(await submit({ kind: 'sign', placement })).toMatchObject(refused);
  expect(await submit({ kind: 'approve' })).toEqual({ code: 'accepted' });
});

it('carries the leave over to later rounds, until a submit takes it back', async () => {
  const { admin, clerk, request, stored } = await open();
  const item = { itemId: (await request({ allowBlankFields: true })).id };
  const withdraw = async () =>
    clerk.withdrawItem({ ...item, body: { expectedRevision: (await stored(item)).revision } });
  await withdraw();
  expect((await clerk.dryRunSubmit({ ...item, body: {} })).answers.allowBlankFields).toBe(true);
  await clerk.submitItem({ ...item, body: {} });
  const { entries } = await admin.listHistory(item);
  const rounds = entries.flatMap(({ events }) => events).filter(({ type }) => type === 'round.started');
  expect(rounds.map(({ allowBlankFields }) => allowBlankFields)).toEqual([true, true]);
  await withdraw();
  expect(await refusalOf(clerk.submitItem({ ...item, body: { allowBlankFields: false } }))).toMatchObject(
    refused,
  );
});

it('refuses a workflow when it is assigned, and keeps the leave for its start', async () => {
  const { admin, clerk, define, fileForm } = await open();
  const [item, definitionId] = [await fileForm(), await define({ kind: 'sign', placement })];
  await admin.promoteItem(item);
  expect(await refusalOf(admin.assignWorkflow({ ...item, body: { definitionId } }))).toMatchObject(refused);
  await admin.assignWorkflow({ ...item, body: { definitionId, allowBlankFields: true } });
  expect(await codeOf(clerk.submitItem({ ...item, body: {} }))).toBe('accepted');
});

it('refuses to stamp a form that was signed blank, unless the stamp request allows it too', async () => {
  const { admin, clerk, manager, request, latest, settle, stored, mailTo } = await open();
  const item = { itemId: (await request({ allowBlankFields: true })).id };
  await settle();
  await manager.sendSignatureCode(item);
  const code = /code is (\d{6})/.exec(JSON.stringify(await mailTo(manager)))[1];
  const seen = { expectedRevision: (await stored(item)).revision, documentSha256: latest.sha256 };
  await manager.signItem({ ...item, body: { ...seen, code } });
  await admin.createPerson({
    body: {
      name: 'Stamper',
      email: 'stamper@example.com',
      positions: [{ positionId: 'finance' }],
      permissions: ['meterai.affix'],
      invite: false,
    },
  });
  const body = { title: 'Stamp', documentId: latest.documentId, positionId: 'finance' };
  expect(await refusalOf(clerk.requestStamp({ body }))).toMatchObject(refused);
  expect(await codeOf(clerk.requestStamp({ body: { ...body, allowBlankFields: true } }))).toBe('accepted');
});
