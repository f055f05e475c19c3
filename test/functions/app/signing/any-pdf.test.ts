import { X509Certificate } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { fileNameOf } from '../../../../functions/domain/items/file-names.ts';
import { versionsNamedIn } from '../../../../functions/domain/items/pack-limits.ts';
import { verifyPdf } from '../../../../functions/pdf/verify/verify-pdf.ts';
import { buildPdf, manyPages } from '../../pdf/build-pdf.ts';
import { withGap } from '../../pdf/faulty-files.ts';
import { authority, sign, stamp } from '../../pdf/signing.ts';
import { pdfSaying } from '../../pdf/text-files.ts';
import { codeOf, refusalOf } from '../company.ts';
import { openSigningDesk } from '../signing-desk.ts';

const placement = { page: 1, x: 20, y: 200, width: 130, height: 50 };
const step = (kind, position, rest) => ({ kind, name: kind, approverPositionIds: [position], ...rest });
const workflow = { name: 'Sign', steps: [step('sign', 'manager', { placement })] };
const withJunk = (pdf) => Buffer.concat([pdf, Buffer.from('<p>Done</p>'.repeat(200))]);
const cutShort = buildPdf().subarray(0, 200);

async function open() {
  const desk = await openSigningDesk(['internal']);
  const { clerk, manager, pdf, send, file, settle, stored, mailTo } = desk;
  async function upload(name, bytes = buildPdf(), { by = clerk, ...target } = {}) {
    pdf.files.readUpload = async () => bytes;
    return (await by.finishUpload(await send(by, name, '', target))).id;
  }
  const fileWith = (...ids) =>
    file(clerk, { source: { documents: ids.map((documentId) => ({ documentId })) } });
  async function signAsManager(item, documentSha256) {
    await settle();
    await manager.sendSignatureCode(item);
    const code = [...JSON.stringify(await mailTo(manager)).matchAll(/code is (\d{6})/g)].at(-1)[1];
    const expectedRevision = (await stored(item)).revision;
    return manager.signItem({ ...item, body: { expectedRevision, documentSha256, code } });
  }
  return { ...desk, upload, fileWith, signAsManager };
}

describe('a PDF that 0.1.0 inspected and did not repair', () => {
  async function fileAsStoredThen(bytes) {
    const desk = await open();
    const { services, pdf, store, upload, fileWith } = desk;
    const pages = [{ count: 1, box: [0, 0, 595, 842], rotation: 0 }];
    const signatures = Buffer.from(bytes).includes('/ByteRange') ? 1 : 0;
    services.pdf.receive = async () => ({
      file: await pdf.files.keep(bytes),
      pdf: { pages, signatures, validSignatures: signatures, marks: [] },
    });
    services.pdf.blankFields = async () => [];
    const documentId = await upload('a.pdf', bytes, { kind: 'signable' });
    const key = keys.version({ documentId, version: 1 });
    const { blankFields, ...earlier } = (await store.get(key)).data;
    store.set(key, earlier);
    return { ...desk, item: await fileWith(documentId) };
  }

  it('is repaired as its next round starts, and then signed', async () => {
    const { clerk, item, stored, signAsManager } = await fileAsStoredThen(withGap());
    const { subject } = await clerk.dryRunSubmit({ ...item, body: { workflow } });
    expect(subject.repairs).toEqual([expect.stringMatching(/Gaps/)]);
    const { source } = await clerk.submitItem({ ...item, body: { workflow } });
    expect(source.documents).toMatchObject([{ version: 2 }]);
    await signAsManager(item, source.documents[0].sha256);
    expect((await stored(item)).documents[0].current.version).toBe(3);
  });

  it.each([
    ['needs no repair', async () => buildPdf()],
    ['is signed', () => sign(withGap())],
  ])('stays as it is if it %s', async (_, make) => {
    const { clerk, item } = await fileAsStoredThen(await make());
    const { source } = await clerk.submitItem({ ...item, body: { workflow } });
    expect(source.documents).toMatchObject([{ version: 1 }]);
  });
});

