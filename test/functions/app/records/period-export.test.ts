import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DamagedFile } from '../../../../functions/app/basics/ports/damaged-file.ts';
import { keyIn, keys, partitions } from '../../../../functions/app/basics/storage/keys.ts';
import { verifyPack } from '../../../../functions/evidence/verify.ts';
import { zipLimits } from '../../../../functions/evidence/zip-writer.ts';
import { unzipped } from '../../evidence/unzipped.ts';
import { codeOf, refusalOf } from '../company.ts';
import { december, openExportDesk, rowsIn, sha256Of } from '../export-desk.ts';
import { lowerLimits } from '../export-limits.ts';
import { ringiPolicy } from '../ringi.ts';

/** Checks each line of the index against the file that it names. Gives the titles in each part. */
async function checkedTitles({ download, trust }, { index, parts, itemCount }) {
  const rows = rowsIn(download(index)).filter((row) => row['Kind of file'] !== 'Missing');
  const titles = [];
  for (const part of parts) {
    expect(part).toMatchObject({ sha256: sha256Of(download(part)), size: download(part).length });
    const files = unzipped(download(part));
    const own = rows.filter((row) => row['Zip file'] === part.name);
    const contentOf = ({ Path }) => (Path ? files[Path] : download(part));
    for (const row of own) expect(sha256Of(contentOf(row))).toBe(row['SHA-256']);
    const packs = own.filter((row) => row['Kind of file'] === 'Evidence pack');
    for (const row of packs) {
      expect(await verifyPack(contentOf(row), trust)).toMatchObject({ verified: true, itemId: row.Item });
    }
    titles.push(packs.map(({ Title }) => Title).join(''));
  }
  expect(new Set(rows.map(({ Item }) => Item)).size).toBe(itemCount);
  return titles;
}

async function withInvoices(titles = 'ABCDE') {
  const desk = await openExportDesk();
  const items = [];
  for (const title of titles)
    items.push(await desk.invoice(title, { files: { 'a.txt': `Invoice ${title}` } }));
  return { ...desk, items };
}

