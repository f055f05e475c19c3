import { pMapIterable } from 'p-map';
import type { DocumentRef } from '../../../contract/documents.ts';
import { BrokenLink, requireJson } from '../../../evidence/broken-link.ts';
import { manifestSchema } from '../../../evidence/format.ts';
import type { EvidenceKey } from '../../../evidence/keys.ts';
import { writePack } from '../../../evidence/pack.ts';
import { type EvidenceSigner, sealBundle } from '../../../evidence/seal.ts';
import { decodeBundle } from '../../../evidence/stored-bundle.ts';
import type { Log } from '../../basics/ports/background.ts';
import { DamagedFile } from '../../basics/ports/damaged-file.ts';
import type { BundleName, EvidenceFiles } from '../../basics/ports/files.ts';
import { keys } from '../../basics/storage/keys.ts';
import type { Pack } from '../../basics/storage/row-contents.ts';
import { Transaction, transact } from '../../basics/storage/transaction.ts';
import type { RetentionServices } from './retention.ts';

export interface SealerServices extends RetentionServices {
  evidence: EvidenceFiles;
  signer(): Promise<EvidenceSigner>;
  /** Retired ones too, since an item's older bundles were sealed with them. */
  evidenceKeys(): Promise<EvidenceKey[]>;
  log: Log;
}

export async function seal(
  { store, evidence, signer }: SealerServices,
  name: BundleName,
): Promise<Uint8Array> {
  const { entry, root } = await new Transaction(store).require(keys.transition(name.itemId, name.sequence));
  const stored = await evidence.keepBundle(name, await sealBundle(entry, await signer()));
  // Another sealer may have stored this bundle first. Check that it has the same root.
  const at = `bundle ${name.sequence}`;
  const manifest = requireJson((await decodeBundle(stored, at)).manifest.message, manifestSchema, at);
  if (manifest.root !== root)
    throw new BrokenLink('chain_broken', at, `The stored ${at} differs from the history.`);
  return stored;
}

export async function buildPack(services: SealerServices, itemId: string): Promise<void> {
  const { store, evidence, log } = services;
  const { head, state } = await new Transaction(store).require(keys.pack(itemId));
  if (state !== 'building') return;

  const zip = packOf(services, head);
  const result = await evidence.keepPack({ itemId, revision: head.count }, zip).then(
    (): Omit<Pack, 'head'> => ({ state: 'ready' }),
    (error: unknown): Omit<Pack, 'head'> => {
      if (!(error instanceof BrokenLink)) throw error;
      log.error('A pack failed its own checks', { itemId, code: error.code });
      return { state: 'failed', failure: error.message };
    },
  );
  await transact(store, async (tx) => {
    const latest = await tx.require(keys.pack(itemId));
    if (latest.head.at === head.at) tx.put(keys.pack(itemId), { head, ...result });
  });
}

export async function* packOf(
  services: SealerServices,
  head: Pack['head'],
  onDocument?: (ref: DocumentRef, content: Uint8Array) => void,
): AsyncGenerator<Uint8Array> {
  yield* writePack({
    head,
    bundles: bundlesOf(services, head),
    async readDocument(ref) {
      const content = await readVersion(services, ref);
      onDocument?.(ref, content);
      return content;
    },
    signer: await services.signer(),
    trust: { evidenceKeys: await services.evidenceKeys() },
  });
}

/**
 * A missing or damaged file fails the pack permanently. Any other error, such as an S3 outage, is thrown and retried.
 */
async function readVersion({ store, files }: SealerServices, ref: DocumentRef): Promise<Uint8Array> {
  const lost = () =>
    new BrokenLink(
      'document_missing',
      ref.name,
      `Version ${ref.version} of "${ref.name}" is missing or damaged.`,
    );
  const version = await new Transaction(store).get(keys.version(ref));
  if (!version) throw lost();
  return files.read(version.file).catch((error: unknown) => {
    throw error instanceof DamagedFile ? lost() : error;
  });
}

/** Gives the bundles in order, reading ten at a time, so that a long history is read within the sealer's timeout. */
function bundlesOf(services: SealerServices, { itemId, count }: Pack['head']): AsyncIterable<Uint8Array> {
  const names = Array.from({ length: count }, (_, index) => ({ itemId, sequence: index + 1 }));
  const read = async (name: BundleName) => (await services.evidence.readBundle(name)) ?? seal(services, name);
  return pMapIterable(names, read, { concurrency: 10 });
}
