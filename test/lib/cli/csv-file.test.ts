import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { parseCsv, readCsv } from '../../../lib/cli/bulk/csv-file.ts';
import { requireReadableFields } from '../../../lib/cli/bulk/fields.ts';
import { PositionTree } from '../../../lib/cli/bulk/position-tree.ts';
import { rosterOf, rosterShape } from '../../../lib/cli/bulk/roster.ts';
import { sendRowOf, sendShape } from '../../../lib/cli/bulk/send-rows.ts';

const folder = await mkdtemp(join(tmpdir(), 'paraf-csv-'));
afterAll(() => rm(folder, { recursive: true }));

async function read(content, encoding = 'utf-8') {
  const path = join(folder, 'people.csv');
  await writeFile(path, content);
  return readCsv(path, encoding, rosterShape);
}

const siti = { name: 'Siti Nurhaliza, S.H.', email: 'siti@example.com' };
/** 氏名,メール and then 髙橋,t@example.com. The name needs Microsoft's extension. */
const shiftJis = Buffer.concat([
  Buffer.from('8e8196bc2c8381815b838b0d0afbfc8bb4', 'hex'),
  Buffer.from(',t@example.com\r\n'),
]);

describe('a CSV file', () => {
  it.each([
    ['that is clean', 'name,email\n"Siti Nurhaliza, S.H.",siti@example.com\n', 2],
    ['with a BOM and CRLF', '\ufeffname,email\r\n"Siti Nurhaliza, S.H.",siti@example.com\r\n', 2],
    ['with semicolons', 'Nama;E-mail\nSiti Nurhaliza, S.H.;siti@example.com', 2],
    ['with spaces around its quotes', 'name,email\n "Siti Nurhaliza, S.H." ,"siti@example.com" \n', 2],
    ['with tabs and padded quotes', 'name\t\temail\n "Siti Nurhaliza, S.H." \t\tsiti@example.com', 2],
    ['with semicolons and every cell quoted', '"name";"email"\n"Siti Nurhaliza, S.H.";"siti@example.com"', 2],
    ['with tabs', 'NAME\tEMAIL\nSiti Nurhaliza, S.H.\tsiti@example.com', 2],
    [
      'with a title and blank rows',
      'Staff, "2026";;\n;;\n\nName;Email;\n;;\nSiti Nurhaliza, S.H.;siti@example.com;\n;;\n',
      6,
    ],
    [
      'with Japanese headings and stray spaces',
      '氏　名, ﾒｰﾙｱﾄﾞﾚｽ \n "Siti Nurhaliza, S.H.",　siti@example.com \n',
      2,
    ],
  ])('%s gives the same row', async (_, text, number) => {
    expect(await read(text)).toEqual({ rows: [{ number, cells: siti }], faults: [], ignoredHeadings: [] });
  });

  it('is read in the encoding that is named, and in no other', async () => {
    expect((await read(shiftJis, 'shift_jis')).rows[0].cells).toEqual({
      name: '髙橋',
      email: 't@example.com',
    });
    await expect(read(shiftJis)).rejects.toThrow(/not valid utf-8.*--encoding/);
    await expect(read('\ufeffname,email\nSiti,siti@example.com', 'shift_jis')).rejects.toThrow('--encoding');
    await expect(read('name,email', 'sjis-2')).rejects.toThrow('--encoding sjis-2 is not known');
  });

  it.each([
    ['has no header', 'Siti,siti@example.com', 'the headings name, email'],
    ['has a column twice', 'name,email,Nama\na,b,c', '"Nama" is there twice'],
    ['is empty', '\r\n', /^The file is empty.$/],
    ['has no rows', 'name,email\n\n', 'no rows'],
    ['leaves a quote open', 'name,email\na,b\n"c,d\ne,f', 'Row 3'],
    ['goes on after a closing quote', 'name,email\na,b\n"Siti" Nurhaliza,d', 'Row 3 has text after'],
    ['is a workbook', 'PK\x03\x04', 'CSV UTF-8'],
    ['has too many rows', `name,email\n${'a,b\n'.repeat(5001)}`, 'over 5000 rows'],
  ])('that %s is refused with the cause', async (_, text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });

  it('that Excel saved as "Unicode text" is read once the advice is taken', async () => {
    const bytes = Buffer.from('\ufeff氏名\tメール\r\n髙橋\tt@example.com\r\n', 'utf16le');

    for (const wrong of ['utf-8', 'windows-1252'])
      await expect(read(bytes, wrong)).rejects.toThrow('"Unicode text" is utf-16le');
    expect((await read(bytes, 'utf-16le')).rows[0].cells).toEqual({ name: '髙橋', email: 't@example.com' });
  });

  it('names a column that is missing, and does not blame the encoding', async () => {
    await expect(read('Staff\nNama;Surat;Jabatan\nSiti;siti@example.com;Clerk')).rejects.toThrow(
      /^The header in row 2 has no column "email". It has "Nama", "Surat", "Jabatan".$/,
    );
    expect(() => parseCsv('title,name,email\na,b,c', sendShape([{ name: 'signer' }], [], true))).toThrow(
      'has no column "reference" or "file"',
    );
  });

  it('names a row whose comma is not quoted, and the columns that it ignores', async () => {
    const csv = await read('email,NIK,name\nsiti@example.com,1,Siti Nurhaliza, S.H.');

    expect(csv).toMatchObject({ rows: [], faults: [{ row: 2 }], ignoredHeadings: ['NIK'] });
  });
});