describe('an export', () => {
  it("holds each item's pack and current documents, under an index", async () => {
    const desk = await openExportDesk();
    const { clerk, invoice, attach, stored, exportOf, download } = desk;
    const fields = { counterparty: '山田商事', amount: '1,500' };
    const item = await invoice('=サーバー', { ...fields, files: { '請求書.txt': 'First' } });
    const { documentId } = (await stored(item)).documents[0].current;
    await attach('請求書.txt', 'Second', { documentId });
    const draft = {
      documentId: await attach('Draft.txt', 'Draft'),
      expectedRevision: (await stored(item)).revision,
    };
    await clerk.setDraft({ ...item, body: draft });

    const { index, parts } = await exportOf({ ...december, language: 'ja', separator: 'semicolon' });
    const files = unzipped(download(parts[0]));
    const folder = '2026-12-25_FIN-2026-0001';
    const record = `FIN-2026-0001;2026-12-25;山田商事;1500;JPY;;'=サーバー;承認待ち;${item.itemId}`;
    const inPart = `office-20261201-20261231-part-001.zip;${folder}`;
    expect(download(index).toString().split('\r\n')).toEqual([
      '\uFEFF稟議番号;取引年月日;取引先;取引金額;通貨;その他の金額（入力値）;件名;状態;案件ID;ファイルの種類;元のファイル名;ZIPファイル;パス;SHA-256;親案件ID;未収録の理由',
      `${record};証跡パック;;${inPart}/evidence.zip;${sha256Of(files[`${folder}/evidence.zip`])};;`,
      `${record};文書;請求書.txt;${inPart}/01-v2-請求書.txt;${sha256Of('Second')};;`,
      `${record};文書;Draft.txt;${inPart}/02-v1-Draft.txt;${sha256Of('Draft')};;`,
      '',
    ]);
    expect(Object.keys(files)).toHaveLength(4);
    expect(Buffer.from(files['index.csv'])).toEqual(download(index));
    expect(Buffer.from(files[`${folder}/01-v2-請求書.txt`]).toString()).toBe('Second');
  });

  it('takes the items dated in the period, ends included, by queue and status', async () => {
    const desk = await openExportDesk();
    const { invoice, decide, manager, exportOf } = desk;
    await invoice('A', { date: '2026-11-30' });
    await decide(manager, await invoice('B', { date: '2026-12-01' }));
    await invoice('C', { date: '2026-12-31', queue: 'expenses' });
    await invoice('D', { date: '2027-01-01' });
    await invoice('E', { date: undefined });
    const titlesOf = async (order) => checkedTitles(desk, await exportOf(order));
    expect(await titlesOf({ dateFrom: '２０２６/12/1', dateTo: '31 Desember 2026' })).toEqual(['BC']);
    expect(await titlesOf({ ...december, queue: 'expenses' })).toEqual(['C']);
    expect(await titlesOf({ ...december, status: 'approved,done' })).toEqual(['B']);
    expect(await titlesOf({ dateFrom: '2027-01-08', dateTo: '2027-01-08' })).toEqual(['E']);
    expect(await titlesOf({ dateFrom: '2020-01-01', dateTo: '2020-12-31' })).toEqual([]);
  });

  it('names files so that Windows takes them, whatever was typed', async () => {
    const queue = 'q'.repeat(64);
    const { invoice, exportOf, download } = await openExportDesk({
      policy: ringiPolicy.replace('queues:\n', `queues:\n  - { id: ${queue} }\n`),
    });
    const names = ['CON', 'nul.txt', 'a:b*c?"<>|.txt', 'end. .', 'Same.txt', 'same.TXT', 'evidence.zip'];
    const files = Object.fromEntries([...names, `${'x'.repeat(190)}.txt`].map((name) => [name, name]));
    await invoice('../CON', { files, queue, counterparty: 'A/S: "B"' });

    const paths = Object.keys(unzipped(download((await exportOf()).parts[0]))).slice(1);
    expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(9);
    for (const path of paths) {
      expect(path).toMatch(/^2026-12-25_itm_\w+\/(evidence\.zip|\d\d-v1-[^<>:"/\\|?*]*[^<>:"/\\|?*. ])$/);
      expect(path.length).toBeLessThan(200);
    }
  });
});

describe('its parts', () => {
  it.each([
    [{}, ['ABCDE']],
    [{ partItems: 2 }, ['AB', 'CD', 'E']],
    [{ partBytes: 1 }, [...'ABCDE']],
    [{ partSeconds: 0 }, [...'ABCDE']],
    [{ searchedRows: 3 }, ['ABC', 'DE']],
  ])('hold every item once, within %o', async (limits, titles) => {
    const desk = await withInvoices();
    lowerLimits(limits);
    expect(await checkedTitles(desk, await desk.exportOf())).toEqual(titles);
  });

  it('go on past a long stretch of other periods', async () => {
    const desk = await withInvoices();
    await desk.invoice('F', { date: '2025-01-01' });
    lowerLimits({ searchedRows: 2 });
    const exported = await desk.exportOf({ dateFrom: '2025-01-01', dateTo: '2025-12-31' });
    expect(await checkedTitles(desk, exported)).toEqual(['F']);
  });

  it('include a large pack as a part by itself', async () => {
    const desk = await withInvoices('AB');
    await desk.invoice('L', { files: { 'scan.txt': 'x'.repeat(60_000) } });
    await desk.invoice('C');
    lowerLimits({ gatheredPackBytes: 50_000 });
    const exported = await desk.exportOf();
    expect(await checkedTitles(desk, exported)).toEqual(['AB', 'L', 'C']);
    const large = rowsIn(desk.download(exported.index)).filter(({ Title }) => Title === 'L');
    expect(large.map(({ Path }) => Path)).toEqual(['', 'documents/01-v1-scan.txt']);
  });

  it('are offered only when all are there, a page at a time', async () => {
    const { auditor, start, takeStep, finish } = await withInvoices('ABC');
    lowerLimits({ partItems: 1 });
    const path = await start();
    await takeStep();
    const building = await auditor.getExport(path);
    expect([building.state, building.itemCount, building.parts]).toEqual(['building', 1, undefined]);

    const { parts } = await finish(path);
    const first = await auditor.getExport({ ...path, query: { limit: 2 } });
    const rest = await auditor.getExport({ ...path, query: { cursor: first.nextCursor } });
    expect([first.parts, rest.parts, rest.nextCursor]).toEqual([parts.slice(0, 2), [parts[2]], undefined]);
  });

  it('are the same when jobs overlap, and come again late', async () => {
    const desk = await withInvoices();
    const { store, jobs, takeStep, passTime } = desk;
    lowerLimits({ partItems: 2 });
    const path = await desk.start();
    for (let [job] = jobs(); job; [job] = jobs()) {
      const first = takeStep(job);
      passTime(1);
      await Promise.all([first, takeStep(job)]);
      store.set({ type: 'duty', pk: `DUTY#${job.id}`, sk: 'duty' }, job);
      await takeStep(job);
      expect(jobs().length).toBeLessThan(2);
    }
    expect(await checkedTitles(desk, await desk.finish(path))).toEqual(['AB', 'CD', 'E']);
  });
});

