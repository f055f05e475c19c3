import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { keys } from '../../../../functions/app/basics/storage/keys.ts';
import { buildPdf, onePage } from '../../pdf/build-pdf.ts';
import { paidInShiftJis, pdfDrawing, pdfInCidFont, pdfSaying } from '../../pdf/text-files.ts';
import { codeOf, refusalOf } from '../company.ts';
import { openRingi, ringiPolicy } from '../ringi.ts';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');
const phrases = '  - { id: paid, kind: forbiddenPhrases, target: draft, phrases: [has been paid, 支払済み] }';

async function open() {
  const company = await openRingi({ policy: ringiPolicy.replace('rules:', `rules:\n${phrases}`) });
  const { clerk, send, file, store, stored } = company;
  const write = async (content, documentId) =>
    (await clerk.finishUpload(await send(clerk, 'reply.md', content, { documentId }))).id;
  const fileWith = (...ids) =>
    file(clerk, {
      queue: 'ringi',
      source: { fields: { amount: 1 }, documents: ids.map((documentId) => ({ documentId })) },
    });
  const preview = (item, ref, { by = clerk, maxChars } = {}) =>
    by.previewDocument({ ...item, query: { ref, maxChars } });
  return {
    ...company,
    write,
    fileWith,
    preview,
    diff: (item, fromVersion, toVersion, by = clerk) =>
      by.diffDraft({ ...item, query: { fromVersion, toVersion } }),
    async previewOf(content, options) {
      const documentId = await write(content);
      return preview(await fileWith(documentId), documentId, options);
    },
    async drafted(first, ...later) {
      const [item, documentId] = [await fileWith(), await write(first)];
      await clerk.setDraft({ ...item, body: { expectedRevision: 1, documentId } });
      for (const content of later) await write(content, documentId);
      return { item, documentId, check: (await stored(item)).checks.find((one) => one.policyId === 'paid') };
    },
    amend: async (key, changes) => store.set(key, { ...(await store.get(key)).data, ...changes }),
  };
}