describe('a PDF that was attached', () => {
  it('is signed with no more said, and downloads under a name that says so', async () => {
    const { clerk, services, upload, fileWith, signAsManager } = await open();
    const documentId = await upload('契約書.PDF');
    const item = await fileWith(await upload('notes.txt', Buffer.from('Notes')), documentId);
    const { run, source } = await clerk.submitItem({ ...item, body: { workflow } });
    expect(run.subjectId).toBe(documentId);
    expect(source.documents).toMatchObject([{ kind: 'attachment' }, { kind: 'signable', version: 1 }]);

    await signAsManager(item, source.documents[1].sha256);
    services.files.downloadUrl = async (_, { name }) => name;
    const download = (version) => clerk.downloadItemDocument({ ...item, documentId, query: { version } });
    expect(await download(1)).toMatchObject({ fileName: '契約書.PDF', download: { url: '契約書.PDF' } });
    expect(await download()).toMatchObject({
      name: '契約書.PDF',
      fileName: '契約書-signed.pdf',
      download: { url: '契約書-signed.pdf' },
    });
  });

  it('is repaired before anyone approves, and its submitter is no author', async () => {
    const { admin, hire, kept, upload, fileWith, decide, signAsManager, stored } = await open();
    const finance = await hire('finance', { post: 'finance' });
    const item = await fileWith(await upload('a.pdf', withJunk(buildPdf())));
    const steps = [step('approve', 'finance'), ...workflow.steps];
    const { source, authorIds } = await admin.submitItem({
      ...item,
      body: { workflow: { name: 'W', steps } },
    });
    const [repair] = source.documents;
    expect(repair.version).toBe(2);
    expect(authorIds).not.toContain(admin.id);

    await decide(finance, item);
    await signAsManager(item, repair.sha256);
    const events = (await admin.listHistory(item)).entries.flatMap((entry) => entry.events);
    expect(events.find(({ type }) => type === 'step.approved').documents[0].sha256).toBe(repair.sha256);
    expect(
      versionsNamedIn(events)
        .map(({ version }) => version)
        .sort(),
    ).toEqual([1, 2, 3]);
    const signed = kept.get((await stored(item)).documents[0].current.sha256);
    const { signatures } = await verifyPdf(signed, [new X509Certificate(authority.certificate)]);
    expect(signatures).toHaveLength(1);
    expect(Buffer.from(signed).indexOf(kept.get(repair.sha256))).toBe(0);
  });

  it('is repaired once, however many rounds it takes, and still takes a new version as an attachment', async () => {
    const { clerk, upload, fileWith, stored } = await open();
    const documentId = await upload('a.pdf', withJunk(buildPdf()));
    const item = await fileWith(documentId);
    const submit = async () => (await clerk.submitItem({ ...item, body: { workflow } })).source.documents;
    await submit();
    await clerk.withdrawItem({ ...item, body: { expectedRevision: (await stored(item)).revision } });
    expect(await submit()).toMatchObject([{ version: 2 }]);

    await upload('b.pdf', pdfSaying('Second'), { documentId });
    expect((await stored(item)).status).toBe('sent_back');
    expect(await submit()).toMatchObject([{ version: 3, kind: 'signable' }]);
  });

  it.each([
    ['pdf_invalid', cutShort],
    ['pdf_invalid', Buffer.from('PK a Word file')],
    ['pdf_too_many_pages', undefined],
  ])('is refused at start as %s, which the preview foresees', async (code, given) => {
    const { clerk, upload, fileWith, stored } = await open();
    const documentId = await upload('bad.pdf', given ?? buildPdf(manyPages(Array(2001).fill(''))));
    const item = await fileWith(documentId);
    const before = await stored(item);
    const { subject } = await clerk.dryRunSubmit({ ...item, body: { workflow } });
    expect(subject).toMatchObject({ documentId, refusal: { code } });
    expect(await refusalOf(clerk.submitItem({ ...item, body: { workflow } }))).toMatchObject({
      code,
      detail: expect.stringContaining('"bad.pdf" cannot be signed'),
      details: { documentId },
    });
    expect(await stored(item)).toEqual(before);
  });

  it('is left as it was by a preview, an assignment, a refused start and a run that only approves', async () => {
    const { admin, clerk, kept, upload, fileWith } = await open();
    const documentId = await upload('a.pdf', withJunk(buildPdf()));
    const item = await fileWith(documentId);
    const files = kept.size;
    expect((await clerk.dryRunSubmit({ ...item, body: { workflow } })).subject).toMatchObject({
      version: 1,
      pdf: { pageCount: 1 },
      repairs: [expect.stringMatching(/after the end/)],
    });
    expect(kept.size).toBe(files);

    await admin.promoteItem(item);
    const { id: definitionId } = await admin.createDefinition({ body: workflow });
    await admin.assignWorkflow({ ...item, body: { definitionId } });
    const submit = (only) => clerk.submitItem({ ...item, body: { workflow: { name: 'W', steps: [only] } } });
    const offPage = step('sign', 'manager', { placement: { ...placement, page: 9 } });
    expect(await codeOf(submit(offPage))).toBe('placement_invalid');
    await submit(step('approve', 'manager'));
    expect(await clerk.getDocument({ documentId })).toMatchObject({
      kind: 'attachment',
      latest: { version: 1 },
    });
  });

  it('must be named among several, whatever it is called', async () => {
    const { clerk, upload, fileWith } = await open();
    const [one, other, scan] = [await upload('a.pdf', cutShort), await upload('b.pdf'), await upload('scan')];
    const item = await fileWith(one, other, scan);
    const { signable, subject } = await clerk.dryRunSubmit({ ...item, body: { workflow } });
    expect([signable.map(({ documentId }) => documentId), subject]).toEqual([[one, other], undefined]);
    const submit = (subjectId) => clerk.submitItem({ ...item, body: { workflow, subjectId } });
    expect((await refusalOf(submit())).errors).toMatchObject([{ field: 'subjectId' }]);
    expect((await submit(scan)).run.subjectId).toBe(scan);
  });

  it("is out of reach on someone else's item", async () => {
    const { clerk, manager, upload, fileWith, file } = await open();
    const documentId = await upload('secret.pdf', buildPdf(), { by: manager });
    await file(manager, { source: { documents: [{ documentId }] } });
    const item = await fileWith(await upload('a.pdf'));
    const body = { workflow, subjectId: documentId };
    const request = { title: 'Lease', documentId, signers: [{ positionId: 'manager' }] };
    const refusals = [
      await refusalOf(clerk.dryRunSubmit({ ...item, body })),
      await refusalOf(clerk.submitItem({ ...item, body })),
      await refusalOf(clerk.requestSignatures({ body: request })),
    ];
    expect(refusals.map(({ errors }) => errors[0].field)).toEqual(['subjectId', 'subjectId', 'documentId']);
  });

  it('is signed after it came by email', async () => {
    const { clerk, pdf, send } = await open();
    pdf.files.readUpload = async () => withJunk(buildPdf());
    const source = {
      kind: 'email',
      connector: 'gmail',
      messageId: '1',
      from: 'a@example.org',
      subject: 'Lease',
    };
    const uploads = [await send(clerk, 'lease.pdf', '')];
    const { item } = await clerk.intakeEmail({
      body: { title: 'Lease', summary: 'A lease', source, uploads },
    });
    const { source: held } = await clerk.submitItem({ itemId: item.id, body: { workflow } });
    expect(held.documents).toMatchObject([{ kind: 'signable', version: 2 }]);
  });

  it('goes in a signature request or a stamp request, and the item that approved it keeps its version', async () => {
    const { clerk, manager, hire, upload, fileWith, decide } = await open();
    await hire('stamper', { post: 'finance', permissions: ['meterai.affix'] });
    const documentId = await upload('a.pdf', withJunk(buildPdf()));
    const approved = await fileWith(documentId);
    await clerk.submitItem({
      ...approved,
      body: { workflow: { name: 'W', steps: [step('approve', 'manager')] } },
    });
    const { source: seen } = await decide(manager, approved);
    const signers = [{ positionId: 'manager' }];
    const request = await clerk.requestSignatures({ body: { title: 'Lease', documentId, signers } });
    expect(request.source.documents).toMatchObject([{ kind: 'signable', version: 2 }]);
    expect((await clerk.getItem(approved)).source).toEqual(seen);

    const askForStamp = async (bytes) =>
      codeOf(
        clerk.requestStamp({
          body: { title: 'Stamp', documentId: await upload('b.pdf', bytes), positionId: 'finance' },
        }),
      );
    const signed = await sign(buildPdf());
    expect(await askForStamp(buildPdf())).toBe('signature_required');
    expect(await askForStamp(await stamp(signed))).toBe('already_stamped');
    expect(await askForStamp(signed)).toBe('accepted');
  });
});