describe("a subflow's child", () => {
  const order = { dateFrom: '2026-12-01', dateTo: '2027-01-31' };

  /** A's approval is two subflows down. Its first round was sent back there. B has no subflow. */
  async function withSubflows() {
    const desk = await openExportDesk({
      policy:
        'queues: [{ id: ringi }]\nroutes: [{ id: all, stages: [{ id: one, approvers: { positions: [finance] } }] }]',
    });
    const { admin, clerk, manager, accountant, submit, decide, settle, stored, invoice } = desk;
    const define = async (step) =>
      (await admin.createDefinition({ body: { name: 'Review', steps: [{ name: 'Step', ...step }] } })).id;
    const inner = await define({ kind: 'approve', approverPositionIds: ['manager'] });
    const middle = await define({ kind: 'subflow', definitionId: inner });
    const definitionId = await define({ kind: 'subflow', definitionId: middle });
    const parent = await submit(
      clerk,
      { title: 'A', queue: 'ringi', fields: { date: '2026-12-25', amount: 70 } },
      { definitionId },
    );
    await invoice('B');
    const childOf = async (item) => ({ itemId: (await stored(item)).run.children[0].itemId });
    const family = [[parent.itemId, '']];
    for (const decision of ['send_back', 'approve']) {
      await decide(accountant, parent);
      await settle();
      const child = await childOf(parent);
      const grandchild = await childOf(child);
      await decide(manager, grandchild, decision);
      await settle();
      family.push([child.itemId, parent.itemId], [grandchild.itemId, child.itemId]);
      if (decision === 'send_back') await clerk.submitItem({ ...parent, body: {} });
    }
    const packsIn = ({ index }) =>
      rowsIn(desk.download(index)).filter((row) => row['Kind of file'] === 'Evidence pack');
    const familyIn = (exported) =>
      packsIn(exported)
        .filter(({ Title }) => Title === 'A')
        .map((row) => [row.Item, row['Subflow of item']]);
    return { ...desk, parent, family, packsIn, familyIn };
  }

  it.each([[december], [{ ...order, queue: 'ringi' }], [order]])(
    'follows its parent once, at every depth and from every round, with %o',
    async (body) => {
      const desk = await withSubflows();
      const exported = await desk.exportOf(body);
      expect(await checkedTitles(desk, exported)).toEqual(['AAAAAB']);
      expect(desk.familyIn(exported)).toEqual(desk.family);
      expect(desk.packsIn(exported).map((row) => row.Amount + row['Other amount, as entered'])).toEqual([
        '70',
        '',
        '',
        '',
        '',
        '5',
      ]);
    },
  );

  it("goes on in the next part, though its parent's status no longer matches", async () => {
    const desk = await withSubflows();
    lowerLimits({ partItems: 2 });
    const path = await desk.start({ ...december, status: 'approved' });
    await desk.takeStep();
    await desk.clerk.markItemDone(desk.parent);
    const exported = await desk.finish(path);
    expect(await checkedTitles(desk, exported)).toEqual(['AA', 'AA', 'A']);
    expect(desk.familyIn(exported)).toEqual(desk.family);
  });

  it('is delivered though its parent is missing', async () => {
    const desk = await withSubflows();
    vi.spyOn(desk.sealer.evidence, 'readBundle').mockImplementation(async ({ itemId }) =>
      itemId === desk.parent.itemId ? Buffer.from('Forged') : undefined,
    );
    const exported = await desk.exportOf();
    expect(exported.missing).toMatchObject([desk.parent]);
    expect(desk.familyIn(exported)).toEqual(desk.family.slice(1));
  });

  it('is in an export that 0.1.0 left half done, whose parts are made again', async () => {
    const desk = await withSubflows();
    const { store, parent } = desk;
    const path = await desk.start();
    const { childIds, missingCount, ...stored } = (await store.get(keys.export(path.exportId))).data;
    store.set(keys.export(path.exportId), { ...stored, after: parent.itemId, itemCount: 2, partCount: 2 });
    for (const number of [1, 2]) {
      const part = {
        name: `old-${number}.zip`,
        zip: { fileId: 'fil_old', size: 1, sha256: sha256Of('') },
        linesId: 'fil_lines',
      };
      store.set(keyIn(partitions.exportParts(path.exportId), number), part);
    }
    expect(await checkedTitles(desk, await desk.finish(path))).toEqual(['AAAAAB']);
  });
});

