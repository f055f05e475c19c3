import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, it, vi } from 'vitest';
import { importPeople } from '../../lib/cli/bulk/import-people.ts';
import { send } from '../../lib/cli/bulk/send.ts';
import { buildPdf } from '../functions/pdf/build-pdf.ts';
import { actsOf } from '../support/acts.ts';
import { contract, openOffice } from '../support/office.ts';

const office = await openOffice(inject('origin'));
const { admin, control, projectId, secretary, steps } = office;
const acts = actsOf(office);
const folder = await mkdtemp(join(tmpdir(), 'paraf-bulk-'));
afterAll(() => rm(folder, { recursive: true }));
await writeFile(join(folder, '契約書.pdf'), contract);
await writeFile(join(folder, 'generated.pdf'), buildPdf());
await writeFile(join(folder, 'broken.pdf'), 'No PDF');

/** What the command printed, with its failure last. */
async function run(command, token, lines, options = {}) {
  const path = join(folder, 'rows.csv');
  await writeFile(path, `\ufeff${lines.join('\r\n')}\r\n`);
  const printed = [];
  vi.stubEnv('PARAF_TOKEN', token);
  const log = vi.spyOn(console, 'log').mockImplementation((text) => printed.push(text));
  await command(path, { url: office.origin, encoding: 'utf-8', project: projectId, ...options }).catch(
    (error) => printed.push(`error: ${error.message}`),
  );
  log.mockRestore();
  vi.unstubAllEnvs();
  return printed.join('\n');
}

const emailOf = (number) => `imported-${number}@${projectId}.example.com`;
const post = (name) => `${name} ${projectId}`;
const find = async (number) => (await admin.listPeople({ query: { email: emailOf(number) } })).entries[0];

it('imports people once, invites them, and follows a transfer', async () => {
  const importing = (lines, options) =>
    run(
      importPeople,
      office.adminToken,
      ['Daftar karyawan', '', 'Nama;Email;Jabatan;Atasan;Peran', ...lines],
      { invite: true, ...options },
    );
  const lines = [
    `Sari;${emailOf(1)};${post('Clerk')};${emailOf(2)}`,
    `Budi;${emailOf(2)};${post('Head')};;approver`,
  ];

  expect(await importing(lines, { dryRun: true })).toContain('Dry run: 4 to do');
  expect(await importing([...lines, 'Dewi;dewi'])).toMatch(
    /Row 6: email: Expected.*\nerror: Nothing was done/,
  );
  expect(await run(importPeople, secretary.token, ['name,email', 'A,a@example.com'])).toContain(
    'operator.admin',
  );
  expect(await find(1)).toBeUndefined();

  expect(await importing(lines)).toContain('4 done, 0 unchanged, 0 refused.');
  expect(await importing(lines)).toContain('0 done, 2 unchanged, 0 refused.');
  expect(await acts.mailTo(emailOf(1), /^Join/)).toHaveLength(1);
  const budi = office.clientWith(await control.token({ email: emailOf(2) }));
  expect((await budi.getMe()).projects).toMatchObject([{ id: projectId, roles: ['approver'] }]);

  expect(await importing([`Sari;${emailOf(1)};${post('Head')}`])).toContain('change the positions of Sari');
  expect((await find(1)).positions).toEqual([{ positionId: `head-${projectId}` }]);
});