describe('a roster', () => {
  async function planOf(lines, stored = [], people = []) {
    const roster = await rosterOf(
      parseCsv(['name,email,position,reports to,language', ...lines].join('\n'), rosterShape),
    );
    const { actions, faults } = new PositionTree(stored, roster, people).plan({});
    return {
      roster,
      summaries: actions.map(({ summary }) => summary),
      faults: [...roster.faults, ...faults],
    };
  }

  it('draws its lines from the top down, by position or by email, with vacancies and second posts', async () => {
    const { roster, summaries, faults } = await planOf([
      'Sari,sari@example.com,Clerk,BUDI@example.com,Indonesia',
      'Budi,budi@example.com,営業部長,director,日本語',
      ',,Director',
      'Sari,Sari@example.com,Auditor',
    ]);

    expect(faults).toEqual([]);
    expect(summaries).toEqual([
      'add the position Director',
      'add the position Auditor',
      'add the position 営業部長, under Director',
      'add the position Clerk, under 営業部長',
    ]);
    expect(roster.people).toMatchObject([
      { positions: ['Clerk', 'Auditor'], language: 'id' },
      { language: 'ja' },
    ]);
  });

  it('reads a line break in a name as a space', async () => {
    const { roster, summaries } = await planOf([
      '"Siti \r\nNurhaliza",siti@example.com,"Sales\nManager"',
      'Budi,budi@example.com,Clerk,"Siti\nNurhaliza"',
    ]);

    expect(roster.people[0].name).toBe('Siti Nurhaliza');
    expect(summaries).toEqual([
      'add the position Sales Manager',
      'add the position Clerk, under Sales Manager',
    ]);
  });

  it.each(['-', '－', 'ー', '—'])('reads %s as reporting to nobody', async (dash) => {
    const stored = [
      { id: 'board', name: 'Board' },
      { id: 'chief', name: 'Chief', reportsTo: 'board' },
    ];
    const rows = [
      `A,a@example.com,Chief,${dash}`,
      `B,b@example.com,Owner,${dash}`,
      `C,c@example.com,,${dash}`,
    ];

    expect(await planOf(rows, stored)).toMatchObject({
      summaries: ['move the position Chief to the top', 'add the position Owner'],
      faults: [],
    });
  });

  it('finds a superior by a name that only one person has, in the file or the directory', async () => {
    const holder = (email, status) => ({ name: 'Dewi', email, status, positions: [{ positionId: 'cfo' }] });
    const planWith = (...people) =>
      planOf(
        ['髙橋 健,t@example.com,社長', 'A,a@example.com,X,髙橋健', 'B,b@example.com,Y,DEWI'],
        [{ id: 'cfo', name: 'CFO' }],
        people,
      );

    expect(
      await planWith(holder('d@example.com', 'active'), holder('old@example.com', 'inactive')),
    ).toMatchObject({
      summaries: ['add the position 社長', 'add the position X, under 社長', 'add the position Y, under CFO'],
      faults: [],
    });
    expect(
      (await planWith(holder('d@example.com', 'active'), holder('e@example.com', 'invited'))).faults,
    ).toEqual([
      { row: 4, message: expect.stringContaining('Give the email: d@example.com or e@example.com') },
    ]);
  });

  it.each([
    ['email', 'Budi,budi@example,Head'],
    ['email that breaks two rules', `Budi,${'b'.repeat(300)},Head`],
    ['name', ',budi@example.com,Head'],
    ['position', `Budi,budi@example.com,${'Head'.repeat(30)}`],
    ['language', 'Budi,budi@example.com,Head,,Klingon'],
    ['superior', 'Budi,budi@example.com,Head,Nobody'],
    ['superior, which makes a loop', 'Budi,budi@example.com,Head,X'],
  ])('gives one fault for a bad %s, however many report to that row', async (_, row) => {
    const below = ['A,a@example.com,X,budi@example.com', 'B,b@example.com,Y,Budi', 'C,c@example.com,Z,Head'];

    expect((await planOf([row, ...below])).faults).toEqual([
      { row: 2, message: expect.not.stringContaining(';') },
    ]);
  });

  it('still finds a second bad cell that has nothing to do with the first', async () => {
    const { faults } = await planOf(['Budi,budi@example.com,Head,,Klingon', 'A,a@example.com,X,Haed']);

    expect(faults.map(({ row }) => row)).toEqual([2, 3]);
  });

  it.each([
    [['A,a@example.com,X,Y', 'B,b@example.com,Y,X'], 'report to itself'],
    [['A,a@example.com,X,Nobody'], 'is no position'],
    [[',,Y', ',,Z', 'A,a@example.com,X,Y', 'B,b@example.com,X,Z'], 'give them two names'],
    [['A,a@example.com,X', 'A,a@example.com,Y', 'B,b@example.com,Z,a@example.com'], 'several positions'],
    [['A,a@example.com,Typist'], 'is archived. Restore it'],
    [['A,a@example.com,Twin'], 'Give the id: one or two'],
    [['A,a@example.com', 'B,a@example.com'], 'another name'],
    [['A,a@example.com,,X'], 'names no position'],
    [['A,not an email'], 'email: Expected a bare email'],
    [['A,'], 'email: The cell is empty'],
    [['A,a@example.com,,,Klingon'], 'Expected en, id or ja'],
  ])('with %j says "%s"', async (lines, message) => {
    const { faults } = await planOf(lines, [
      { id: 'one', name: 'Twin' },
      { id: 'two', name: 'twin' },
      { id: 'old', name: 'Typist', archivedAt: '2027-01-01T00:00:00.000Z' },
    ]);

    expect(faults.at(-1).message).toContain(message);
  });
});