describe('an item that cannot be exported', () => {
  const missingRows = ({ download }, { index }) => rowsIn(download(index)).filter((row) => !row['SHA-256']);
  const failAt = (desk, text, error) => {
    const { read } = desk.sealer.files;
    desk.sealer.files.read = (file) => (file.sha256 === sha256Of(text) ? Promise.reject(error) : read(file));
  };

  it.each([
    ['a forged file', (desk) => desk.contents.set(sha256Of('Invoice B'), 'Forged'), 'changed or swapped'],
    [
      'a lost file',
      (desk) => failAt(desk, 'Invoice B', new DamagedFile('')),
      '"a.txt" is missing or damaged',
    ],
  ])('for %s is named in the state and the index, and the rest is delivered', async (_, damage, cause) => {
    const desk = await withInvoices('ABC');
    damage(desk);
    const exported = await desk.exportOf();
    expect(await checkedTitles(desk, exported)).toEqual(['AC']);
    const message = expect.stringContaining(cause);
    const missing = [
      { ...desk.items[1], number: 'FIN-2026-0002', title: 'B', code: 'evidence_broken', message },
    ];
    expect(exported).toMatchObject({ state: 'ready', itemCount: 2, missingCount: 1, missing });
    expect((await desk.auditor.listExports()).entries).toMatchObject([{ missingCount: 1, missing }]);
    expect(missingRows(desk, exported)).toMatchObject([
      {
        Item: desk.items[1].itemId,
        Title: 'B',
        Amount: '5',
        'Kind of file': 'Missing',
        'Why it is missing': message,
      },
    ]);
  });

  it('for the size of its pack is named too', async () => {
    const desk = await withInvoices('A');
    const large = await desk.invoice('L', {
      files: { 'x.txt': 'x'.repeat(60_000), 'y.txt': 'y'.repeat(60_000) },
    });
    await desk.invoice('C');
    lowerLimits({ gatheredPackBytes: 50_000 });
    const usual = { ...zipLimits };
    onTestFinished(() => void Object.assign(zipLimits, usual));
    zipLimits.bytes = 100_000;
    const exported = await desk.exportOf();
    expect(await checkedTitles(desk, exported)).toEqual(['A', 'C']);
    expect(exported.missing).toMatchObject([{ ...large, code: 'too_large' }]);
  });

  it('in the time that the function has is left out after four tries', async () => {
    const desk = await openExportDesk();
    const large = await desk.invoice('L', { files: { 'scan.txt': 'x'.repeat(60_000) } });
    await desk.invoice('C');
    lowerLimits({ gatheredPackBytes: 50_000 });
    const path = await desk.start();
    const keep = vi.spyOn(desk.sealer.evidence, 'keepExportFile');
    for (let tries = 1; tries <= 4; tries += 1) {
      await new Promise((reached) => {
        keep.mockImplementationOnce(() => new Promise(reached));
        desk.takeStep();
      });
    }
    const exported = await desk.finish(path);
    expect(await checkedTitles(desk, exported)).toEqual(['C']);
    expect(exported.missing).toMatchObject([{ ...large, title: 'L', code: 'too_large' }]);
  });

  it('since its row is gone is named by its id, after four tries', async () => {
    const desk = await withInvoices('AB');
    desk.store.drop(keys.item(desk.items[0].itemId));
    const path = await desk.start();
    for (let tries = 1; tries <= 4; tries += 1) await expect(desk.takeStep()).rejects.toThrow('missing');
    const exported = await desk.finish(path);
    expect(await checkedTitles(desk, exported)).toEqual(['B']);
    expect(exported.missing).toMatchObject([{ ...desk.items[0], code: 'unreadable' }]);
    expect(missingRows(desk, exported)).toMatchObject([{ Item: desk.items[0].itemId, Title: '' }]);
  });

  it('is in the index, in its language, however many the state has room for', async () => {
    const desk = await withInvoices('AB');
    lowerLimits({ missingShown: 1 });
    desk.sealer.files.read = async () => Buffer.from('Forged');
    const exported = await desk.exportOf({ ...december, language: 'ja' });
    expect(exported).toMatchObject({ itemCount: 0, missingCount: 2, missing: [{ title: 'A' }] });
    expect(missingRows(desk, exported).map((row) => row.未収録の理由)).toEqual(
      Array(2).fill(expect.stringContaining('破損しています')),
    );
  });

  it.each([[{ name: 'ThrottlingException', $metadata: {} }], [{ code: 'ECONNRESET' }]])(
    'is never one that met the outage %o',
    async (members) => {
      const desk = await withInvoices('AB');
      const outage = Object.assign(new Error('Not now'), members);
      const { read } = desk.sealer.files;
      for (const failures of [3, 4]) {
        failAt(desk, 'Invoice B', outage);
        const path = await desk.start();
        for (let tries = 1; tries <= 3; tries += 1) await expect(desk.takeStep()).rejects.toBe(outage);
        if (failures === 3) desk.sealer.files.read = read;
        expect(await desk.finish(path)).toMatchObject(
          failures === 3
            ? { state: 'ready', itemCount: 2, missingCount: 0 }
            : { state: 'failed', failure: desk.items[1], missingCount: 0 },
        );
      }
    },
  );
});