it('starts a ceremony for each row once, and goes on with the rows that were refused', async () => {
  const definition = await office.define([steps.outside()]);
  const header = '管理番号,件名,ファイル,氏名,メール,page,x,y,width,height,field:amount';
  const row = (number, { file = '契約書.pdf', page = 1 } = {}) =>
    `K-${number},Lease ${number},${file},Siti,${emailOf(`s${number}`)},${page},20,700,130,50,500`;
  const sending = (rows, options) =>
    run(send, secretary.token, [header, ...rows], { definition, ...options });

  expect(await sending([row(1), row(1), row(2, { file: 'lost.pdf' })])).toMatch(
    /Row 3: reference: Row 2.*\nRow 4: file: There is no file/,
  );
  expect(await sending([row(1)], { dryRun: true })).toContain('Dry run: 1 to do');
  const first = await sending([row(1), row(2, { page: 9 }), row(3, { file: 'broken.pdf' })]);
  expect(first).toMatch(/1 done, 0 unchanged, 2 refused.\nRow 3: placement_invalid.*\nRow 4: pdf_invalid/);
  expect(await sending([row(1), row(2), row(3)])).toContain('2 done, 1 unchanged, 0 refused.');
  expect(await sending([row(3), row(4)], { definition: undefined })).toContain(
    '1 done, 1 unchanged, 0 refused.',
  );

  const { entries } = await admin.listItems({ projectId });
  expect(entries.map(({ status, amount }) => [status, amount])).toEqual(
    Array(4).fill(['awaiting_review', '500']),
  );
  for (const number of [1, 2, 3, 4]) expect(await acts.mailTo(emailOf(`s${number}`))).toHaveLength(1);
});

it('sends nothing while an amount or a date could be misread', async () => {
  const row = (reference, amount, date) =>
    `${reference};NDA;generated.pdf;Siti;${emailOf('m')};Pay;${amount};${date}`;
  const printed = await run(send, secretary.token, [
    'reference;title;file;name;email;anchor;field:amount;field:date',
    row('M-1', '1.500.000', '25/12/2026'),
    row('M-2', '150.000', '03/04/2026'),
    row('M-2', 'abc', ''),
  ]);
  expect(printed).toMatch(
    /Row 3: field:amount: "150.000" may mean .*; field:date: .*\nRow 4: reference: Row 3/,
  );
  expect(printed).not.toContain('Row 2');
  expect(await acts.mailTo(emailOf('m'))).toEqual([]);
});

it('places a row’s signature at its anchor', async () => {
  const lines = ['reference,title,file,name,email,anchor', `A-1,NDA,generated.pdf,Siti,${emailOf('a1')},Pay`];
  expect(await run(send, secretary.token, lines, {})).toContain('1 done');
  const [{ id: itemId }] = (await admin.listItems({ projectId, query: { externalRef: 'A-1' } })).entries;
  expect((await acts.read({ projectId, itemId })).run.steps).toMatchObject([
    { placement: { x: 250, y: 392 } },
  ]);
});

it('takes references that differ only by spaces or by how a letter is composed for one', async () => {
  const row = (reference) => `${reference},NDA,generated.pdf,Siti,${emailOf('r')},Pay`;
  const printed = await run(send, secretary.token, [
    'reference,title,file,name,email,anchor',
    ...['ガ-1', '" ガ-1\u3000"', 'カ\u3099-1', 'カ-1'].map(row),
  ]);
  expect(printed).toMatch(/^Row 3: reference: Row 2 .*\nRow 4: reference: Row 2 .*\nerror: Nothing was done/);
});

it('reads a row as the queue that will take it does, with its options and currency', async () => {
  const { projectId: project, secretary: sender } = await openOffice(office.origin);
  const text = `
    version: 1
    currency: IDR
    queues:
      - { id: buying, types: [purchase] }
      - id: leases
        types: [document]
        fields:
          - { id: rent, type: amount }
          - { id: term, type: select, options: [monthly, yearly] }`;
  await admin.setPolicy({ projectId: project, body: { text } });
  const rows = [',Rp 500,Yearly', ',USD 500,yearly', ',500,weekly', 'lease,500,yearly'].map(
    (cells, index) => `Q-${index},NDA,generated.pdf,Siti,${emailOf('q')},Pay,${cells}`,
  );
  const header = 'reference,title,file,name,email,anchor,queue,field:rent,field:term';

  expect((await run(send, sender.token, [header, ...rows], { project })).split('\n')).toEqual([
    `Row 3: field:rent: "USD 500" is in USD, and the project's currency is IDR`,
    'Row 4: field:term: "weekly" is not one of monthly, yearly',
    'Row 5: queue: The policy has no queue "lease". It has buying, leases',
    expect.stringContaining('Nothing was done'),
  ]);
});
