import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { letterOf, mailingShape } from '../../../lib/cli/bulk/mailing.ts';
import { PositionTree } from '../../../lib/cli/bulk/position-tree.ts';
import { rosterOf, rosterShape } from '../../../lib/cli/bulk/roster.ts';
import { parseSheet, readSheet } from '../../../lib/cli/bulk/sheet.ts';

const folder = await mkdtemp(join(tmpdir(), 'paraf-sheet-'));
afterAll(() => rm(folder, { recursive: true }));

async function read(content, encoding = 'utf-8') {
  const path = join(folder, 'people.csv');
  await writeFile(path, content);
  return readSheet(path, encoding, rosterShape);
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
    ['has no rows', 'name,email\n\n', 'no rows'],
    ['leaves a quote open', 'name,email\na,b\n"c,d\ne,f', 'Row 3'],
    ['goes on after a closing quote', 'name,email\na,b\n"Siti" Nurhaliza,d', 'Row 3 has text after'],
    ['is a workbook', 'PK\x03\x04', 'CSV UTF-8'],
    ['has too many rows', `name,email\n${'a,b\n'.repeat(5001)}`, 'over 5000 rows'],
  ])('that %s is refused with the cause', async (_, text, cause) => {
    await expect(read(text)).rejects.toThrow(cause);
  });

  it('names a row whose comma is not quoted, and the columns that it ignores', async () => {
    const sheet = await read('email,NIK,name\nsiti@example.com,1,Siti Nurhaliza, S.H.');

    expect(sheet).toMatchObject({ rows: [], faults: [{ row: 2 }], ignoredHeadings: ['NIK'] });
  });
});

describe('a roster', () => {
  async function planOf(lines, stored = []) {
    const roster = await rosterOf(
      parseSheet(['name,email,position,reports to,language', ...lines].join('\n'), rosterShape).rows,
    );
    const { jobs, faults } = new PositionTree(stored, roster, []).plan({});
    return { roster, summaries: jobs.map(({ summary }) => summary), faults: [...roster.faults, ...faults] };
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

  it.each([
    [['A,a@example.com,X,Y', 'B,b@example.com,Y,X'], 'report to itself'],
    [['A,a@example.com,X,Nobody'], 'is no position'],
    [[',,Y', ',,Z', 'A,a@example.com,X,Y', 'B,b@example.com,X,Z'], 'give them two names'],
    [['A,a@example.com,X', 'A,a@example.com,Y', 'B,b@example.com,Z,a@example.com'], 'several positions'],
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
    ]);

    expect(faults.at(-1).message).toContain(message);
  });
});

describe('a row to send', () => {
  const slots = ['buyer', 'seller'].map((name) => ({ name, hasPresetSpot: name === 'seller' }));
  const header =
    'Reference;Title;Buyer name;Buyer email;buyer_page;buyer x;buyer y;buyer width;buyer height;Seller Nama;Seller Email;Field: AMOUNT;FIELD:INVOICE_NO';
  const letterFrom = (line, document = import.meta.filename) =>
    letterOf(parseSheet(`${header}\n${line}`, mailingShape(slots, ['invoiceNo'])).rows[0], slots, {
      folder,
      document,
    });

  it('gives each slot its contact and box, and the item its fields', async () => {
    expect(
      await letterFrom('K-1;Lease;A;a@example.com;１;20,5;700;130;50;B;b@example.com;Rp 5.000.000;7'),
    ).toMatchObject({
      fields: { amount: 'Rp 5.000.000', invoiceNo: '7' },
      contacts: [
        { slot: 'buyer', placement: { page: 1, x: 20.5 } },
        { slot: 'seller', email: 'b@example.com' },
      ],
    });
  });

  it.each([
    [';Lease;A;a@example.com;1;20;700;130;50;B;b@example.com', 'reference: The cell is empty'],
    ['K-1;Lease;A;a@example.com;;;;;;B;b@example.com', 'buyer signature: Say where'],
    ['K-1;Lease;A;a@example.com;1;1.000;700;130;50;B;b@example.com', 'buyer x: Expected a number'],
    ['K-1;Lease;A;a@example.com;1;20;700;130;50;B;', 'seller email: The cell is empty'],
  ])('%s says "%s"', async (line, message) => {
    await expect(letterFrom(line)).rejects.toThrow(message);
  });
});