it('waits, and a search by date is refused, while a change of policy gives items new dates', async () => {
  const desk = await openExportDesk();
  const { admin, auditor, invoice, takeStep, settle } = desk;
  await invoice('A', { date: '2026-01-05', paid: '2026-12-05' });
  await admin.setPolicy({ body: { text: ringiPolicy.replace('slaHours: 100', 'search: { date: paid }') } });
  const path = await desk.start();
  await takeStep();
  await takeStep();
  expect((await auditor.getExport(path)).state).toBe('building');
  expect(await codeOf(auditor.getItemsCsv({ query: december }))).toBe('busy');
  await settle();
  expect(await checkedTitles(desk, await desk.finish(path))).toEqual(['A']);
});

describe('a failure', () => {
  it('that passes is shown meanwhile, without what AWS said, and loses nothing', async () => {
    const desk = await withInvoices('AB');
    const outage = Object.assign(new Error('arn:aws:iam::123456789012'), { name: 'SlowDown', $metadata: {} });
    vi.spyOn(desk.sealer.evidence, 'keepExportFile').mockRejectedValueOnce(outage);
    const path = await desk.start();
    await expect(desk.takeStep()).rejects.toBe(outage);
    expect(await desk.auditor.getExport(path)).toMatchObject({
      state: 'building',
      failure: { message: "AWS answered SlowDown. The sealer's log has more." },
    });
    const ready = await desk.finish(path);
    expect([ready.failure, await checkedTitles(desk, ready)]).toEqual([undefined, ['AB']]);
  });

  it('that cuts the function off is counted too', async () => {
    const { sealer, start, takeStep, finish } = await withInvoices('A');
    const path = await start();
    for (let tries = 1; tries <= 4; tries += 1) {
      await new Promise((reached) => {
        sealer.files.read = () => new Promise(reached);
        takeStep();
      });
    }
    expect(await finish(path)).toMatchObject({
      state: 'failed',
      failure: { message: expect.stringContaining('out of time or memory') },
    });
  });
});