describe('a preview', () => {
  it('gives the pinned draft, or another version, escaped and with its origin', async () => {
    const { drafted, preview, clerk, amend } = await open();
    const text = '<b>A & "B"</b> 様';
    const { item, documentId } = await drafted('First', text);
    expect(await preview(item, 'draft')).toEqual({
      ref: 'draft',
      name: 'reply.md',
      version: 2,
      bytes: 18,
      sha256: sha256(text),
      recordedSha256: sha256(text),
      sha256Matches: true,
      binary: false,
      text: '&lt;b&gt;A &amp; &quot;B&quot;&lt;/b&gt; 様',
      truncated: false,
      escaped: 'html',
      untrusted: true,
      provenance: {
        documentId,
        author: { kind: 'person', id: clerk.id, name: 'clerk' },
        agentId: null,
        runId: null,
        pinned: true,
      },
    });
    await amend(keys.version({ documentId, version: 1 }), { agentId: 'main', runId: 'run_1' });
    expect(await preview(item, 'draft@1')).toMatchObject({
      text: 'First',
      provenance: { agentId: 'main', runId: 'run_1', pinned: false },
    });
  });

  const utf16 = Buffer.from('\ufeff請求書\r\nTotal', 'utf16le');
  it.each([
    ['a BOM and CRLF', '\ufeff請求書\r\nTotal'],
    ['CR alone', '請求書\rTotal'],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['control characters', '請\x07求\u202e書\fTo\x9btal'],
  ])('reads a file with %s as the clean one', async (_, content) => {
    expect((await (await open()).previewOf(content)).text).toBe('請求書\nTotal');
  });

  it.each([
    ['a picture', 'binary', Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
    ['Shift_JIS', 'unknown_encoding', Buffer.from(paidInShiftJis, 'hex')],
    ['ISO-2022-JP', 'unknown_encoding', "\x1b$B;YJ'\x1b(B"],
    ['Windows-1252', 'unknown_encoding', Buffer.from('café au lait', 'latin1')],
  ])('gives no text for %s, and says why', async (_, unreadable, content) => {
    const found = await (await open()).previewOf(content);
    expect(found).toMatchObject({ binary: true, text: null, unreadable, sha256Matches: true });
  });

  it('tells a PDF with bytes before its header from a note about PDFs', async () => {
    const { previewOf } = await open();
    expect((await previewOf(Buffer.concat([Buffer.from('\n'), pdfSaying('Hello')]))).text).toBe('Hello');
    expect((await previewOf('It starts with %PDF-1.7')).text).toBe('It starts with %PDF-1.7');
  });

  it('is cut before it is escaped, and never inside a character', async () => {
    const { previewOf } = await open();
    expect(await previewOf('<𠮷田', { maxChars: 2 })).toMatchObject({ text: '&lt;', truncated: true });
    expect((await previewOf('x'.repeat(64_000))).truncated).toBe(false);
    expect(await previewOf('x'.repeat(64_001))).toMatchObject({ text: 'x'.repeat(64_000), truncated: true });
    expect(await codeOf(previewOf('x', { maxChars: 64_001 }))).toBe('invalid_request');
  });

  it('hashes what is stored, and shows nothing of a file that was altered or is gone', async () => {
    const { drafted, preview, diff, contents } = await open();
    const { item } = await drafted('Pay 100');
    contents.set(sha256('Pay 100'), 'Pay 9000');
    expect(await preview(item, 'draft')).toMatchObject({
      bytes: 8,
      sha256: sha256('Pay 9000'),
      recordedSha256: sha256('Pay 100'),
      sha256Matches: false,
      text: null,
      unreadable: 'altered',
    });
    expect(await codeOf(diff(item, 1, 1))).toBe('draft_unreadable');
    contents.clear();
    expect(await codeOf(preview(item, 'draft'))).toBe('document_not_found');
  });

  it("serves only the item's own references", async () => {
    const { drafted, preview, write, fileWith } = await open();
    const { item } = await drafted('Text');
    for (const ref of [await write('Unattached'), '../draft', 'draft@0', 'draft@x', 'draft@1@1'])
      expect(await codeOf(preview(item, ref))).toBe('unknown_ref');
    expect(await codeOf(preview(item, 'draft@2'))).toBe('document_not_found');
    expect(await codeOf(preview(await fileWith(), 'draft'))).toBe('no_draft');
  });
});

describe('previews and diffs alike', () => {
  it('are for those who may read the item', async () => {
    const { drafted, preview, diff, manager, colleague } = await open();
    const { item } = await drafted('Text');
    const codesFor = (by) => Promise.all([preview(item, 'draft', { by }), diff(item, 1, 1, by)].map(codeOf));
    expect(await codesFor(manager)).toEqual(['accepted', 'accepted']);
    expect(await codesFor(colleague)).toEqual(['not_authorised', 'not_authorised']);
  });

  it('show no version from before the item, or from after it ended', async () => {
    const { write, fileWith, preview, diff, clerk, decide } = await open();
    const [item, documentId] = [await fileWith(), await write('Before')];
    await write('During', documentId);
    await clerk.setDraft({ ...item, body: { expectedRevision: 1, documentId } });
    await decide(clerk, item, 'cancel');
    await write('After', documentId);
    for (const call of [
      () => preview(item, 'draft@1'),
      () => preview(item, 'draft@3'),
      () => diff(item, 1, 2),
    ])
      expect(await codeOf(call())).toBe('document_not_found');
    expect((await preview(item, 'draft')).text).toBe('During');
  });

  it('check again that the document is in the project', async () => {
    const { drafted, preview, diff, amend } = await open();
    const { item, documentId } = await drafted('Text');
    await amend(keys.document(documentId), { projectId: 'other' });
    expect(await codeOf(preview(item, 'draft'))).toBe('outside_project');
    expect(await codeOf(diff(item, 1, 1))).toBe('outside_project');
  });
});

describe('a draft diff', () => {
  it('gives escaped, numbered lines, and the origin of both sides', async () => {
    const { drafted, diff, clerk } = await open();
    const { item, documentId } = await drafted('Dear\r\n<old>\r\n', 'Dear\nnew\n');
    const origin = { documentId, author: { id: clerk.id }, agentId: null, runId: null };
    expect(await diff(item, 1, 2)).toMatchObject({
      from: { ...origin, version: 1, sha256: sha256('Dear\r\n<old>\r\n'), size: 13, pinned: false },
      to: { ...origin, version: 2, sha256: sha256('Dear\nnew\n'), size: 9, pinned: true },
      hunks: [
        {
          lines: [
            { op: 'eq', text: 'Dear', fromLine: 1, toLine: 1 },
            { op: 'del', text: '&lt;old&gt;', fromLine: 2, toLine: null },
            { op: 'add', text: 'new', fromLine: null, toLine: 2 },
          ],
        },
      ],
      stats: { added: 1, deleted: 1, unchanged: 1 },
      identical: false,
      truncated: false,
      coarse: false,
    });
    expect(await diff(item, 2, 2)).toMatchObject({ identical: true, hunks: [] });
  });

  it('does not call long versions identical because their starts are', async () => {
    const { write, fileWith, diff, clerk, stored } = await open();
    const start = `${'x'.repeat(999)}\n`.repeat(64);
    const documentId = await write(`${start}one`);
    const item = await fileWith(documentId);
    for (const content of [`${start}two`, 'Short']) await write(content, documentId);
    await clerk.setDraft({ ...item, body: { expectedRevision: (await stored(item)).revision, documentId } });
    expect(await diff(item, 1, 2)).toMatchObject({ hunks: [], identical: false, truncated: true });
  });

  it('needs a draft, and text on both sides', async () => {
    const { drafted, diff, fileWith } = await open();
    expect(await codeOf(diff(await fileWith(), 1, 2))).toBe('no_draft');
    expect(await refusalOf(diff((await drafted('Text', '\0')).item, 1, 2))).toMatchObject({
      code: 'draft_unreadable',
      details: { version: 2, unreadable: 'binary' },
    });
  });
});

describe('forbidden phrases', () => {
  const brokenInTwo = [paidInShiftJis.slice(0, 8), paidInShiftJis.slice(8)];
  it.each([
    ['in a PDF, across lines', pdfSaying('It has been', 'paid.'), 'fail', '"has been paid" is in draft'],
    ['in a Japanese PDF', pdfInCidFont('90ms-RKSJ-H', brokenInTwo), 'fail', '"支払済み" is in draft'],
    ['nowhere in a clean PDF', pdfSaying('We will pay.'), 'pass', 'No forbidden phrase'],
    ['in no scan, which fails', pdfDrawing('0 0 9 9 re f'), 'fail', 'as with a scan'],
    ['in no Shift_JIS, which fails', Buffer.from(paidInShiftJis, 'hex'), 'fail', 'Save it again as UTF-8'],
  ])('are found %s', async (_, content, result, message) => {
    const { check } = await (await open()).drafted(content);
    expect(check).toMatchObject({ result, message: expect.stringContaining(message) });
  });

  it('pass a PDF with a page that has no text, and say that it was not checked', async () => {
    const pages = onePage({ pages: '/Kids [3 0 R 5 0 R] /Count 2' });
    const { check } = await (await open()).drafted(
      buildPdf({ ...pages, 5: '<< /Type /Page /Parent 2 0 R >>' }),
    );
    expect(check).toMatchObject({ result: 'pass', evidence: { pagesWithoutText: 1 } });
  });

  it('are never looked for in only part of a draft', async () => {
    expect(await codeOf((await open()).drafted('x'.repeat(64_001)))).toBe('limit_exceeded');
  });

  it('are still looked for in the written version, once a signature has added another', async () => {
    const { drafted, amend, stored, clerk } = await open();
    const { item } = await drafted('We will pay.');
    const [held] = (await stored(item)).documents;
    await amend(keys.item(item.itemId), { documents: [{ ...held, current: { ...held.start, version: 2 } }] });
    const { checks } = await clerk.getItem(item);
    expect(checks.find(({ policyId }) => policyId === 'paid').result).toBe('pass');
  });
});
