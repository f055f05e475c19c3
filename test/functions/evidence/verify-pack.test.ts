import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sha256Hex } from '../../../functions/evidence/digest.ts';
import { canonicalJson, textOf, utf8 } from '../../../functions/evidence/encoding.ts';
import { readPack, verifyPack } from '../../../functions/evidence/verify.ts';
import { documentPaths, folders, packOf, purchase, sealItem } from './sample-item.ts';
import { algorithms, newSigner, trusting } from './signers.ts';
import {
  edited,
  type Files,
  fileOf,
  only,
  renamed,
  unzipped,
  withChangedByte,
  without,
  zipped,
} from './unzipped.ts';

const [first, second, third, last] = folders;

describe.each(algorithms)('verifyPack with an %s key', async (algorithm) => {
  const signer = await newSigner(algorithm);
  const item = await sealItem(signer);
  const pack = await packOf(item);
  const files = unzipped(pack);

  const verify = (changed: Files) => verifyPack(zipped(changed), trusting(signer));
  const filesOf = async (...other: Parameters<typeof sealItem>) =>
    unzipped(await packOf(await sealItem(...other)));

  async function expectBroken(changed: Files, code: string, at: string): Promise<void> {
    expect(await verify(changed)).toMatchObject({ verified: false, code, at });
  }

  async function withSignedHead(changed: Files, members: object): Promise<Files> {
    const head = utf8(canonicalJson({ ...JSON.parse(textOf(fileOf(files, 'head.json'))), ...members }));
    return { ...changed, 'head.json': head, 'head.sig': await signer.sign(head) };
  }

  it('says what a sound pack holds', async () => {
    expect(await verifyPack(pack, trusting(signer))).toEqual({
      verified: true,
      itemId: 'item-1',
      projectId: 'project-1',
      status: 'done',
      exportedAt: item.head.at,
      bundles: 4,
      root: item.head.root,
      keyIds: [signer.key.keyId],
      documents: Object.values(documentPaths).map((path) => expect.objectContaining({ path })),
    });
  });

  it('gives the events as they were sealed, and none from a pack with any fault', async () => {
    const sealed = folders.flatMap((folder) => textOf(files[`${folder}/events.jsonl`]).trim().split('\n'));
    expect((await readPack(pack, trusting(signer))).events).toEqual(sealed.map((line) => JSON.parse(line)));
    const added = zipped({ ...files, 'note.txt': utf8('Added later') });
    expect(await readPack(added, trusting(signer))).not.toHaveProperty('events');
  });

  describe('a changed byte', () => {
    // A statement names its version and key before its signature can be checked.
    const statementCodes = ['malformed', 'unsupported_version', 'untrusted_key', 'bad_signature'];

    function expectedFor(path: string): { code: unknown; at: string } {
      if (path.startsWith('documents/')) return { code: 'document_changed', at: path };
      if (path === 'documents.json') return { code: 'document_list_mismatch', at: path };
      if (path.endsWith('.jsonl')) return { code: 'events_changed', at: path };
      if (path.endsWith('.sig')) return { code: 'bad_signature', at: path.replace(/sig$/, 'json') };
      return { code: expect.toBeOneOf(statementCodes), at: path };
    }

    it.each(Object.entries(files))('is found in %s', async (path, content) => {
      const position = fc.nat(content.length - 1);
      const mask = fc.integer({ min: 1, max: 255 });
      await fc.assert(
        fc.asyncProperty(position, mask, async (...change) => {
          const verdict = await verify({ ...files, [path]: withChangedByte(content, ...change) });
          expect(verdict).toMatchObject({ verified: false, ...expectedFor(path) });
        }),
        { seed: 1, numRuns: 3 },
      );
    });

    it('is found in a status that still reads well', async () => {
      const changed = edited(files, 'head.json', (text) => text.replace('"done"', '"approved"'));
      await expectBroken(changed, 'bad_signature', 'head.json');
    });
  });

  describe('events', () => {
    const path = `${second}/events.jsonl`;

    it.each<[string, (lines: string[]) => string[]]>([
      ['the first line removed', (lines) => lines.slice(1)],
      ['the last line removed', (lines) => lines.slice(0, -1)],
      ['every line removed', () => []],
      ['the lines swapped', (lines) => lines.toReversed()],
      ['the lines repeated', (lines) => [...lines, ...lines]],
      ['a blank line added', (lines) => [...lines, '\n']],
      ['Windows line ends', (lines) => lines.map((line) => line.replace('\n', '\r\n'))],
      [
        'the bundle before put in front',
        (lines) => [textOf(fileOf(files, `${first}/events.jsonl`)), ...lines],
      ],
    ])('are rejected with %s', async (_, change) => {
      const changed = edited(files, path, (text) => change(text.split(/(?<=\n)/)).join(''));
      await expectBroken(changed, 'events_changed', path);
    });
  });

  describe('bundles', () => {
    it.each([
      [first, 'bundle 1'],
      [third, 'bundle 3'],
      [last, 'bundle 4'],
    ])('are rejected without %s', (folder, at) => expectBroken(without(files, folder), 'bundle_missing', at));

    it.each(['events.jsonl', 'manifest.json', 'manifest.sig'])('are rejected when one lacks %s', (name) =>
      expectBroken(without(files, `${second}/${name}`), 'file_missing', `${second}/${name}`),
    );

    it('are rejected when two change places', async () => {
      const swapped = renamed(files, (path) =>
        path.replace(/^000[23]/, (number) => (number === '0002' ? '0003' : '0002')),
      );
      await expectBroken(swapped, 'bundle_misplaced', '0002-decide.approve');
    });

    it('are rejected when a folder claims another action', async () => {
      const changed = renamed(files, (path) => path.replace(third, '0003-decide.reject'));
      await expectBroken(changed, 'bundle_misplaced', '0003-decide.reject');
    });

    it.each([{ itemId: 'item-2' }, { projectId: 'project-2' }])(
      'are rejected with one of %o',
      async (ids) => {
        const foreign = only(await filesOf(signer, ids), second);
        await expectBroken({ ...files, ...foreign }, 'bundle_foreign', second);
      },
    );

    it('are rejected with one from another history of the same item', async () => {
      const transitions = purchase.with(1, { action: 'submit', events: [{ type: 'something_else' }] });
      const forked = await filesOf(signer, { transitions });
      await expectBroken({ ...files, ...only(forked, second) }, 'chain_broken', third);
      await expectBroken({ ...forked, ...only(files, 'head.') }, 'head_mismatch', 'bundle 4');
    });

    it('are rejected when there are more than the head counts', async () => {
      const earlier = await filesOf(signer, { transitions: purchase.slice(0, 3) });
      await expectBroken({ ...earlier, ...only(files, last) }, 'unexpected_file', `${last}/events.jsonl`);
    });
  });

  describe('the head', () => {
    it('must be there', () => expectBroken(without(files, 'head.'), 'head_missing', 'head.json'));

    it('must be signed', () => expectBroken(without(files, 'head.sig'), 'file_missing', 'head.sig'));

    it('cannot be a manifest, though the same key signed that', async () => {
      const manifest = renamed(only(files, `${last}/manifest`), (path) =>
        path.replace(`${last}/manifest`, 'head'),
      );
      await expectBroken({ ...files, ...manifest }, 'malformed', 'head.json');
    });

    it('cannot vouch for an empty history', async () => {
      await expectBroken(await withSignedHead({}, { count: 0 }), 'malformed', 'head.json');
    });
  });

  describe('documents', () => {
    const { contract, signed } = documentPaths;

    it('are rejected when two are swapped', async () => {
      const swapped = { ...files, [contract]: fileOf(files, signed), [signed]: fileOf(files, contract) };
      await expectBroken(swapped, 'document_changed', contract);
    });

    it('are rejected when one is missing', () =>
      expectBroken(without(files, signed), 'document_missing', signed));

    it('are rejected without their list', () =>
      expectBroken(without(files, 'documents.json'), 'file_missing', 'documents.json'));

    it.each(['documents/03-v1-Addendum.txt', 'notes.txt', `${first}/notes.txt`, '0001-a/notes.txt'])(
      'are rejected when %s is added',
      (path) => expectBroken({ ...files, [path]: utf8('Rp 99.000.000') }, 'unexpected_file', path),
    );

    it('are rejected when even a signed list leaves out one that the events name', async () => {
      const shorter = edited(files, 'documents.json', (text) => canonicalJson(JSON.parse(text).slice(0, -1)));
      const documentsSha256 = await sha256Hex(fileOf(shorter, 'documents.json'));
      const changed = await withSignedHead(without(shorter, signed), { documentsSha256 });
      await expectBroken(changed, 'document_list_mismatch', 'documents.json');
    });
  });

  describe('keys', () => {
    it.each(algorithms)('rejects a pack signed with another %s key', async (other) => {
      await expectBroken(await filesOf(await newSigner(other)), 'untrusted_key', 'head.json');
    });

    it('rejects one bundle signed with another key', async () => {
      const resealed = only(await filesOf(await newSigner(algorithm)), third);
      await expectBroken({ ...files, ...resealed }, 'untrusted_key', `${third}/manifest.json`);
    });

    it.each(algorithms)(
      'rejects a head that names the trusted key but is signed by an %s one',
      async (other) => {
        const signature = await (await newSigner(other)).sign(fileOf(files, 'head.json'));
        await expectBroken({ ...files, 'head.sig': signature }, 'bad_signature', 'head.json');
      },
    );

    it('verifies nothing when no key is trusted', async () => {
      expect(await verifyPack(pack, trusting())).toMatchObject({ code: 'untrusted_key', at: 'head.json' });
    });
  });

  describe('an unknown format version', () => {
    it('is rejected even when a trusted key signed it', async () => {
      await expectBroken(await withSignedHead(files, { version: 2 }), 'unsupported_version', 'head.json');
    });

    it('is named in a bundle too', async () => {
      const path = `${second}/manifest.json`;
      const changed = edited(files, path, (text) => text.replace('"version":1', '"version":2'));
      await expectBroken(changed, 'unsupported_version', path);
    });

    it('is named though its signatures are longer than version 1 allows', async () => {
      const later = { ...(await withSignedHead(files, { version: 2 })), 'head.sig': new Uint8Array(3000) };
      await expectBroken(later, 'unsupported_version', 'head.json');
    });
  });
});