describe("the policy's checks", () => {
  const resultOf = async (by, item) => (await by.getItem(item)).checks.at(-1).result;

  it("know an attachment's stamp, and do not lend it to another file", async () => {
    const { admin, clerk, upload, fileWith } = await open();
    await admin.setPolicy({ body: { text: 'rules: [{ id: duty, kind: stampDuty, document: agreement }]' } });
    const stamped = await stamp(await sign(buildPdf()));
    expect(await resultOf(clerk, await fileWith(await upload('old.pdf', stamped)))).toBe('pass');
    const both = await fileWith(
      await upload('old.pdf', stamped),
      await upload('new.docx', Buffer.from('PK')),
    );
    expect(await resultOf(clerk, both)).not.toBe('pass');
  });

  it('count a file and its repair as one', async () => {
    const { admin, clerk, upload, fileWith } = await open();
    await admin.setPolicy({ body: { text: 'rules: [{ id: two, kind: attachment, min: 2 }]' } });
    const bytes = withJunk(buildPdf());
    const item = await fileWith(
      await upload('a.pdf', bytes),
      await upload('b.pdf', bytes, { kind: 'signable' }),
    );
    expect(await resultOf(clerk, item)).not.toBe('pass');
  });
});

it.each([
  ['Lease.pdf', 'repair', 'Lease.pdf'],
  ['Lease.pdf', 'stamp', 'Lease-signed-stamped.pdf'],
  ['scan', 'signature', 'scan-signed.pdf'],
  ['Lease-signed.pdf', 'signature', 'Lease-signed-2.pdf'],
  ['Lease-signed.pdf', 'stamp', 'Lease-signed-stamped.pdf'],
])('saves %s after a %s as %s', (name, origin, fileName) => {
  expect(fileNameOf({ name, origin, pdf: { signatures: 2 } })).toBe(fileName);
});