describe('a row to send', () => {
  const slots = ['buyer', 'seller'].map((name) => ({ name, hasPresetSpot: name === 'seller' }));
  const header =
    'Reference;Title;Buyer name;Buyer email;buyer_page;buyer x;buyer y;buyer width;buyer height;Seller Nama;Seller Email;Field: AMOUNT;FIELD:INVOICE_NO';
  const sendRowFrom = (line, document = import.meta.filename) =>
    sendRowOf(parseCsv(`${header}\n${line}`, sendShape(slots, ['invoiceNo'])).rows[0], slots, {
      folder,
      document,
    });

  it('gives each slot its contact and box, and the item its fields', async () => {
    expect(
      await sendRowFrom('K-1;Lease;A;a@example.com;１;20,5;700;130;50;B;b@example.com;Rp 5.000.000;7'),
    ).toMatchObject({
      fields: { amount: 'Rp 5.000.000', invoiceNo: '7' },
      contacts: [
        { slot: 'buyer', placement: { page: 1, x: 20.5 } },
        { slot: 'seller', email: 'b@example.com' },
      ],
    });
  });

  it('gives one fault for another currency, however many amounts the row has', () => {
    const fields = ['rent', 'deposit'].map((id) => ({ id, type: 'amount' }));
    const config = { currency: 'IDR', timezone: 'Asia/Jakarta', queues: [{ id: 'leases', fields }] };
    const sendRow = { fields: { rent: '500', deposit: '900', amount: '1400', currency: 'USD' } };

    expect(() => requireReadableFields(sendRow, config, 'leases')).toThrow(
      /^field:currency: It is USD, and the project's currency is IDR$/,
    );
  });

  it('reads a line break in a name or a title as a space', async () => {
    expect(
      await sendRowFrom('K-1;"Lease\nof 2027";"Siti\nN.";a@example.com;1;20;700;130;50;B;b@example.com'),
    ).toMatchObject({
      title: 'Lease of 2027',
      contacts: [{ name: 'Siti N.' }, { name: 'B' }],
    });
  });

  it.each([
    ['K-1;Lease;A;a@example.com;1;20;700;130;;B;b@example.com', /^buyer height: The cell is empty$/],
    [';Lease;A;a@example.com;1;20;700;130;50;B;b@example.com', 'reference: The cell is empty'],
    ['K-1;Lease;A;a@example.com;;;;;;B;b@example.com', 'buyer signature: Say where'],
    ['K-1;Lease;A;a@example.com;1;1.000;700;130;50;B;b@example.com', 'buyer x: Expected a number'],
    ['K-1;Lease;A;a@example.com;1;20;700;130;50;B;', 'seller email: The cell is empty'],
  ])('%s says "%s"', async (line, message) => {
    await expect(sendRowFrom(line)).rejects.toThrow(message);
  });
});