describe('starting one', () => {
  it('is for those who read everything, and so is getting it', async () => {
    const { admin, auditor, manager, hire, newKey, start } = await openExportDesk();
    const path = await start();
    const expectations = [
      [admin, 'accepted'],
      [auditor, 'accepted'],
      [await hire('operator', { roles: ['operator'] }), 'accepted'],
      [await newKey({ scopes: ['items.read_all'] }), 'accepted'],
      [await newKey(), 'not_authorised'],
      [manager, 'not_authorised'],
      [await hire('outsider', { member: false }), 'not_found'],
    ];
    for (const [caller, code] of expectations) {
      expect(await codeOf(caller.startExport({ body: december }))).toBe(code);
      expect(await codeOf(caller.getExport(path))).toBe(code);
    }
    await admin.createProject({ body: { id: 'other', name: 'Other', currency: 'JPY' } });
    expect(await codeOf(admin.getExport({ ...path, projectId: 'other' }))).toBe('not_found');
  });

  it('again gives the one under way, and each that starts is in the audit log', async () => {
    const { admin, auditor, start, finish, jobs } = await openExportDesk();
    const first = await start();
    expect([await start({ ...december, dateFrom: '2026/12/01' }), jobs().length]).toEqual([first, 1]);
    const { id: adminsId } = await admin.startExport({ body: december });
    await finish(first);

    const keyed = { body: december, headers: { 'idempotency-key': 'audit-2026' } };
    const { id: exportId } = await auditor.startExport(keyed);
    await finish({ exportId });
    expect((await auditor.startExport(keyed)).id).toBe(exportId);
    expect((await auditor.listProjectAudit({ query: { action: 'export' } })).entries).toMatchObject([
      { subjectId: exportId },
      { subjectId: adminsId, actor: { id: admin.id } },
      { subjectId: first.exportId, action: 'export.start', actor: { id: auditor.id }, after: december },
    ]);
  });

  it.each([
    [{ dateTo: undefined }, 'dateTo: Required'],
    [{ dateFrom: '03/04/2026' }, 'dateFrom: "03/04/2026" may mean'],
    [{ dateFrom: '2027-01-01' }, 'not after dateTo'],
    [{ queue: 'rinig' }, 'no queue "rinig"'],
  ])('is refused with %o', async (change, cause) => {
    const { start } = await openExportDesk();
    expect(await refusalOf(start({ ...december, ...change }))).toMatchObject({
      code: 'invalid_request',
      detail: expect.stringContaining(cause),
    });
  });

  it('lists it, newest first, for as long as it is kept and to those who may export', async () => {
    const { auditor, admin, clerk, exportOf, start, passTime } = await withInvoices('A');
    const ready = await exportOf();
    passTime(24);
    const building = await start();
    const { entries } = await admin.listExports();

    expect(entries).toMatchObject([
      { id: building.exportId, state: 'building' },
      { id: ready.id, state: 'ready', itemCount: 1 },
    ]);
    expect(entries[1].index).toBeUndefined();
    expect(await codeOf(clerk.listExports())).toBe('not_authorised');
    passTime(5 * 24);
    expect((await auditor.listExports()).entries).toMatchObject([{ id: building.exportId }]);
  });

  it('keeps it for six days, and no work goes on after them', async () => {
    const { auditor, sealer, exportOf, start, takeStep, jobs, passTime } = await withInvoices('A');
    const { id: exportId } = await exportOf();
    const stalled = await start();
    passTime(6 * 24 - 1);
    expect((await auditor.getExport({ exportId })).state).toBe('ready');
    passTime(1);
    expect(await codeOf(auditor.getExport({ exportId }))).toBe('not_found');

    const keep = vi.spyOn(sealer.evidence, 'keepExportFile');
    await takeStep();
    expect([jobs(), keep.mock.calls]).toEqual([[], []]);
    expect(await start()).not.toEqual(stalled);
  });
});
